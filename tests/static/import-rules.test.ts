import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint({
  cwd: fileURLToPath(new URL('../..', import.meta.url)),
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.startsWith('imports/'),
});

it.each([
  ['components/services/sound.ts', "import type { Stopwatch } from '../host/stopwatch.js';", ['within']],
  ['components/storage/logins.ts', "void import('../widgets/format.js');", ['within']],
  ['components/services/display.ts', "import type { Messages } from './messages.js';", ['no-circle']],
  ['components/modes/registry.ts', "export * from '../shell/shell.js';", ['no-circle', 'within']],
  ['extension/page.ts', "import '../components/storage/store.js';", ['within']],
  ['server/page/page.ts', "import '../../components/index.js';", ['within']],
  ['engine/index.ts', "import '../components/common/text.js';", ['within']],
  ['components/shell/links.ts', "import '../services/words.js';", []],
])('in %s, lint answers `%s` with %j', async (filePath, text, rules) => {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  expect(messages.map(({ ruleId }) => ruleId).sort()).toEqual(rules.map((rule) => `imports/${rule}`));
});
