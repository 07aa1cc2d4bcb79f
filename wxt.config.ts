import { resolve } from 'node:path';
import { defineConfig } from 'wxt';
import { sharedFileOf } from './scripts/lazy-chunks.js';

const ICONS = Object.fromEntries([16, 24, 32, 48, 64, 96, 128].map((size) => [size, `icon/${size}.png`]));

const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: '{6f1c2b7e-5e81-4d34-9a3c-81c3d5e7f012}',
      strict_min_version: '140.0',
      // What Network sends to the server that the player chose. docs/privacy.md says the same.
      data_collection_permissions: { required: ['authenticationInfo', 'personalCommunications'] },
    },
  },
};

/** What belongs to one page alone, and must not run in the others. */
const OWN_TO_A_PAGE = /[\\/]extension[\\/](entrypoints|options)[\\/]/;

export default defineConfig({
  srcDir: 'extension',
  publicDir: 'extension/public',
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    icons: ICONS,
    action: { default_icon: ICONS },
    permissions: ['storage'],
    // Firefox gives Alt+Shift with a menu's letter, such as S, to that menu.
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+G' }, description: '__MSG_play__' } },
    // Firefox's default policy would turn ws:// into wss://, which a server at home does not speak.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    ...(browser === 'firefox' ? FIREFOX : { minimum_chrome_version: '123' }),
  }),
  hooks: {
    'build:manifestGenerated': (_, { action, sidebar_action: sidebar }) => {
      Object.assign(action!, { default_title: '__MSG_play__' }, sidebar && { default_area: 'navbar' });
      if (sidebar)
        Object.assign(sidebar, { default_icon: ICONS, default_title: '__MSG_name__', open_at_install: false });
    },
    'build:publicAssets': ({ config }, files) => {
      files.push({ absoluteSrc: resolve(config.root, 'LICENSE'), relativeDest: 'LICENSE.txt' });
    },
  },
  vite: () => ({
    build: {
      target: 'es2022',
      modulePreload: { polyfill: false },
      license: { fileName: 'NOTICES.txt' },
      // Each file costs the popup a request to the browser, so they are cut as the element's are.
      rolldownOptions: {
        output: {
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ test: (id) => !OWN_TO_A_PAGE.test(id), name: sharedFileOf }],
          },
        },
      },
    },
  }),
  zip: {
    excludeSources: ['**/*'],
    includeSources: [
      '{engine,components,extension}/**',
      '{package.json,package-lock.json,tsconfig.json,wxt.config.ts,LICENSE}',
      // The lockfile names this workspace, so `npm ci` needs its manifest.
      'server/package.json',
      'scripts/lazy-chunks.ts',
      'docs/extension.md',
    ],
  },
});
