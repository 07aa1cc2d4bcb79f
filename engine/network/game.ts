// A game from its countdown to its end.
import { learnFrom } from './computers.js';
import { dealContest, isOver, limitOf, stopped } from './contest.js';
import type { Player, RefusalCode, Role } from './protocol.js';
import {
  changeGame,
  changeTable,
  computersOf,
  isPresent,
  playerOf,
  readyCount,
  runningGame,
  variantOf,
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

export function startGame(draft: Draft, starter: Seat): RefusalCode | undefined {
  const { table, rules } = draft;
  if (runningGame(table)) return starter.role === 'waiting' ? callOff(draft) : 'game-running';
  if (starter.role !== 'waiting') return 'not-waiting';
  if (readyCount(table) < table.options.enough) return 'not-enough-players';
  const people = table.seats.filter(({ role }) => role === 'waiting');
  const players = [...people, ...computersOf(table)].map((player) => ({ ...playerOf(player), left: false }));
  const gamesStarted = table.gamesStarted + 1;
  changeRoles(draft, 'waiting', 'active');
  changeTable(draft, {
    gamesStarted,
    game: {
      id: `${table.id}.${gamesStarted}`,
      phase: 'countdown',
      startsAt: draft.now + rules.countdownMs,
      endedAt: null,
      abandoned: false,
      players,
      ...dealContest(variantOf(table), table.options, players.length, rules.random),
      held: [],
      lastSet: null,
    },
  });
  draft.events.push({ type: 'countdown' });
  return undefined;
}

/** Takes an active player out of the running game. The score stays on the board. */
export function leaveGame(draft: Draft, player: Player): void {
  const players = draft.table.game!.players.map((each) => (each.id === player.id ? { ...each, left: true } : each));
  changeGame(draft, { players });
  draft.events.push({ type: 'left-game', player: playerOf(player) });
}

/** When the time of a running game is up, and no claim that was made before that can still be on its way. */
export function timeUpAt({ game, seats }: Table): number {
  if (game?.phase !== 'playing' || limitOf(game) === Infinity) return Infinity;
  return game.startsAt + limitOf(game) + Math.max(0, ...seats.filter(isPresent).map(({ allowance }) => allowance));
}

/** Moves the game to the phase that the time and its players call for. */
export function advanceGame(draft: Draft): void {
  const game = runningGame(draft.table);
  if (!game) return;
  const deserted = game.players.every(({ left, computer }) => left || computer);
  const finished = isOver(game) || draft.now >= timeUpAt(draft.table);
  if (game.phase === 'countdown' && deserted) {
    changeTable(draft, { game: null });
    draft.events.push({ type: 'cancelled' });
  } else if (game.phase === 'countdown' && draft.now >= game.startsAt) {
    changeGame(draft, { phase: 'playing' });
    draft.events.push({ type: 'started' });
  } else if (finished || deserted) {
    const endedAt = Math.min(draft.now, game.startsAt + limitOf(game));
    changeGame(draft, { phase: 'ended', endedAt, abandoned: !finished, ...stopped(game, endedAt - game.startsAt) });
    if (finished) learnFrom(draft, game);
    changeRoles(draft, 'active', 'waiting');
    draft.events.push({ type: 'ended' });
  }
}
