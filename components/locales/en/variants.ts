/** A line for each variant in the gallery. */
export const variantsText = {
  classic: 'All 81 cards. Find three that make a set.',
  junior: 'Only solid cards. The easy way to start.',
  chain: 'Each set takes one card of the last.',
  ultra: 'Two pairs that need the same fifth card.',
};
