import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports run one way: extension → components → engine ← server. */
const mayNotImport = (folders, ...others) => ({
  'no-restricted-imports': [
    'error',
    {
      patterns: [
        {
          regex: `(^|/)\\.\\./(${folders.join('|')})/`,
          message: 'Imports run extension → components → engine ← server.',
        },
        ...others,
      ],
    },
  ],
});
const nodeModules = { regex: '^node:', message: 'This code also runs in browsers.' };

export default defineConfig(
  globalIgnores(['**/dist/', '.output/', '.wxt/', 'test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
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
      ...mayNotImport(['components', 'extension', 'server'], nodeModules, {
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
    rules: mayNotImport(['extension', 'server'], nodeModules),
  },
  // French punctuation takes no-break spaces.
  { files: ['components/locales/fr.ts'], rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] } },
  { files: ['extension/**'], rules: mayNotImport(['server'], nodeModules) },
  { files: ['server/**'], rules: mayNotImport(['components', 'extension']) },
  {
    files: ['tests/**'],
    languageOptions: { globals: globals.mocha },
    // Chai's assertions are property reads.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
