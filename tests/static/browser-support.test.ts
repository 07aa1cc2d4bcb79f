// The features that the element and the play page use, against MDN's data on the browsers that the README names.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import postcss from 'postcss';
import ts from 'typescript';
import { expect, it } from 'vitest';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const ROOT = fileURLToPath(new URL('../../', import.meta.url));

const [, chrome, firefox, safari, samsung] = /Chrome (\d+), Firefox (\d+), Safari (\d+) or Samsung Internet (\d+)/
  .exec(readFileSync(`${ROOT}README.md`, 'utf8'))
  .map(Number);
const OLDEST = { chrome, firefox, safari, safari_ios: safari, samsunginternet_android: samsung };

/** Used only where the browser has them, or of no consequence where it has not. */
const OPTIONAL = [
  'css.properties.forced-color-adjust', // Safari has no forced colors to adjust to.
  'css.properties.align-content.safe', // Without it, what would be centered begins at the top.
  'css.properties.text-wrap',
  'css.properties.text-wrap.balance',
  'css.properties.scrollbar-width',
  'css.properties.accent-color',
  'css.properties.field-sizing',
  'css.properties.resize',
  'css.properties.cursor',
  'css.properties.user-select', // Beside its prefixed form.
  'css.properties.-webkit-tap-highlight-color',
  'css.properties.-webkit-touch-callout',
  'api.Navigator.canShare',
  'api.Navigator.share',
];

const sourcesIn = (folder, pattern) =>
  readdirSync(ROOT + folder, { recursive: true }).flatMap((name) =>
    pattern.test(name) ? `${ROOT}${folder}/${name}` : [],
  );

/** Every feature under `tree` by its own name, wherever it is nested. */
function index(tree, path, found = new Map()) {
  for (const name of Object.keys(tree)) if (name !== '__compat' && !found.has(name)) found.set(name, `${path}.${name}`);
  for (const [name, entry] of Object.entries(tree)) if (name !== '__compat') index(entry, `${path}.${name}`, found);
  return found;
}
const CSS_TYPES = index(data.css.types, 'css.types');
const UNITS = {
  svh: 'viewport_percentage_units_small',
  dvh: 'viewport_percentage_units_dynamic',
  cq: 'container_query_length_units',
};

function cssFeatures(text) {
  const features = [];
  postcss.parse(text).walk((node) => {
    for (let parent = node.parent; parent; parent = parent.parent) if (parent.name === 'supports') return;
    if (node.type === 'atrule') {
      features.push(`css.at-rules.${node.name}`);
      for (const [, name] of node.params.matchAll(/\(([\w-]+):/g)) features.push(`css.at-rules.${node.name}.${name}`);
    } else if (node.type === 'rule') {
      if (node.parent.type === 'rule') features.push('css.selectors.nesting');
      for (const [, name] of node.selector.matchAll(/:([a-z-]+)/g)) features.push(`css.selectors.${name}`);
    } else if (node.type === 'decl') {
      const property = `css.properties.${node.prop}`;
      features.push(property, ...node.value.split(' ').map((word) => `${property}.${word}`));
      for (const [, name] of node.value.matchAll(/([a-z-]+)\(/g)) features.push(CSS_TYPES.get(name));
      if (/lch\(from /.test(node.value)) features.push('css.types.color.lch.relative_syntax');
      for (const [, unit] of node.value.matchAll(/\d(svh|dvh|cq)/g)) features.push(CSS_TYPES.get(UNITS[unit]));
    }
  });
  return features;
}

function styleSheets() {
  const read = (file) => readFileSync(file, 'utf8');
  return [
    ...sourcesIn('components', /\.ts$/).flatMap((file) =>
      [...read(file).matchAll(/(?:css|STYLES = )`([^`]*)`/g)].map(([, css]) => css.replace(/\$\{.*?\}/g, '1')),
    ),
    ...sourcesIn('server/page', /\.css$/).map(read),
    ...sourcesIn('server/page', /\.html$/).flatMap((file) => /<style>(.*)<\/style>/s.exec(read(file))?.[1] ?? []),
  ];
}

/** Each member of a built-in class that the scripts name, as the type checker resolves it. */
function scriptFeatures() {
  const entries = [
    `${ROOT}components/index.ts`,
    `${ROOT}components/card.ts`,
    `${ROOT}server/page/page.ts`,
    `${ROOT}server/page/builder.ts`,
  ];
  const program = ts.createProgram(entries, {
    lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'],
    module: 199,
    strict: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const features = [];
  const visit = (node) => {
    const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const receiver =
        node.parent.name === node && node.parent.expression && checker.getTypeAtLocation(node.parent.expression);
      const owners = [
        declaration.parent.name?.text,
        receiver && checker.getNonNullableType(receiver).symbol?.name,
        'Element',
      ];
      const names = owners
        .filter(Boolean)
        .map((owner) => `${owner.replace(/^Readonly|Constructor$/, '')}.${node.text}`);
      const paths = [...names, node.text, `Window.${node.text}`, `Intl.${node.text}`];
      const candidates = paths.flatMap((path) => [`api.${path}`, `api.${path}_static`, `javascript.builtins.${path}`]);
      features.push(candidates.find(compatOf));
    }
    ts.forEachChild(node, visit);
  };
  program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('node_modules'))
    .forEach(visit);
  return features;
}

const compatOf = (path) => path?.split('.').reduce((entry, name) => entry?.[name], data)?.__compat;

function lacking(features) {
  const isThere = (oldest) => (entry) =>
    !entry.flags &&
    !entry.prefix &&
    parseFloat(`${entry.version_added}`.replace('≤', '')) <= oldest &&
    !(parseFloat(entry.version_removed) <= oldest);
  return [...new Set(features)]
    .filter((path) => compatOf(path) && !OPTIONAL.some((optional) => path.startsWith(optional)))
    .flatMap((path) => {
      const without = Object.keys(OLDEST).filter(
        (browser) => ![compatOf(path).support[browser]].flat().some(isThere(OLDEST[browser])),
      );
      return without.length > 0 ? `${path}: ${without.join(', ')}` : [];
    });
}

it('the style sheets use nothing that those browsers lack', () => {
  const features = styleSheets().flatMap(cssFeatures);
  expect(features).toEqual(
    expect.arrayContaining(['css.selectors.has', 'css.types.color.color-mix', 'css.at-rules.container']),
  );
  expect(lacking(features)).toEqual([]);
  expect(lacking(cssFeatures('a { color: light-dark(red, blue) }'))).toEqual([expect.stringContaining('safari')]);
});

it('the scripts use nothing that those browsers lack', () => {
  const features = scriptFeatures();
  expect(features).toEqual(
    expect.arrayContaining(['javascript.builtins.Array.toSorted', 'api.ShadowRoot.adoptedStyleSheets']),
  );
  expect(lacking(features)).toEqual([]);
  expect(lacking(['javascript.builtins.Promise.withResolvers'])).toHaveLength(1);
}, 120_000);
