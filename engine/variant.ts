import type { CardId, Deck } from './cards.js';

export type Cards = readonly CardId[];

/**
 * Which cards there are, and which of them go together. The rules of the modes know no more of cards than this.
 * `previous` is always the claim that was taken last, and counts only where the variant has `links`.
 */
export interface Variant<Claim extends Cards = Cards> {
  readonly name: string;
  /** Every card, in the order that a seed shuffles. */
  readonly deck: Cards;
  /** How many cards are laid out. */
  readonly layoutSize: number;
  /** How many cards make a claim. */
  readonly claimSize: number;
  /** How many cards of each claim after the first must come from the one before, which lies apart. None if left out. */
  readonly links?: number;
  /** Whether the last card can be dealt face down, for players to work out. */
  readonly allowsFaceDown?: boolean;
  /** How many cards a puzzle has, and how many claims they hold. Without it the variant has no puzzles. */
  readonly puzzle?: { readonly cards: number; readonly claims: number };
  /** Whether cards lie face down, and show only while they are selected. A wrong claim then costs nothing. */
  readonly hidesFaces?: boolean;
  /** Where the cards lie after a claim has been taken. They stay put if left out. */
  rearrange?<Place>(layout: readonly Place[]): Place[];
  isClaim(cards: Cards, previous?: Cards): boolean;
  /** The right claim that is complete earliest among `cards`, if there is any. */
  find(cards: Cards, previous?: Cards): Claim | undefined;
  /** Every right claim, each once. */
  findAll(cards: Cards, previous?: Cards): Claim[];
  /** How long people take to notice a right claim, where an ordinary set of Classic takes 1. The computer goes by it. */
  effort?(claim: Claim): number;
  /** Whether a wrong claim fails in one attribute only, as those do that people fall for. */
  isNearMiss?(cards: Claim): boolean;
}

/** The rules of the modes ask for no reasons, but whoever shows a game may. */
export interface ExplainedVariant<Claim extends Cards = Cards, Reason = unknown> extends Variant<Claim> {
  /** Why cards are a right claim, or are not. */
  explain(cards: Claim, previous?: Cards): Reason;
}

/** What a rule needs to become a variant. */
export interface VariantPlan extends Pick<Variant, 'name' | 'layoutSize' | 'allowsFaceDown' | 'puzzle'> {
  readonly deck: Deck;
}

export const areDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

/** Whether there are as many different cards as a claim takes. */
export const isClaimSized = ({ claimSize }: Variant, cards: readonly unknown[]): boolean =>
  cards.length === claimSize && areDistinct(cards);

/** Whether every item is one of the variant's cards, and none is there twice. */
export const areCardsOf = ({ deck }: Variant, items: readonly unknown[]): boolean =>
  areDistinct(items) && items.every((item) => deck.includes(item as CardId));

/** What a variant makes of a game whose claim has just been taken: a chain keeps that claim, and a shuffle moves the cards. */
export const afterClaim = <State extends { layout: readonly unknown[] }>(
  variant: Variant,
  state: State,
  cards: Cards,
): State => ({
  ...state,
  layout: variant.rearrange?.(state.layout) ?? state.layout,
  ...(variant.links && { previous: cards }),
});

/** How many claims it takes to use up this many cards. */
export function claimsFor({ claimSize, links = 0 }: Variant, taken: number): number {
  return taken && (taken - links) / (claimSize - links);
}
