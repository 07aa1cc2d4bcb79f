// Everything that leaves the server about a table is built here, field by field, so a new field stays hidden.
import { figuresOf, goalOf, limitOf, sightOf } from './contest.js';
import type { GameResult, GameView, Standing, TableSummary, TableView } from './protocol.js';
import { rankAmong } from './rank.js';
import { computersOf, playerOf, readyCount, roleOfComputer, runningGame, type Game, type Table } from './state.js';

const NAMES_IN_SUMMARY = 8;

function standings(game: Game, elapsedMs: number): Standing[] {
  const all = game.players.map((player, index) => ({
    ...playerOf(player),
    ...figuresOf(game, index, elapsedMs),
    rank: 0,
    left: player.left,
  }));
  for (const each of all) each.rank = rankAmong(all, each);
  return all;
}

function viewGame(game: Game, now: number): GameView {
  const { layout, layoutVersion, deckCount } = sightOf(game);
  const covered = game.phase === 'countdown';
  const elapsedMs = covered ? 0 : Math.min(Math.max(0, (game.endedAt ?? now) - game.startsAt), limitOf(game));
  return {
    id: game.id,
    phase: game.phase,
    goal: goalOf(game),
    startsInMs: covered ? Math.max(0, game.startsAt - now) : 0,
    elapsedMs,
    layout: covered ? [] : layout,
    layoutVersion,
    deckCount,
    players: standings(game, elapsedMs),
    lastSet: game.lastSet,
    abandoned: game.abandoned,
  };
}

/** The same for everyone at the table. Held plays are left out: they would point at a set. */
export function viewTable(table: Table, now: number): TableView {
  const { id, options, host, seats, game } = table;
  return {
    id,
    name: options.name,
    variant: options.variant ?? 'classic',
    goal: options.goal ?? null,
    lastCard: options.lastCard,
    enough: options.enough,
    listed: options.listed,
    host,
    seats: [
      ...seats.map(({ id, name, role, heldUntil }) => ({ id, name, role, away: heldUntil !== null })),
      ...computersOf(table).map((each) => ({ ...playerOf(each), role: roleOfComputer(table, each), away: false })),
    ],
    game: game && viewGame(game, now),
  };
}

/** The table's line in the lobby, or null if it has none. */
export function summarize(table: Table): TableSummary | null {
  const { name, variant = 'classic', goal = null, lastCard, enough, listed } = table.options;
  if (!listed || table.seats.length === 0) return null;
  return {
    id: table.id,
    name,
    variant,
    goal,
    lastCard,
    enough,
    playing: !!runningGame(table),
    seated: table.seats.length,
    computers: computersOf(table).length,
    waiting: readyCount(table),
    names: table.seats.slice(0, NAMES_IN_SUMMARY).map((seat) => seat.name),
  };
}

/** The record of a game that has ended. `endedAt` is the time of day. */
export function resultOf(table: Table, game: Game, endedAt: number): GameResult {
  const { id, goal, elapsedMs, abandoned, players } = viewGame(game, game.startsAt);
  const ranked = players.toSorted((a, b) => a.rank - b.rank);
  const { name: tableName, variant = 'classic' } = table.options;
  return { game: id, tableName, variant, goal, endedAt, elapsedMs, abandoned, players: ranked };
}
