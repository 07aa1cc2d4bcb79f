import * as v from 'valibot';
import { unfound } from '../../../engine/puzzle.js';
import type { ResultOf } from '../../../engine/results.js';
import { CalendarDate, Cards, Count } from '../../../engine/schemas.js';
import { areCardsOf, type Variant } from '../../../engine/variant.js';
import type { VariantName } from '../../../engine/variants/names.js';
import { TimedEntries } from '../../host/timed-game.js';

const Schema = v.object({
  ...TimedEntries,
  state: v.object({
    /** Of a Daily. */
    date: v.optional(CalendarDate),
    layout: Cards,
    found: v.pipe(v.array(Cards), v.readonly()),
    marked: Cards,
    hints: Count,
  }),
  /** How each was found, by its place in `found`. The first release did not note it. */
  finds: v.optional(v.record(v.string(), v.object({ atMs: Count, hinted: v.boolean() }))),
});

/** A game of Puzzle or Daily, as it is saved. */
export type PuzzleGame = v.InferOutput<typeof Schema>;

/** An earlier Daily can also be played under Puzzle, so the two name their deals alike. */
export const puzzleDeal = ({ state }: PuzzleGame): string => `puzzle ${state.layout.join()}`;

/** Of any number of cards and claims. */
export function isOwnPuzzleGame(variant: Variant, data: unknown): data is PuzzleGame {
  if (!v.is(Schema, data) || !areCardsOf(variant, data.state.layout)) return false;
  const { layout, found } = data.state;
  const left = unfound(variant, data.state).length;
  return (
    found.every((cards) => variant.isClaim(cards)) &&
    left + found.length === variant.findAll(layout).length &&
    (left === 0) === (data.phase === 'ended')
  );
}

export function isPuzzleGame(variant: Variant, data: unknown): data is PuzzleGame {
  if (!isOwnPuzzleGame(variant, data)) return false;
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
