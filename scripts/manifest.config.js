/** @import { Package } from 'custom-elements-manifest/schema.js' */

const CLASS_MODULE = 'dist/lib/components/element.js';
const reference = { name: 'SetGame', module: CLASS_MODULE };

/** Keeps the public surface alone, and names the modules that ship rather than their sources. */
const asShipped = {
  name: 'as-shipped',
  packageLinkPhase(/** @type {{ customElementsManifest: Package }} */ { customElementsManifest: manifest }) {
    const element = manifest.modules[0]?.declarations?.find(({ name }) => name === reference.name);
    if (element?.kind !== 'class') throw new Error(`components/element.ts declares no class ${reference.name}.`);
    element.members = element.members?.filter(({ privacy = 'public' }) => privacy === 'public');
    const exported = /** @type {const} */ ({ kind: 'js', name: reference.name, declaration: reference });
    manifest.modules = [
      { kind: 'javascript-module', path: CLASS_MODULE, declarations: [element], exports: [exported] },
      {
        kind: 'javascript-module',
        path: 'dist/lib/components/index.js',
        exports: [exported, { kind: 'custom-element-definition', name: 'set-game', declaration: reference }],
      },
    ];
  },
};

export default {
  globs: ['components/element.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [asShipped],
};
