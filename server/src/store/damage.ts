// Stored JSON is checked when it is read, so that a damaged row costs only itself.
import * as v from 'valibot';
import { FACE_DOWN, type Deck } from '../../../engine/cards.js';
import { CONTEST_GOALS } from '../../../engine/goals.js';
import { LEVELS } from '../../../engine/levels.js';
import type { GameResult, TableSummary } from '../../../engine/network/protocol.js';
import type { Table, Taken } from '../../../engine/network/state.js';
import { cardSchema, MatchSchema, raceSchema, standardSchema } from '../../../engine/schemas.js';
import { deckOf, VARIANT_NAMES } from '../../../engine/catalogue.js';
import { Conflict } from '../errors.js';
import type { Database } from './schema.js';

const text = v.string();
const number = v.number();
const boolean = v.boolean();
const computer = v.object({ number, level: v.picklist(LEVELS) });
const player = { id: text, name: text, computer: v.optional(computer) };
const variant = v.optional(v.picklist(VARIANT_NAMES));
const goal = v.nullish(v.picklist(CONTEST_GOALS));
const options = { name: text, variant, goal, lastCard: v.picklist(['face-up', 'face-down']), enough: number };
const tally = { sets: number, wrongClaims: number, wrongAdds: number };

const cards = v.array(number);
const takes = v.array(v.tuple([number, number, cards, cards, v.optional(cards)]));

function gameSchema(deck: Deck): v.GenericSchema<unknown, { players: { id: string }[] }> {
  const card = cardSchema(deck);
  const standard = standardSchema(deck);
  const race = raceSchema(deck);
  const play = v.variant('type', [
    v.object({
      type: v.literal('claim'),
      game: text,
      cards: v.array(v.union([card, v.literal(FACE_DOWN)])),
      previous: v.optional(v.array(card)),
    }),
    v.object({ type: v.literal('add'), game: text, layoutVersion: number }),
  ]);
  const copy = v.object({
    contest: v.union([v.object({ standard }), v.object({ race })]),
    startsAt: number,
    finishedAt: v.nullable(number),
    lastSet: v.nullable(v.array(card)),
  });
  return v.pipe(
    v.object({
      id: text,
      phase: v.picklist(['countdown', 'playing', 'ended']),
      startsAt: number,
      endedAt: v.nullable(number),
      abandoned: boolean,
      players: v.array(v.object({ ...player, left: boolean })),
      standard: v.optional(standard),
      race: v.optional(race),
      copies: v.optional(v.array(copy)),
      expected: v.optional(v.array(text)),
      takes: v.optional(
        v.pipe(
          text,
          v.check((json) => !!readTakes(`[${json}]`)),
        ),
      ),
      held: v.array(v.object({ id: text, player: text, play, at: number, due: number })),
      lastSet: v.nullable(v.object({ player: text, cards: v.array(card) })),
    }),
    v.check(
      ({ players, standard, race, copies }) =>
        !!(race ?? standard) && players.length === (copies ?? race?.racers ?? standard!.tallies).length,
    ),
    v.check(({ players, held }) => held.every((each) => players.some(({ id }) => id === each.player))),
  );
}

const seat = v.object({
  ...player,
  role: v.picklist(['watching', 'waiting', 'active']),
  heldUntil: v.nullable(number),
  allowance: number,
  lacks: v.optional(v.array(text)),
  features: v.optional(v.array(text)),
  answered: v.array(v.array(text)),
});

const club = v.object({
  invite: text,
  locked: boolean,
  members: v.array(v.object({ ...player, number, typed: v.optional(text) })),
  lastNumber: number,
});

const tableSchema = (deck: Deck): v.GenericSchema =>
  v.pipe(
    v.object({
      id: text,
      options: v.object({ ...options, listed: boolean }),
      seq: number,
      host: v.nullable(text),
      seats: v.array(seat),
      computers: v.optional(v.array(v.object({ ...player, computer }))),
      match: v.optional(MatchSchema),
      removed: v.array(text),
      removedNames: v.array(text),
      wins: v.optional(v.record(text, number)),
      gamesStarted: number,
      game: v.nullable(gameSchema(deck)),
      club: v.optional(club),
      closesAt: v.nullable(number),
    }),
    v.check(({ seats, game }) =>
      seats.every(({ id, role }) => role !== 'active' || !!game?.players.some((each) => each.id === id)),
    ),
  );

const tables = new Map(VARIANT_NAMES.map((name) => [name, tableSchema(deckOf(name))]));
/** A table's cards are checked against the deck of its own variant. */
const table = v.lazy((data) => tables.get((data as Table).options.variant ?? 'classic') ?? v.never());

const summary = v.object({
  id: text,
  ...options,
  playing: boolean,
  seated: number,
  waiting: number,
  names: v.array(text),
});

export interface StoredResult extends GameResult {
  /** Of a class, whose host reads it too, and perhaps alone. */
  readonly hosting?: { readonly host: string; readonly ownResults: boolean };
  /** Of a club: each player's number among its members. */
  readonly members?: Readonly<Record<string, number>>;
}

const result = v.object({
  hosting: v.optional(v.object({ host: text, ownResults: boolean })),
  members: v.optional(v.record(text, number)),
  game: text,
  tableName: text,
  variant,
  goal,
  endedAt: number,
  elapsedMs: number,
  abandoned: boolean,
  players: v.array(v.object({ ...player, ...tally, score: number, rank: number, left: boolean })),
});

/** The reader gives undefined for what is damaged, and keeps fields that the schema does not name. */
export function reader<Value>(schema: v.GenericSchema): (json: string | null) => Value | undefined {
  return (json) => {
    try {
      const value: unknown = JSON.parse(json ?? 'null');
      return v.is(schema, value) ? (value as Value) : undefined;
    } catch {
      return undefined;
    }
  };
}

export const readTable = reader<Table>(table);
export const readSummary = reader<TableSummary>(summary);
export const readResult = reader<StoredResult>(result);
export const readTakes = reader<Taken[]>(takes);

/**
 * Moves a table that cannot be read out of play. Call it in a transaction.
 * @throws Conflict if the table has been written or moved since.
 */
export async function setTableAside(db: Database, id: string, revision: number): Promise<void> {
  const query = db.deleteFrom('tables').where('id', '=', id).where('revision', '=', revision).returning('state');
  const row = await query.executeTakeFirst();
  if (!row) throw new Conflict();
  await db.insertInto('damaged_tables').values({ id, found_on: Date.now(), state: row.state }).execute();
}
