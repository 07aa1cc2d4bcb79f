// The tables that got away from a player, and when Practice brings each back.
import * as v from 'valibot';
import { CLASSIC_DECK } from './cards.js';
import type { Find } from './finds.js';
import { ordinaryMs } from './pace.js';
import { cardsSchema, Count, Moment } from './schemas.js';
import { findSet } from './sets.js';
import type { Cards } from './variant.js';

/** After each quick solve a table rests for the next of these, and after one more it leaves. */
const REST_DAYS = [1, 3, 7];
/** A table got away if it took this many times the pace. */
const STUMPED = 3;
/** The most that Relaxed lays out. */
const MOST_CARDS = 25;

/** Different cards of Classic that hold a set. */
export const TableSchema = v.pipe(
  cardsSchema(CLASSIC_DECK),
  v.rawCheck(({ dataset: { typed, value }, addIssue }) => {
    if (typed && !(value.length <= MOST_CARDS && new Set(value).size === value.length && findSet(value))) addIssue();
  }),
);

export const MissedSchema = v.object({
  layout: TableSchema,
  /** When it got away or was last practiced. Of two copies, the later holds. */
  at: Moment,
  /** How often in a row it has been solved within the pace. */
  solves: Count,
  /** See `dayNumber`. */
  dueOn: Count,
});
export type Missed = v.InferOutput<typeof MissedSchema>;

/** A table that is due at once. */
export const missed = (layout: Cards, at: number): Missed => ({ layout, at, solves: 0, dueOn: 0 });

/** The same for the same cards, however they lie. */
export const idOfTable = (layout: Cards): string => layout.toSorted((a, b) => a - b).join('_');

export const gotAway = ({ hinted, isTaken, lainMs }: Find, paceMs: number): boolean =>
  hinted || lainMs >= (isTaken ? STUMPED : 1) * paceMs;

/** A hard table gets the time that this player would usually need for it. */
export const isWithinPace = ({ hinted, lainMs, layout }: Find, paceMs: number): boolean =>
  !hinted && Math.min(lainMs, ordinaryMs(lainMs, layout)) <= paceMs;

export function practiced({ layout, solves }: Missed, isQuick: boolean, at: number, today: number): Missed {
  return isQuick ? { layout, at, solves: solves + 1, dueOn: today + (REST_DAYS[solves] ?? 0) } : missed(layout, at);
}

export const hasLeft = ({ solves }: Missed): boolean => solves > REST_DAYS.length;

/** The latest first, so that today's misses and slow tables do not wait behind a backlog. */
export const dueAmong = (tables: readonly Missed[], today: number): Missed[] =>
  tables.filter((table) => !hasLeft(table) && table.dueOn <= today).sort((a, b) => b.at - a.at);
