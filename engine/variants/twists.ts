// Ways to change any variant that leave its claims as they are.
import { seededRandom, shuffle } from '../random.js';
import type { Variant } from '../variant.js';

/** @throws RangeError unless the layout has room for a claim. */
export function withLayout<Given extends Variant>(variant: Given, layoutSize: number): Given {
  if (Number.isInteger(layoutSize) && layoutSize >= variant.claimSize) return { ...variant, layoutSize };
  throw new RangeError(`A layout of ${variant.name} has at least ${variant.claimSize} cards, not ${layoutSize}.`);
}

/** After each claim the cards change places. The new order follows from the old, so it tells nothing of the deck. */
export const withShuffle = <Given extends Variant>(variant: Given): Given => ({
  ...variant,
  puzzle: undefined,
  rearrange: <Place>(layout: readonly Place[]) => shuffle(layout, seededRandom(layout.join())),
});

/** The cards lie face down. The rules' views still name them, and it is for the screen to show only those that are selected. */
export const withHiddenFaces = <Given extends Variant>(variant: Given): Given => ({
  ...variant,
  allowsFaceDown: false,
  puzzle: undefined,
  hidesFaces: true,
});
