/** What makes a claim outside Classic. */
export const rulesText = {
  attributes: { count: 'count', color: 'color', fill: 'fill', shape: 'shape', border: 'border' },
  set: {
    goal: (attributes: string): string =>
      `Find three cards on which ${attributes} are each all the same or all different.`,
    rule: (attributes: string): string =>
      `The cards differ in ${attributes}. Three cards are a set when each of those is the same on all three, or different on all three.`,
  },
  ultra: {
    goal: 'Find two pairs that need the same card to become a set.',
    rule: 'Find two pairs that need the same card to become a set. That card does not have to be on the table. Press the four cards of the two pairs, in any order.',
    bothNeed: (card: string): string => `Both pairs need ${card}.`,
    /** Of the three ways to make two pairs, this is said of the one that comes closest. */
    differIn: (attributes: string): string => `The pairs need cards that differ in ${attributes}.`,
  },
  quad: {
    goal: 'Find four cards on which each feature is all the same, all different or two pairs.',
    rule: (attributes: string): string =>
      `The cards differ in ${attributes}, each in four ways. Four cards are a Quad when each of those is the same on all four, different on all four, or makes two pairs.`,
    verdicts: { 'two-pairs': 'two pairs', 'one-pair': 'only one pair', 'three-and-one': 'three and one' },
    reason: (attribute: string, verdict: string): string => `${attribute}: ${verdict}.`,
  },
  ghost: {
    goal: 'Find three pairs whose missing cards make a set.',
    rule: 'Each pair lacks one card to become a set. Six cards are a Ghost when the three cards that their pairs lack are a set themselves, or all one card. Those need not be on the table, and it makes no difference how you pair the six.',
    aSet: 'The three missing cards are a set.',
    oneCard: 'All three pairs lack the same card.',
    noSet: 'The three missing cards are no set.',
  },
  /** These two follow the goal. */
  shuffle: 'After each, the cards change places.',
  memory: 'They lie face down, and show while selected.',
  dealtFaceDown: 'The new cards lie face down.',
  noLock: 'In Memory a wrong claim stops nobody, and Versus is always played in turns.',
};
