// A game from its countdown to its end.
import { standardRules } from '../standard.js';
import type { Player, RefusalCode, Role } from './protocol.js';
import {
  changeGame,
  changeTable,
  playerOf,
  readyCount,
  runningGame,
  variantOf,
  type Seat,
  type Draft,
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
  const players = table.seats
    .filter(({ role }) => role === 'waiting')
    .map(({ id, name }) => ({ id, name, left: false }));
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
      standard: standardRules(variantOf(table)).deal(rules.random, { ...table.options, players: players.length }),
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

/** Moves the game to the phase that the time and its players call for. */
export function advanceGame(draft: Draft): void {
  const game = runningGame(draft.table);
  if (!game) return;
  const deserted = game.players.every(({ left }) => left);
  if (game.phase === 'countdown' && deserted) {
    changeTable(draft, { game: null });
    draft.events.push({ type: 'cancelled' });
  } else if (game.phase === 'countdown' && draft.now >= game.startsAt) {
    changeGame(draft, { phase: 'playing' });
    draft.events.push({ type: 'started' });
  } else if (game.standard.ended || deserted) {
    const standard = { ...game.standard, ended: true };
    changeGame(draft, { phase: 'ended', endedAt: draft.now, abandoned: !game.standard.ended, standard });
    changeRoles(draft, 'active', 'waiting');
    draft.events.push({ type: 'ended' });
  }
}
