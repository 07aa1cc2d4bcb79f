/** @import { Module, Package } from 'custom-elements-manifest/schema.js' */

/** Each element's class, the module that declares it, and the one that defines its tag. */
const ELEMENTS = [
  { name: 'SetGame', tag: 'set-game', declaredIn: 'element', definedIn: 'index' },
  { name: 'SetCard', tag: 'set-card', declaredIn: 'card-element', definedIn: 'card' },
];

const shipped = (/** @type {string} */ module) => `dist/lib/components/${module}.js`;

/** Keeps the public surface alone, and names the modules that ship rather than their sources. */
const asShipped = {
  name: 'as-shipped',
  packageLinkPhase(/** @type {{ customElementsManifest: Package }} */ { customElementsManifest: manifest }) {
    const declarations = manifest.modules.flatMap((module) => module.declarations ?? []);
    manifest.modules = ELEMENTS.flatMap(
      /** @returns {Module[]} */ ({ name, tag, declaredIn, definedIn }) => {
        const element = declarations.find((each) => each.name === name);
        if (element?.kind !== 'class') throw new Error(`components/${declaredIn}.ts declares no class ${name}.`);
        element.members = element.members?.filter(({ privacy = 'public' }) => privacy === 'public');
        if (element.superclass?.name === 'Base') element.superclass = { name: 'HTMLElement' };
        const declaration = { name, module: shipped(declaredIn) };
        const exported = /** @type {const} */ ({ kind: 'js', name, declaration });
        return [
          { kind: 'javascript-module', path: shipped(declaredIn), declarations: [element], exports: [exported] },
          {
            kind: 'javascript-module',
            path: shipped(definedIn),
            exports: [exported, { kind: 'custom-element-definition', name: tag, declaration }],
          },
        ];
      },
    );
  },
};

export default {
  globs: ELEMENTS.map(({ declaredIn }) => `components/${declaredIn}.ts`),
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [asShipped],
};
