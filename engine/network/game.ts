// A game from its countdown to its end.
import { deckOf } from '../catalogue.js';
import { learnFrom } from './computers.js';
import { type Contest, dealContest, disguised, isOver, limitOf, stopped, withPlayer } from './contest.js';
import { nameKey } from './limits.js';
import { winnerOf } from './rank.js';
import type { Player, RefusalCode, Role } from './protocol.js';
import {
  changeGame,
  changeSeat,
  changeTable,
  computersOf,
  type Copy,
  type Draft,
  type Game,
  hasFinished,
  isPresent,
  playerOf,
  readyCount,
  runningGame,
  type Seat,
  seatOf,
  type Table,
  variantOf,
} from './state.js';
import { resultOf } from './view.js';

/** With own copies, those who have finished wait this long for someone whose connection has gone. */
export const AWAY_GRACE_MS = 15_000;

/** Whoever is away would only get a lost game, with own copies in the results and at a club in the standings. */
const skipsAway = ({ options, club }: Table): boolean => !!(options.ownCopies || club);

function changeRoles(draft: Draft, from: Role, to: Role): void {
  changeTable(draft, { seats: draft.table.seats.map((seat) => (seat.role === from ? { ...seat, role: to } : seat)) });
}

/** Ends a game whose remaining players are all away, so that whoever is in line need not sit out their seats' time. */
function callOff(draft: Draft): RefusalCode | undefined {
  const players = draft.table.seats.filter(({ role }) => role === 'active');
  if (players.some(({ heldUntil }) => heldUntil === null)) return 'game-running';
  for (const player of players) leaveGame(draft, player);
  changeRoles(draft, 'active', 'watching');
  return undefined;
}

const copyOf = (contest: Contest, startsAt: number): Copy => ({ contest, startsAt, finishedAt: null, lastSet: null });

export function startGame(draft: Draft, starter: Seat): RefusalCode | undefined {
  const { table, rules } = draft;
  const { hostRuns, ownCopies, enough } = table.options;
  if (hostRuns && starter.id !== table.host) return 'not-host';
  if (runningGame(table)) return starter.role === 'waiting' ? callOff(draft) : 'game-running';
  if (!hostRuns && starter.role !== 'waiting') return 'not-waiting';
  const waiting = table.seats.filter(({ role }) => role === 'waiting');
  const people = waiting.filter(({ heldUntil }) => heldUntil === null || !skipsAway(table));
  const expected = waiting.filter((seat) => !people.includes(seat)).map(({ id }) => id);
  if (people.length === 0 || readyCount(table) < enough) return 'not-enough-players';
  const players = [...people, ...computersOf(table)].map((player) => ({ ...playerOf(player), left: false }));
  const gamesStarted = table.gamesStarted + 1;
  const startsAt = draft.now + rules.countdownMs;
  const contest = dealContest(variantOf(table), table.options, ownCopies ? 1 : players.length, rules.random);
  changeTable(draft, {
    seats: table.seats.map((seat) => (people.includes(seat) ? { ...seat, role: 'active' } : seat)),
    gamesStarted,
    game: {
      id: `${table.id}.${gamesStarted}`,
      phase: 'countdown',
      startsAt,
      endedAt: null,
      abandoned: false,
      players,
      ...(expected.length > 0 && { expected }),
      ...contest,
      ...(ownCopies && { copies: players.map(() => copyOf(contest, startsAt)) }),
      held: [],
      lastSet: null,
    },
  });
  draft.events.push({ type: 'countdown' });
  return undefined;
}

/** Takes an active player out of the running game. The score stays on the board, and a result that is complete stands. */
export function leaveGame(draft: Draft, player: Player): void {
  if (hasFinished(draft.table.game, player.id))
    return void draft.events.push({ type: 'watching', player: playerOf(player) });
  const players = draft.table.game!.players.map((each) => (each.id === player.id ? { ...each, left: true } : each));
  changeGame(draft, { players });
  draft.events.push({ type: 'left-game', player: playerOf(player) });
}

/** When the time of a running game is up, and no claim that was made before that can still be on its way. */
function timeUpAt({ seats }: Table, game: Game): number {
  if (limitOf(game) === Infinity) return Infinity;
  return game.startsAt + limitOf(game) + Math.max(0, ...seats.filter(isPresent).map(({ allowance }) => allowance));
}

/** With own copies, nobody waits for a computer to finish, nor long for someone who is away. */
function playedOutAt(table: Table, game: Game): number {
  if (!game.copies) return isOver(game) ? -Infinity : Infinity;
  const people = game.players.flatMap(({ id, computer, left }, at) =>
    computer || left ? [] : { id, ...game.copies![at]! },
  );
  const busy = people.filter(({ finishedAt }) => finishedAt === null);
  if (busy.length === people.length) return Infinity;
  return Math.max(...busy.map(({ id }) => (seatOf(table, id)?.awaySince ?? Infinity) + AWAY_GRACE_MS));
}

/** When the game that is being played ends, if nothing more happens. */
export function endsAt(table: Table): number {
  const { game } = table;
  return game?.phase === 'playing' ? Math.min(timeUpAt(table, game), playedOutAt(table, game)) : Infinity;
}

function addPlayer(draft: Draft, seat: Seat): void {
  const { table, now, rules } = draft;
  const game = table.game!;
  const { players, copies } = game;
  const dealt: Contest = 'race' in game ? { race: game.race } : { standard: game.standard };
  const player = { ...playerOf(seat), left: false };
  if (!copies) return changeGame(draft, { players: [...players, player], ...withPlayer(dealt) });
  // A latecomer may have watched a neighbor play these cards.
  const late = game.phase === 'playing';
  const cards = late ? disguised(dealt, deckOf(table.options.variant), rules.random) : dealt;
  const startsAt = limitOf(game) < Infinity ? game.startsAt : Math.max(game.startsAt, now);
  changeGame(draft, { players: [...players, { ...player, late }], copies: [...copies, copyOf(cards, startsAt)] });
}

/** Deals in a waiting player who is expected, or is a latecomer. Each name gets one try at a game. */
function dealIn(draft: Draft, seat: Seat): void {
  const { table } = draft;
  const { players, expected = [] } = table.game!;
  const isExpected = expected.includes(seat.id);
  if (!(isExpected || table.options.latecomers) || (seat.heldUntil !== null && skipsAway(table))) return;
  const earlier = players.find(({ id }) => id === seat.id);
  if (earlier) {
    if (!isExpected) return;
    changeGame(draft, { players: players.map((each) => (each === earlier ? { ...each, left: false } : each)) });
  } else {
    const key = nameKey(seat.name);
    // Those who have left stay among the players, so coming and going must not make the list grow without end.
    const hasRoom = players.length < 2 * draft.rules.seatsPerTable;
    if (!hasRoom || players.some(({ name, computer }) => !computer && nameKey(name) === key)) return;
    addPlayer(draft, seat);
  }
  if (isExpected) changeGame(draft, { expected: expected.filter((id) => id !== seat.id) });
  changeSeat(draft, seat.id, { role: 'active' });
  draft.events.push({ type: 'joined-game', player: playerOf(seat) });
}

/** A win is counted where one player has beaten others, and they may know it. */
function countResult(draft: Draft): void {
  const { table, now } = draft;
  const standings = resultOf(table, table.game!, now).players;
  const winner = winnerOf(standings);
  learnFrom(draft, standings);
  if (!winner || table.options.ownResults) return;
  const present = new Set([...table.seats, ...standings].map(({ id }) => id));
  const kept = Object.entries(table.wins ?? {}).filter(([id]) => present.has(id));
  changeTable(draft, { wins: { ...Object.fromEntries(kept), [winner.id]: winner.wins! + 1 } });
}

/** A game that has not begun is called off, and has no results. */
export function endGame(draft: Draft, abandoned = false): void {
  const game = runningGame(draft.table);
  if (!game) return;
  changeRoles(draft, 'active', 'waiting');
  if (game.phase === 'countdown') {
    changeTable(draft, { game: null });
    draft.events.push(abandoned ? { type: 'cancelled' } : { type: 'cancelled', byHost: true });
    return;
  }
  const endedAt = Math.min(Math.max(draft.now, game.startsAt), game.startsAt + limitOf(game));
  const stop = (contest: Contest): Contest => stopped(contest, endedAt - game.startsAt);
  const copies = game.copies?.map((copy) => ({ ...copy, contest: stop(copy.contest) }));
  const isGone = (id: string): boolean =>
    typeof seatOf(draft.table, id)?.heldUntil === 'number' && !hasFinished(game, id);
  const players = game.players.map((each) => (copies && isGone(each.id) ? { ...each, left: true } : each));
  changeGame(draft, { phase: 'ended', endedAt, abandoned, players, ...(copies ? { copies } : stop(game)) });
  if (!abandoned) countResult(draft);
  draft.events.push({ type: 'ended' });
}

/** Moves the game to the phase that the time and its players call for. */
export function advanceGame(draft: Draft): void {
  const game = runningGame(draft.table);
  if (!game) return;
  if (draft.now >= endsAt(draft.table)) return endGame(draft);
  if (game.players.every(({ left, computer }) => left || computer)) return endGame(draft, true);
  for (const seat of draft.table.seats) if (seat.role === 'waiting') dealIn(draft, seat);
  if (game.phase === 'countdown' && draft.now >= game.startsAt) {
    changeGame(draft, { phase: 'playing' });
    draft.events.push({ type: 'started' });
  }
}
