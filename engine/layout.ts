// A layout that grows and shrinks, as in Standard.
import { shuffle, type Random } from './random.js';
import { afterClaim, type Cards, type Variant } from './variant.js';

/** How many cards are added to a layout that holds no claim, whatever the variant. */
export const ADDED_CARDS = 3;

/** Where the cards of a game are. */
export interface Spread {
  readonly layout: Cards;
  /** Goes up whenever cards leave or arrive. */
  readonly layoutVersion: number;
  readonly deck: Cards;
  /** The claim that was taken last, in a variant where the next must link to it. */
  readonly previous?: Cards;
}

export function spreadOut({ deck, layoutSize }: Variant, random: Random): Spread {
  const cards = shuffle(deck, random);
  return { layout: cards.slice(0, layoutSize), layoutVersion: 0, deck: cards.slice(layoutSize) };
}

/** Takes a right claim away, and deals up to the variant's size. Cards stay where they lie, as far as they can. */
export function withoutClaim<State extends Spread>(variant: Variant, state: State, cards: Cards): State {
  const kept = state.layout.filter((card) => !cards.includes(card)).length;
  const dealt = state.deck.slice(0, Math.max(0, variant.layoutSize - kept));
  const size = kept + dealt.length;
  // Gaps take new cards, or else the cards past the end of the smaller layout.
  const fillers = [...dealt, ...state.layout.slice(size).filter((card) => !cards.includes(card))];
  const next = {
    ...state,
    layout: state.layout.slice(0, size).map((card) => (cards.includes(card) ? fillers.shift()! : card)),
    layoutVersion: state.layoutVersion + 1,
    deck: state.deck.slice(dealt.length),
  };
  return afterClaim(variant, next, cards);
}

export function withMoreCards<State extends Spread>(state: State): State {
  const { layout, layoutVersion, deck } = state;
  const more = deck.slice(0, ADDED_CARDS);
  return { ...state, layout: [...layout, ...more], layoutVersion: layoutVersion + 1, deck: deck.slice(more.length) };
}

/** The cards that have come onto the layout. */
export const dealtBetween = (before: Spread, after: Spread): Cards =>
  after.layout.filter((card) => !before.layout.includes(card));

/** A claim as a player makes it. */
export interface Claimed<Card> {
  readonly cards: readonly Card[];
  /** The last claim as the player saw it: empty before the first. If left out, it is taken to be the present one. */
  readonly previous?: Cards;
}

/** Whether a claim is about the cards that are in sight now, and not about some that another player has taken. */
export function isInSight<Card>(
  { layout, previous = [] }: { readonly layout: readonly Card[]; readonly previous?: Cards },
  claim: Claimed<Card>,
): boolean {
  const seen = claim.previous ?? previous;
  return (
    seen.length === previous.length &&
    seen.every((card) => previous.includes(card)) &&
    claim.cards.every((card) => layout.includes(card) || previous.includes(card as number))
  );
}
