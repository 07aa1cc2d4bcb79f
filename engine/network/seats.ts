// Sitting down, dropping out, coming back and leaving.
import { leaveGame } from './game.js';
import { nameKey } from './limits.js';
import type { Departure, Player, PlayerId, RefusalCode } from './protocol.js';
import {
  changeSeat,
  changeTable,
  computersOf,
  keepsHost,
  playerOf,
  roleOfComputer,
  seatOf,
  type Seat,
  type Draft,
} from './state.js';

/** A table whose last player only dropped out stays this long, so that invitations already sent still work. */
export const LINGER_MS = 30 * 60_000;

const REMOVALS_KEPT = 100;

export function sit(
  draft: Draft,
  player: Player,
  connection: Pick<Seat, 'allowance' | 'features'>,
): RefusalCode | undefined {
  const { table } = draft;
  if (seatOf(table, player.id)) return undefined;
  const host = table.host ?? player.id;
  const isBarred = table.removed.includes(player.id) || table.removedNames.map(nameKey).includes(nameKey(player.name));
  if (isBarred) return 'removed';
  // A host who has kept the table without a seat always gets back in.
  if (table.seats.length >= draft.rules.seatsPerTable && player.id !== host) return 'table-full';
  const waits = table.options.autoWait && !(table.options.hostRuns && player.id === host);
  const seat: Seat = {
    ...playerOf(player),
    role: waits ? 'waiting' : 'watching',
    heldUntil: null,
    ...connection,
    answered: [],
  };
  changeTable(draft, { seats: [...table.seats, seat], host, closesAt: null });
  draft.events.push({ type: 'joined', player: playerOf(player) });
  return undefined;
}

export function setAway(draft: Draft, seat: Seat, away: boolean): void {
  if (away === (seat.heldUntil !== null)) return;
  changeSeat(draft, seat.id, { heldUntil: away ? draft.now + draft.rules.seatHoldMs : null });
  draft.events.push({ type: away ? 'away' : 'back', player: playerOf(seat) });
}

export function unseat(draft: Draft, seat: Seat, cause: Departure): void {
  if (seat.role === 'active') leaveGame(draft, seat);
  const seats = draft.table.seats.filter(({ id }) => id !== seat.id);
  changeTable(draft, { seats });
  draft.events.push({ type: 'unseated', player: playerOf(seat), cause });
  const heir = seats.find(({ heldUntil }) => heldUntil === null) ?? seats[0];
  if (!heir) changeTable(draft, { closesAt: draft.now + (cause === 'expired' ? LINGER_MS : 0) });
  if (draft.table.host !== seat.id || keepsHost(draft.table)) return;
  changeTable(draft, { host: heir?.id ?? null });
  if (heir) draft.events.push({ type: 'host', player: playerOf(heir) });
}

function removeComputer(draft: Draft, computer: Player): undefined {
  if (roleOfComputer(draft.table, computer) === 'active') leaveGame(draft, computer);
  changeTable(draft, { computers: computersOf(draft.table).filter(({ id }) => id !== computer.id) });
  draft.events.push({ type: 'unseated', player: playerOf(computer), cause: 'removed' });
}

export function remove(draft: Draft, host: Seat, player: PlayerId): RefusalCode | undefined {
  const computer = computersOf(draft.table).find(({ id }) => id === player);
  if (computer) return removeComputer(draft, computer);
  const seat = seatOf(draft.table, player);
  if (!seat || player === host.id) return 'no-such-player';
  unseat(draft, seat, 'removed');
  changeTable(draft, {
    removed: [...draft.table.removed, player].slice(-REMOVALS_KEPT),
    removedNames: [...draft.table.removedNames, seat.name].slice(-REMOVALS_KEPT),
  });
  return undefined;
}

/** Lifts a removal. */
export function readmit(draft: Draft, id: PlayerId): RefusalCode | undefined {
  const { removed, removedNames } = draft.table;
  const at = removed.indexOf(id);
  if (at < 0) return 'no-such-player';
  changeTable(draft, { removed: removed.toSpliced(at, 1), removedNames: removedNames.toSpliced(at, 1) });
  draft.events.push({ type: 'readmitted', player: { id, name: removedNames[at] ?? '' } });
  return undefined;
}

export function expireSeats(draft: Draft): void {
  for (const seat of draft.table.seats) {
    if (seat.heldUntil !== null && seat.heldUntil <= draft.now) unseat(draft, seat, 'expired');
  }
}
