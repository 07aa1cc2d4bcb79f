import type { VariantName } from '../../engine/catalogue.js';
import type { VariantUI } from './variant-ui.js';
import { classicUI } from './set.js';

/** Each but Classic loads when first chosen. */
export async function loadVariantUI(name: VariantName): Promise<VariantUI> {
  return name === 'classic' ? classicUI : ((await import(`./${name}.variant.ts`)) as { default: VariantUI }).default;
}
