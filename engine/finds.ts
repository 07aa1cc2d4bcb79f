// What became of each table of a game. Every mode gives this one list, which Review and Daily's picture read.
import type { Cards, Variant } from './variant.js';

/** The cards in sight at one moment. */
export interface LayoutAt {
  readonly layout: Cards;
  readonly previous?: Cards;
  /** On the game's clock. */
  readonly atMs: number;
}

/** A right claim, with the cards that lay there just before. Saved games call these `picks`. */
export interface Take extends LayoutAt {
  readonly cards: Cards;
  readonly hinted: boolean;
  /** The taker's place among the players of a game of several. */
  readonly player?: number;
}

export interface Find extends Take {
  /** Since the claim before it, or since the start. */
  readonly lainMs: number;
  /** False for a claim that was still lying when the game ended. */
  readonly isTaken: boolean;
}

/** The list for a game. `end` is what lay there when it ended, which counts if it held a claim and was seen at all. */
export function findsOf(variant: Variant, takes: readonly Take[], end?: LayoutAt): Find[] {
  const sinceTake = (index: number, { atMs }: LayoutAt): number => atMs - (takes[index]?.atMs ?? 0);
  const finds = takes.map((take, at) => ({ ...take, lainMs: sinceTake(at - 1, take), isTaken: true }));
  const lainMs = end ? sinceTake(takes.length - 1, end) : 0;
  const cards = end && lainMs > 0 && variant.find(end.layout, end.previous);
  if (!cards) return finds;
  const { layout, previous, atMs } = end;
  return [...finds, { layout, previous, atMs, cards, hinted: false, lainMs, isTaken: false }];
}

/** The other claims that lay there. */
export function otherClaims(variant: Variant, { layout, previous, cards }: Take): Cards[] {
  return variant.findAll(layout, previous).filter((claim) => !claim.every((card) => cards.includes(card)));
}
