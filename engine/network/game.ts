// A game from its countdown to its end.
import { newStandard } from '../standard.js';
import type { Player, RefusalCode, Role } from './protocol.js';
import { changeGame, changeTable, playerOf, readyCount, runningGame, type Seat, type Turn } from './state.js';

function changeRoles(turn: Turn, from: Role, to: Role): void {
  changeTable(turn, { seats: turn.table.seats.map((seat) => (seat.role === from ? { ...seat, role: to } : seat)) });
}

export function startGame(turn: Turn, starter: Seat): RefusalCode | undefined {
  const { table, rules } = turn;
  if (runningGame(table)) return 'game-running';
  if (starter.role !== 'waiting') return 'not-waiting';
  if (readyCount(table) < table.options.enough) return 'not-enough-players';
  const players = table.seats
    .filter(({ role }) => role === 'waiting')
    .map(({ id, name }) => ({ id, name, left: false }));
  const gamesStarted = table.gamesStarted + 1;
  changeRoles(turn, 'waiting', 'active');
  changeTable(turn, {
    gamesStarted,
    game: {
      id: `${table.id}.${gamesStarted}`,
      phase: 'countdown',
      startsAt: turn.now + rules.countdownMs,
      endedAt: null,
      abandoned: false,
      players,
      standard: newStandard(rules.random, { lastCard: table.options.lastCard, players: players.length }),
      held: [],
      lastSet: null,
    },
  });
  turn.events.push({ type: 'countdown' });
  return undefined;
}

/** Takes an active player out of the running game. The score stays on the board. */
export function leaveGame(turn: Turn, player: Player): void {
  const players = turn.table.game!.players.map((each) => (each.id === player.id ? { ...each, left: true } : each));
  changeGame(turn, { players });
  turn.events.push({ type: 'left-game', player: playerOf(player) });
}

/** Moves the game to the phase that the time and its players call for. */
export function advanceGame(turn: Turn): void {
  const game = runningGame(turn.table);
  if (!game) return;
  const deserted = game.players.every(({ left }) => left);
  if (game.phase === 'countdown' && deserted) {
    changeTable(turn, { game: null });
    turn.events.push({ type: 'cancelled' });
  } else if (game.phase === 'countdown' && turn.now >= game.startsAt) {
    changeGame(turn, { phase: 'playing' });
    turn.events.push({ type: 'started' });
  } else if (game.standard.ended || deserted) {
    const standard = { ...game.standard, ended: true };
    changeGame(turn, { phase: 'ended', endedAt: turn.now, abandoned: !game.standard.ended, standard });
    changeRoles(turn, 'active', 'waiting');
    turn.events.push({ type: 'ended' });
  }
}
