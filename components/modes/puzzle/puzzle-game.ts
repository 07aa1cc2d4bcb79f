import * as v from 'valibot';
import type { Deck } from '../../../engine/cards.js';
import { unfound, type PuzzleState } from '../../../engine/puzzle.js';
import type { ResultOf } from '../../../engine/results.js';
import { CalendarDate, cardsSchema, Count } from '../../../engine/schemas.js';
import { areCardsOf, type Variant } from '../../../engine/variant.js';
import { deckOf, type VariantName } from '../../../engine/catalogue.js';
import { findsOf, type Find, type Take } from '../../../engine/finds.js';
import { TimedEntries, type TimedGame } from '../../host/timed-game.js';
import type { VariantUI } from '../../variants/variant-ui.js';

/** A game of Puzzle or Daily, as it is saved. Only a Daily has a date. */
export interface PuzzleGame extends TimedGame {
  readonly state: PuzzleState & { readonly date?: string };
  /** How each was found, by its place in `found`. The first release did not note it. */
  readonly finds?: Record<string, Pick<Take, 'atMs' | 'hinted'>>;
}

function schemaFor(deck: Deck): v.GenericSchema<PuzzleGame> {
  const cards = cardsSchema(deck);
  return v.object({
    ...TimedEntries,
    state: v.object({
      date: v.optional(CalendarDate),
      layout: cards,
      found: v.array(cards),
      marked: cards,
      hints: Count,
    }),
    finds: v.optional(v.record(v.string(), v.object({ atMs: Count, hinted: v.boolean() }))),
  });
}

/** A claim that was found in the first release has NaN for its times. */
export function findsIn(variant: Variant, { state: { layout, found }, finds }: PuzzleGame): Find[] {
  return findsOf(
    variant,
    found.map((cards, at) => ({ layout, cards, atMs: NaN, hinted: false, ...finds?.[at] })),
  );
}

/** An earlier Daily can also be played under Puzzle, so the two name their deals alike. */
export const puzzleDeal = ({ state }: PuzzleGame): string => `puzzle ${state.layout.join()}`;

/** Of any number of cards and claims. If it `isOne`, the first claim ends it. */
export function isOwnPuzzleGame({ name, variant }: VariantUI, data: unknown, isOne = false): data is PuzzleGame {
  if (!v.is(schemaFor(deckOf(name)), data) || !areCardsOf(variant, data.state.layout)) return false;
  const { layout, found } = data.state;
  const left = unfound(variant, data.state).length;
  return (
    found.every((cards) => variant.isClaim(cards)) &&
    left + found.length === variant.findAll(layout).length &&
    (isOne ? found.length > 0 : left === 0) === (data.phase === 'ended')
  );
}

export function isPuzzleGame(variantUI: VariantUI, data: unknown, isOne = false): data is PuzzleGame {
  if (!isOwnPuzzleGame(variantUI, data, isOne)) return false;
  const { variant } = variantUI;
  const { layout } = data.state;
  return layout.length === variant.puzzle?.cards && variant.findAll(layout).length === variant.puzzle.claims;
}

/** An earlier Daily sets no record. */
export function puzzleResult(
  { id, elapsedMs, state }: PuzzleGame,
  variant: VariantName,
  at: number,
): ResultOf<'puzzle'> {
  return { mode: 'puzzle', variant, id, at, elapsedMs, ranked: state.hints === 0 && !state.date, hints: state.hints };
}
