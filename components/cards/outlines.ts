import { OUTLINES } from './art.js';
import type { ShapeName } from './traits.js';

/** With the fourth shape of Quad's decks. */
export const ALL_OUTLINES: Record<ShapeName, string> = { ...OUTLINES, triangle: 'm0-37l17 73h-34z' };
