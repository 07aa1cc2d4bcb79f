import type { VariantName } from '../../engine/variants/names.js';
import { classicGuide } from './classic.js';
import type { Guide } from './guide.js';

/** Each but Classic loads when first chosen. */
export const GUIDES: Record<VariantName, () => Promise<Guide>> = {
  classic: () => Promise.resolve(classicGuide),
  junior: async () => (await import('./junior.js')).juniorGuide,
  chain: async () => (await import('./chain.js')).chainGuide,
  ultra: async () => (await import('./ultra.js')).ultraGuide,
};
