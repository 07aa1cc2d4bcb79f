// A game from its countdown to its end.
import { learnFrom } from './computers.js';
import { dealContest, isOver, limitOf, stopped, withPlayer, type Contest } from './contest.js';
import type { Player, RefusalCode, Role } from './protocol.js';
import { standingsOf } from './standings.js';
import {
  changeGame,
  changeSeat,
  changeTable,
  computersOf,
  hasFinished,
  isPresent,
  playerOf,
  readyCount,
  runningGame,
  variantOf,
  type Copy,
  type Game,
  type Seat,
  type Draft,
  type Table,
} from './state.js';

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
  const people = table.seats.filter(({ role }) => role === 'waiting');
  if (people.length === 0 || readyCount(table) < enough) return 'not-enough-players';
  const players = [...people, ...computersOf(table)].map((player) => ({ ...playerOf(player), left: false }));
  const gamesStarted = table.gamesStarted + 1;
  const startsAt = draft.now + rules.countdownMs;
  const contest = dealContest(variantOf(table), table.options, ownCopies ? 1 : players.length, rules.random);
  changeRoles(draft, 'waiting', 'active');
  changeTable(draft, {
    gamesStarted,
    game: {
      id: `${table.id}.${gamesStarted}`,
      phase: 'countdown',
      startsAt,
      endedAt: null,
      abandoned: false,
      players,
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
  if (hasFinished(draft.table.game, player.id)) return;
  const players = draft.table.game!.players.map((each) => (each.id === player.id ? { ...each, left: true } : each));
  changeGame(draft, { players });
  draft.events.push({ type: 'left-game', player: playerOf(player) });
}

/** When the time of a running game is up, and no claim that was made before that can still be on its way. */
export function timeUpAt({ game, seats }: Table): number {
  if (game?.phase !== 'playing' || limitOf(game) === Infinity) return Infinity;
  return game.startsAt + limitOf(game) + Math.max(0, ...seats.filter(isPresent).map(({ allowance }) => allowance));
}

/** Deals in whoever waits and has not been in this game before. */
function admitLatecomers(draft: Draft): void {
  for (const seat of draft.table.seats) {
    const game = draft.table.game!;
    const { players, copies } = game;
    // Those who have left stay among the players, so coming and going must not make the list grow without end.
    const hasRoom = players.length < 2 * draft.rules.seatsPerTable;
    if (seat.role !== 'waiting' || !hasRoom || players.some(({ id }) => id === seat.id)) continue;
    const dealt: Contest = 'race' in game ? { race: game.race } : { standard: game.standard };
    const startsAt = limitOf(game) < Infinity ? game.startsAt : Math.max(game.startsAt, draft.now);
    changeGame(draft, {
      players: [...players, { ...playerOf(seat), left: false }],
      ...(copies ? { copies: [...copies, copyOf(dealt, startsAt)] } : withPlayer(dealt)),
    });
    changeSeat(draft, seat.id, { role: 'active' });
    draft.events.push({ type: 'joined-game', player: playerOf(seat) });
  }
}

/** A win is counted where one player has beaten others, and they may know it. */
function countResult(draft: Draft): void {
  const { table, now } = draft;
  const standings = standingsOf(table, table.game!, now);
  const [winner, equal] = standings.filter(({ rank }) => rank === 1);
  learnFrom(draft, standings);
  if (equal || standings.length < 2 || table.options.ownResults) return;
  const present = new Set([...table.seats, ...standings].map(({ id }) => id));
  const kept = Object.entries(table.wins ?? {}).filter(([id]) => present.has(id));
  changeTable(draft, { wins: { ...Object.fromEntries(kept), [winner!.id]: winner!.wins! + 1 } });
}

/** A game that has not begun is called off, and has no results. */
export function endGame(draft: Draft, abandoned = false): void {
  const game = runningGame(draft.table);
  if (!game) return;
  changeRoles(draft, 'active', 'waiting');
  if (game.phase === 'countdown') {
    changeTable(draft, { game: null });
    draft.events.push({ type: 'cancelled' });
    return;
  }
  const endedAt = Math.min(Math.max(draft.now, game.startsAt), game.startsAt + limitOf(game));
  const stop = (contest: Contest): Contest => stopped(contest, endedAt - game.startsAt);
  const copies = game.copies?.map((copy) => ({ ...copy, contest: stop(copy.contest) }));
  changeGame(draft, { phase: 'ended', endedAt, abandoned, ...(copies ? { copies } : stop(game)) });
  if (!abandoned) countResult(draft);
  draft.events.push({ type: 'ended' });
}

/** With own copies, nobody waits for a computer to finish. */
function isPlayedOut(game: Game): boolean {
  if (!game.copies) return isOver(game);
  const people = game.copies.filter((_, index) => !game.players[index]!.computer && !game.players[index]!.left);
  return people.length > 0 && people.every(({ finishedAt }) => finishedAt !== null);
}

/** Moves the game to the phase that the time and its players call for. */
export function advanceGame(draft: Draft): void {
  const game = runningGame(draft.table);
  if (!game) return;
  if (isPlayedOut(game) || draft.now >= timeUpAt(draft.table)) return endGame(draft);
  if (game.players.every(({ left, computer }) => left || computer)) return endGame(draft, true);
  if (draft.table.options.latecomers) admitLatecomers(draft);
  if (game.phase === 'countdown' && draft.now >= game.startsAt) {
    changeGame(draft, { phase: 'playing' });
    draft.events.push({ type: 'started' });
  }
}
