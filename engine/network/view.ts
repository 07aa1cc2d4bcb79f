// Everything that leaves the server about a table is built here, field by field, so a new field stays hidden.
import { rankedPlayers } from './apply.js';
import { goalOf, sightOf, type Contest } from './contest.js';
import type { GameResult, GameView, PlayerId, TableSummary, TableView } from './protocol.js';
import { elapsedIn, standingsOf } from './standings.js';
import { computersOf, playerOf, readyCount, roleOfComputer, runningGame, type Game, type Table } from './state.js';

const NAMES_IN_SUMMARY = 8;

/** The part of a game's view that differs from player to player, where each has a copy of their own. */
export type OwnCards = Pick<GameView, 'elapsedMs' | 'layout' | 'layoutVersion' | 'deckCount' | 'lastSet'>;

function cardsIn(contest: Contest, covered: boolean): Pick<GameView, 'layout' | 'layoutVersion' | 'deckCount'> {
  const { layout, layoutVersion, deckCount } = sightOf(contest);
  return { layout: covered ? [] : layout, layoutVersion, deckCount };
}

function viewGame(table: Table, game: Game, now: number): GameView {
  const covered = game.phase === 'countdown';
  return {
    id: game.id,
    phase: game.phase,
    goal: goalOf(game),
    ownCopies: !!game.copies,
    startsInMs: covered ? Math.max(0, game.startsAt - now) : 0,
    elapsedMs: elapsedIn(game, now),
    ...cardsIn(game, covered || !!game.copies),
    players: standingsOf(table, game, now),
    lastSet: game.lastSet,
    abandoned: game.abandoned,
  };
}

/** For a player who has a copy of their own. */
export function viewOwnCards({ game }: Table, player: PlayerId, now: number): OwnCards | undefined {
  const index = game?.players.findIndex(({ id }) => id === player) ?? -1;
  const copy = game?.copies?.[index];
  if (!copy) return undefined;
  return {
    elapsedMs: elapsedIn(game, now, index),
    ...cardsIn(copy.contest, game.phase === 'countdown'),
    lastSet: copy.lastSet && { player, cards: copy.lastSet },
  };
}

/**
 * The bare view, which apply.ts ranks. It has everyone's scores, which personal.ts may narrow for each player. Held plays
 * are left out: they would point at a set.
 */
export function viewTable(table: Table, now: number): TableView {
  const { id, options, host, seats, game, club } = table;
  return {
    id,
    name: options.name,
    variant: options.variant ?? 'classic',
    goal: options.goal ?? null,
    lastCard: options.lastCard,
    enough: options.enough,
    listed: options.listed,
    autoWait: !!options.autoWait,
    ownCopies: !!options.ownCopies,
    hostRuns: !!options.hostRuns,
    noChat: !!options.noChat,
    latecomers: !!options.latecomers,
    ownResults: !!options.ownResults,
    suggestedNames: options.suggestedNames ?? null,
    club: club ? { invite: club.invite, locked: club.locked } : null,
    host,
    seats: [
      ...seats.map(({ id, name, role, heldUntil }) => ({ id, name, role, away: heldUntil !== null })),
      ...computersOf(table).map((each) => ({ ...playerOf(each), role: roleOfComputer(table, each), away: false })),
    ],
    removed: table.removed.map((id, at) => ({ id, name: table.removedNames[at] ?? '' })),
    game: game && viewGame(table, game, now),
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
  const view = viewGame(table, game, game.startsAt);
  const { id, goal, ownCopies, elapsedMs, abandoned } = view;
  const players = rankedPlayers(view).sort((a, b) => a.rank - b.rank);
  const { name: tableName, variant = 'classic' } = table.options;
  return { game: id, tableName, variant, goal, ownCopies, endedAt, elapsedMs, abandoned, players };
}
