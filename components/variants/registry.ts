import type { VariantName } from '../../engine/catalogue.js';
import { classicUI } from './classic.js';
import type { VariantUI } from './variant-ui.js';

/** The others load when the first of them is chosen. */
export async function loadVariantUI(name: VariantName): Promise<VariantUI> {
  return name === 'classic' ? classicUI : (await import('./compose.js')).composed(name);
}
