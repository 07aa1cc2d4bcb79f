// Sitting down, dropping out, coming back and leaving.
import { leaveGame } from './game.js';
import { nameKey, NO_NAME } from './limits.js';
import { enrol, isInvited, strikeOff } from './members.js';
import { nameAt } from './names.js';
import type { Departure, Player, PlayerId, RefusalCode, TableId } from './protocol.js';
import {
  changeGame,
  changeSeat,
  changeTable,
  computersOf,
  type Draft,
  keepsHost,
  memberOf,
  playerOf,
  roleOfComputer,
  runningGame,
  type Seat,
  seatOf,
} from './state.js';

/** A table whose last player only dropped out stays this long, so that invitations already sent still work. */
export const LINGER_MS = 30 * 60_000;

const REMOVALS_KEPT = 100;

/** `invite` is the id that the player's link or code stands for. */
export function sit(
  draft: Draft,
  player: Player,
  connection: Pick<Seat, 'allowance' | 'lacks' | 'network'>,
  invite?: TableId,
): RefusalCode | undefined {
  const { table } = draft;
  if (seatOf(table, player.id)) return undefined;
  if (!isInvited(table, player.id, invite)) return 'no-such-table';
  const host = table.host ?? player.id;
  const isMember = !!memberOf(table, player.id);
  const isBarred = table.removed.includes(player.id) || table.removedNames.map(nameKey).includes(nameKey(player.name));
  if (isBarred && !isMember) return 'removed';
  // A host who has kept the table without a seat always gets back in.
  if (table.seats.length >= draft.rules.seatsPerTable && player.id !== host) return 'table-full';
  const refusal = table.club && !isMember && enrol(draft, player);
  if (refusal) return refusal;
  const waits = table.options.autoWait && !(table.options.hostRuns && player.id === host);
  const seat: Seat = {
    id: player.id,
    name: memberOf(draft.table, player.id)?.name ?? nameAt(draft, player),
    role: waits ? 'waiting' : 'watching',
    heldUntil: null,
    ...connection,
    answered: [],
  };
  changeTable(draft, { seats: [...table.seats, seat], host, closesAt: null });
  // A club has its last game among the past ones, and begins each meeting afresh.
  if (table.club && table.seats.length === 0) changeTable(draft, { game: null });
  draft.events.push({ type: 'joined', player: playerOf(seat) });
  return undefined;
}

export function setAway(draft: Draft, seat: Seat, away: boolean): void {
  if (away === (seat.heldUntil !== null)) return;
  changeSeat(draft, seat.id, {
    heldUntil: away ? draft.now + draft.rules.seatHoldMs : null,
    awaySince: away ? draft.now : undefined,
  });
  draft.events.push({ type: away ? 'away' : 'back', player: playerOf(seat) });
}

export function unseat(draft: Draft, seat: Seat, cause: Departure): void {
  if (seat.role === 'active') leaveGame(draft, seat);
  const seats = draft.table.seats.filter(({ id }) => id !== seat.id);
  changeTable(draft, { seats });
  draft.events.push({ type: 'unseated', player: playerOf(seat), cause });
  const heir = seats.find(({ heldUntil }) => heldUntil === null) ?? seats[0];
  if (!heir && !draft.table.club) changeTable(draft, { closesAt: draft.now + (cause === 'expired' ? LINGER_MS : 0) });
  if (draft.table.host !== seat.id || keepsHost(draft.table)) return;
  changeTable(draft, { host: heir?.id ?? null });
  if (heir) draft.events.push({ type: 'host', player: playerOf(heir) });
}

function removeComputer(draft: Draft, computer: Player): undefined {
  if (roleOfComputer(draft.table, computer) === 'active') leaveGame(draft, computer);
  changeTable(draft, { computers: computersOf(draft.table).filter(({ id }) => id !== computer.id) });
  draft.events.push({ type: 'unseated', player: playerOf(computer), cause: 'removed' });
}

/** Takes away a seat, a membership or both. With `erase` the name is not kept, so only the id is barred. */
export function remove(draft: Draft, host: Seat, player: PlayerId, erase = false): RefusalCode | undefined {
  const computer = computersOf(draft.table).find(({ id }) => id === player);
  if (computer) return removeComputer(draft, computer);
  const seat = seatOf(draft.table, player);
  const person = seat ?? memberOf(draft.table, player);
  if (!person || player === host.id) return 'no-such-player';
  if (seat) unseat(draft, seat, 'removed');
  strikeOff(draft, player, erase);
  changeTable(draft, {
    removed: [...draft.table.removed, player].slice(-REMOVALS_KEPT),
    removedNames: [...draft.table.removedNames, erase ? NO_NAME : person.name].slice(-REMOVALS_KEPT),
  });
  return undefined;
}

/** Lifts a removal. Where latecomers are dealt in, the player can also go on with the running game. */
export function readmit(draft: Draft, id: PlayerId): RefusalCode | undefined {
  const { removed, removedNames } = draft.table;
  const at = removed.indexOf(id);
  if (at < 0) return 'no-such-player';
  changeTable(draft, { removed: removed.toSpliced(at, 1), removedNames: removedNames.toSpliced(at, 1) });
  const game = draft.table.options.latecomers && runningGame(draft.table);
  if (game) changeGame(draft, { expected: [...(game.expected ?? []), id] });
  draft.events.push({ type: 'readmitted', player: { id, name: removedNames[at] ?? '' } });
  return undefined;
}

export function expireSeats(draft: Draft): void {
  for (const seat of draft.table.seats) {
    if (seat.heldUntil !== null && seat.heldUntil <= draft.now) unseat(draft, seat, 'expired');
  }
}
