// Everything that leaves the server about a table is built here, field by field, so a new field stays hidden.
import { scoreOf } from '../score.js';
import { viewStandard } from '../standard.js';
import type { GameResult, GameView, Standing, TableSummary, TableView } from './protocol.js';
import { rankAmong } from './rank.js';
import { readyCount, runningGame, type Game, type Table } from './state.js';

const NAMES_IN_SUMMARY = 8;

function standings({ players, standard }: Game, elapsedMs: number): Standing[] {
  const all = players.map(({ id, name, left }, index) => {
    const tally = standard.tallies[index]!;
    const { sets, wrongClaims, wrongAdds } = tally;
    return { id, name, sets, wrongClaims, wrongAdds, score: scoreOf(tally, elapsedMs), rank: 0, left };
  });
  for (const each of all) each.rank = rankAmong(all, each);
  return all;
}

function viewGame(game: Game, now: number): GameView {
  const { layout, layoutVersion, deckCount } = viewStandard(game.standard);
  const covered = game.phase === 'countdown';
  const elapsedMs = covered ? 0 : Math.max(0, (game.endedAt ?? now) - game.startsAt);
  return {
    id: game.id,
    phase: game.phase,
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
export function viewTable({ id, options, host, seats, game }: Table, now: number): TableView {
  return {
    id,
    name: options.name,
    variant: options.variant ?? 'classic',
    lastCard: options.lastCard,
    enough: options.enough,
    listed: options.listed,
    host,
    seats: seats.map(({ id, name, role, heldUntil }) => ({ id, name, role, away: heldUntil !== null })),
    game: game && viewGame(game, now),
  };
}

/** The table's line in the lobby, or null if it has none. */
export function summarize(table: Table): TableSummary | null {
  const { name, variant = 'classic', lastCard, enough, listed } = table.options;
  if (!listed || table.seats.length === 0) return null;
  return {
    id: table.id,
    name,
    variant,
    lastCard,
    enough,
    playing: !!runningGame(table),
    seated: table.seats.length,
    waiting: readyCount(table),
    names: table.seats.slice(0, NAMES_IN_SUMMARY).map((seat) => seat.name),
  };
}

/** The record of a game that has ended. `endedAt` is the time of day. */
export function resultOf(table: Table, game: Game, endedAt: number): GameResult {
  const { id, elapsedMs, abandoned, players } = viewGame(game, game.startsAt);
  const ranked = players.toSorted((a, b) => a.rank - b.rank);
  const { name: tableName, variant = 'classic' } = table.options;
  return { game: id, tableName, variant, endedAt, elapsedMs, abandoned, players: ranked };
}
