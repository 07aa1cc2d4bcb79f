/** A line for each variant in the gallery. */
export const variantsText = {
  classic: 'All 81 cards. Find three that make a set.',
  junior: 'Only solid cards. The easy way to start.',
  chain: 'Each set takes one card of the last.',
  ultra: 'Two pairs that need the same fifth card.',
  mini: 'Nine cards, for a child of four or five.',
  mega: '243 cards. The border counts too.',
  quad: 'Four cards: same, different or two pairs.',
  'big-quad': 'Quad with four fills, and 256 cards.',
  ghost: 'Three pairs whose missing cards are a set.',
  'ultra-9': 'Ultra on a table of only nine cards.',
  'ultra-chain': 'Each Ultra takes two cards of the last.',
  'quad-chain': 'Each Quad takes two cards of the last.',
  shuffle: 'After each set the cards change places.',
  memory: 'The cards lie face down. Remember them.',
  more: (count: number): string => `${count} more`,
};
