// Two ESLint rules that see every import: of types too, which eslint-plugin-import-x passes over, and lazy ones.
/** @import { Rule } from 'eslint' */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** @typedef {{ target: string, at: number }} Import */

/** The project's own files that a text imports. */
function importsOf(/** @type {string} */ file, /** @type {string} */ text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const target = resolve(dirname(file), fileName.replace(/\.js$/, '.ts'));
    return fileName.startsWith('.') && existsSync(target) ? [{ target, at: pos }] : [];
  });
}

/** @type {Map<string, Import[]>} */
const cache = new Map();

/**
 * The files through which `from` comes to import `goal`, if it does.
 * @returns {string[] | undefined}
 */
function route(/** @type {string} */ from, /** @type {string} */ goal, seen = new Set()) {
  if (from === goal) return [goal];
  if (seen.has(from)) return undefined;
  seen.add(from);
  const imports = cache.get(from) ?? importsOf(from, readFileSync(from, 'utf8'));
  cache.set(from, imports);
  for (const { target } of imports) {
    const rest = route(target, goal, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/**
 * A rule that asks `objection` about each import.
 * @param {(file: string, target: string, context: Rule.RuleContext) => string | undefined} objection
 * @returns {Rule.RuleModule}
 */
const importRule = (objection) => ({
  meta: { type: 'problem', schema: false },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      for (const { target, at } of importsOf(filename, sourceCode.text)) {
        const message = objection(filename, target, context);
        if (message) context.report({ loc: sourceCode.getLocFromIndex(at), message });
      }
    },
  }),
});

const shown = (/** @type {string} */ cwd, /** @type {string} */ file) => relative(cwd, file).replaceAll('\\', '/');

export const rules = {
  'no-circle': importRule((file, target, { cwd }) => {
    const circle = route(target, file)?.map((each) => shown(cwd, each));
    return circle && `This import closes a circle: ${circle.join(' → ')}.`;
  }),

  /** Takes `{ only, because }`: a pattern that the path of each imported file must match, and the reason. */
  within: importRule((_, target, { cwd, options }) => {
    const [{ only, because }] = /** @type {[{ only: string, because: string }]} */ (options);
    return new RegExp(`^(${only})`).test(shown(cwd, target)) ? undefined : because;
  }),
};
