import type { Finding } from '../findings.js';
import type { Cards, ExplainedVariant } from '../variant.js';

/** A variant's own reason, and the links. The reason for a set is a list, which is then called `findings`. */
export type Linked<Reason> = (Reason extends readonly unknown[] ? { readonly findings: Reason } : Reason) & {
  /** How many of the cards are from the last claim. Before the first there is no such figure. */
  readonly linked?: number;
};

export type ChainReason = Linked<Finding[]>;

export const linkedAmong = (cards: Cards, previous: Cards): number =>
  cards.filter((card) => previous.includes(card)).length;

const groupsOf = (cards: Cards, size: number): Cards[] =>
  size === 0
    ? [[]]
    : cards.flatMap((last, at) => groupsOf(cards.slice(0, at), size - 1).map((group) => [...group, last]));

/**
 * After the first claim, each has exactly `links` cards of the one before it.
 * @throws RangeError unless that leaves each claim at least one card of either kind.
 */
export function withChain<Claim extends Cards, Reason>(
  variant: ExplainedVariant<Claim, Reason>,
  links: number,
): ExplainedVariant<Claim, Linked<Reason>> {
  const { claimSize } = variant;
  if (!Number.isInteger(links) || links < 1 || links >= claimSize)
    throw new RangeError(`A chain of ${variant.name} has 1 to ${claimSize - 1} links, not ${links}.`);

  /** In the order in which they are complete. */
  function* linkedClaims(cards: Cards, previous: Cards): Generator<Claim, undefined> {
    const shared = groupsOf(previous, links);
    for (const [at, last] of cards.entries()) {
      const others = groupsOf(cards.slice(0, at), claimSize - links - 1);
      for (const old of shared) {
        for (const group of others) {
          const claim: Cards = [...old, ...group, last];
          if (variant.isClaim(claim)) yield claim as Claim;
        }
      }
    }
  }

  return {
    ...variant,
    links,
    allowsFaceDown: false,
    puzzle: undefined,
    isClaim: (cards, previous) =>
      variant.isClaim(cards) && (!previous?.length || linkedAmong(cards, previous) === links),
    explain(cards, previous) {
      const reason = variant.explain(cards);
      const linked = previous?.length ? linkedAmong(cards, previous) : undefined;
      return { ...(Array.isArray(reason) ? { findings: reason } : reason), linked } as Linked<Reason>;
    },
    find: (cards, previous) => (previous?.length ? linkedClaims(cards, previous).next().value : variant.find(cards)),
    findAll: (cards, previous) => (previous?.length ? [...linkedClaims(cards, previous)] : variant.findAll(cards)),
  };
}
