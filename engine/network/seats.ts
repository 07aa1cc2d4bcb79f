// Sitting down, dropping out, coming back and leaving.
import { leaveGame } from './game.js';
import { nameKey } from './limits.js';
import type { Departure, Player, PlayerId, RefusalCode } from './protocol.js';
import { changeSeat, changeTable, playerOf, seatOf, type Seat, type Turn } from './state.js';

/** A table whose last player only dropped out stays this long, so that invitations already sent still work. */
export const LINGER_MS = 30 * 60_000;

const REMOVALS_KEPT = 100;

export function sit(turn: Turn, player: Player, allowance: number): RefusalCode | undefined {
  const { table } = turn;
  if (seatOf(table, player.id)) return undefined;
  if (table.removed.includes(player.id) || table.removedNames.includes(nameKey(player.name))) return 'removed';
  if (table.seats.length >= turn.rules.seatsPerTable) return 'table-full';
  const seat: Seat = { ...playerOf(player), role: 'watching', heldUntil: null, allowance, answered: [] };
  changeTable(turn, { seats: [...table.seats, seat], host: table.host ?? player.id, closesAt: null });
  turn.events.push({ type: 'joined', player: playerOf(player) });
  return undefined;
}

export function setAway(turn: Turn, seat: Seat, away: boolean): void {
  if (away === (seat.heldUntil !== null)) return;
  changeSeat(turn, seat.id, { heldUntil: away ? turn.now + turn.rules.seatHoldMs : null });
  turn.events.push({ type: away ? 'away' : 'back', player: playerOf(seat) });
}

export function unseat(turn: Turn, seat: Seat, cause: Departure): void {
  if (seat.role === 'active') leaveGame(turn, seat);
  const seats = turn.table.seats.filter(({ id }) => id !== seat.id);
  changeTable(turn, { seats });
  turn.events.push({ type: 'unseated', player: playerOf(seat), cause });
  if (turn.table.host !== seat.id) return;
  const heir = seats.find(({ heldUntil }) => heldUntil === null) ?? seats[0];
  if (heir) {
    changeTable(turn, { host: heir.id });
    turn.events.push({ type: 'host', player: playerOf(heir) });
  } else {
    changeTable(turn, { host: null, closesAt: turn.now + (cause === 'expired' ? LINGER_MS : 0) });
  }
}

export function remove(turn: Turn, host: Seat, player: PlayerId): RefusalCode | undefined {
  if (turn.table.host !== host.id) return 'not-host';
  const seat = seatOf(turn.table, player);
  if (!seat || player === host.id) return 'no-such-player';
  unseat(turn, seat, 'removed');
  changeTable(turn, {
    removed: [...turn.table.removed, player].slice(-REMOVALS_KEPT),
    removedNames: [...turn.table.removedNames, nameKey(seat.name)].slice(-REMOVALS_KEPT),
  });
  return undefined;
}

export function expireSeats(turn: Turn): void {
  for (const seat of turn.table.seats) {
    if (seat.heldUntil !== null && seat.heldUntil <= turn.now) unseat(turn, seat, 'expired');
  }
}
