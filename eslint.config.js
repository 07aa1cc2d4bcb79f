import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import * as imports from './scripts/eslint-imports.js';

/** Inside `components/`, from the bottom up. The files directly in that folder are the element, on top of them all. */
const LAYERS = [
  ['common'],
  ['cards', 'storage', 'locales'],
  ['services'],
  ['board', 'dialogs', 'variants', 'widgets'],
  ['host'],
  ['modes'],
  ['shell'],
];

const importsOnly = (files, only, because) => ({ files, rules: { 'imports/within': ['error', { only, because }] } });
const ONE_WAY = 'Imports run extension → components → engine ← server.';

const layers = LAYERS.map((folders, at) =>
  importsOnly(
    folders.map((folder) => `components/${folder}/**`),
    `engine/|components/(${LAYERS.slice(0, at + 1)
      .flat()
      .join('|')})/`,
    `A layer imports only from itself and those below it: ${LAYERS.map((layer) => layer.join(', ')).join(' < ')}.`,
  ),
);

const notFrom = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const nodeModules = { regex: '^node:', message: 'This code also runs in browsers.' };

export default defineConfig(
  globalIgnores(['**/dist/', '.output/', '.wxt/', 'test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { imports },
    rules: { 'imports/no-circle': 'error' },
  },
  {
    files: ['{engine,components,extension,server,scripts}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['engine/**'],
    rules: {
      ...notFrom(nodeModules, {
        regex: '^lit',
        message: 'No display here.',
      }),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is an input.' },
        { object: 'Date', property: 'now', message: 'Time is an input.' },
      ],
    },
  },
  {
    files: ['components/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: notFrom(nodeModules),
  },
  // French punctuation takes no-break spaces.
  { files: ['components/locales/fr.ts'], rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] } },
  { files: ['extension/**'], rules: notFrom(nodeModules) },
  importsOnly(['engine/**'], 'engine/', ONE_WAY),
  importsOnly(['server/**'], 'server/|engine/', ONE_WAY),
  importsOnly(
    ['server/page/**'],
    'server/page/|engine/|components/locales/',
    'The play page knows the element by its tag, and takes only its words from components/.',
  ),
  importsOnly(['components/*'], 'components/|engine/', ONE_WAY),
  ...layers,
  importsOnly(['extension/**'], 'extension/|components/index.ts', 'The extension uses the public surface alone.'),
  {
    files: ['tests/**'],
    languageOptions: { globals: globals.mocha },
    // Chai's assertions are property reads.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
