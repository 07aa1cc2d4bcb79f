import type { Triple } from '../cards.js';
import { deckOf, type VariantName } from '../catalogue.js';
import { setFinder, type Finding } from '../set-finder.js';
import type { Cards, Variant } from '../variant.js';
import { setVariant } from './set.js';

export interface ChainReason {
  readonly findings: Finding[];
  /** How many of the cards are from the last set. Before the first there is no such figure. */
  readonly linked?: number;
}

const linkedAmong = (cards: Cards, previous: Cards): number => cards.filter((card) => previous.includes(card)).length;

/** After the first set, each has exactly one card of the set before it. */
export function chainVariant(name: VariantName): Variant<Triple, ChainReason> {
  const sets = setVariant(name);
  const { thirdCard } = setFinder(deckOf(name));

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

  return {
    ...sets,
    links: 1,
    isClaim: (cards, previous) => sets.isClaim(cards) && (!previous?.length || linkedAmong(cards, previous) === 1),
    explain: (cards, previous) => ({
      findings: sets.explain(cards),
      linked: previous?.length ? linkedAmong(cards, previous) : undefined,
    }),
    find: (cards, previous) => (previous?.length ? linkedSets(cards, previous).next().value : sets.find(cards)),
    findAll: (cards, previous) => (previous?.length ? [...linkedSets(cards, previous)] : sets.findAll(cards)),
  };
}
