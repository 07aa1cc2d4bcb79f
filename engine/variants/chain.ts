import type { Triple } from '../cards.js';
import { thirdCard, type Finding } from '../sets.js';
import type { Cards, Variant } from '../variant.js';
import { classic } from './classic.js';

export interface ChainReason {
  readonly findings: Finding[];
  /** How many of the cards are from the last set. Before the first there is no such figure. */
  readonly linked?: number;
}

const linkedAmong = (cards: Cards, previous: Cards): number => cards.filter((card) => previous.includes(card)).length;

/** The sets of one card of `previous` and two of `cards`, in the order in which they are complete. */
function* linkedSets(cards: Cards, previous: Cards): Generator<Triple, undefined> {
  const passed = new Set<number>();
  for (const last of cards) {
    for (const link of previous) {
      const other = thirdCard(link, last);
      if (passed.has(other)) yield [link, other, last];
    }
    passed.add(last);
  }
}

/** After the first set, each has exactly one card of the set before it. */
export const chain: Variant<Triple, ChainReason> = {
  ...classic,
  name: 'chain',
  links: 1,
  allowsFaceDown: false,
  puzzle: undefined,
  isClaim: (cards, previous) => classic.isClaim(cards) && (!previous?.length || linkedAmong(cards, previous) === 1),
  explain: (cards, previous) => ({
    findings: classic.explain(cards),
    linked: previous?.length ? linkedAmong(cards, previous) : undefined,
  }),
  find: (cards, previous) => (previous?.length ? linkedSets(cards, previous).next().value : classic.find(cards)),
  findAll: (cards, previous) => (previous?.length ? [...linkedSets(cards, previous)] : classic.findAll(cards)),
};
