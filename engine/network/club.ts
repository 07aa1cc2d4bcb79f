// What members, and whoever runs the server, do to a club.
import type { ClubRequest } from './club-protocol.js';
import { cleanText, isNameWithin, LIMITS, nameKey } from './limits.js';
import { newMember, strikeOff } from './members.js';
import { othersNames, setName } from './names.js';
import type { PlayerId, RefusalCode, TableId } from './protocol.js';
import { unseat } from './seats.js';
import { changeClub, changeTable, isClass, memberOf, playerOf, seatOf } from './state.js';
import type { Draft, Seat, Table } from './state.js';

/** The table as a club, whose members are those who sit there. No lobby lists it. */
export function asClub(table: Table, timeZone?: string): Table {
  const members = table.seats.map((seat, at) => newMember(table, seat, at + 1));
  const club = { invite: table.id, locked: false, members, lastNumber: members.length, timeZone };
  return { ...table, options: { ...table.options, listed: false }, club };
}

/** Sends everyone away, and has the table deleted. A running game gets no result. */
export function close(draft: Draft): void {
  for (const seat of draft.table.seats) unseat(draft, seat, 'closed');
  changeTable(draft, { club: undefined, game: null, closesAt: draft.now });
  draft.events.push({ type: 'club' });
}

function handOver(draft: Draft, player: PlayerId): RefusalCode | undefined {
  const heir = memberOf(draft.table, player);
  if (!heir) return 'no-such-player';
  changeTable(draft, { host: heir.id });
  draft.events.push({ type: 'host', player: playerOf(heir) }, { type: 'club' });
  return undefined;
}

function rename(draft: Draft, typed: string, player?: PlayerId): RefusalCode | undefined {
  const { table } = draft;
  const name = cleanText(typed);
  if (player === undefined) {
    if (!isNameWithin(name, LIMITS.tableName)) return 'bad-table-name';
    changeTable(draft, { options: { ...table.options, name } });
    draft.events.push({ type: 'club' });
    return undefined;
  }
  if (!memberOf(table, player)) return 'no-such-player';
  if (!isNameWithin(name, LIMITS.name)) return 'bad-name';
  if (othersNames(table, player).has(nameKey(name))) return 'name-in-club';
  return void setName(draft, player, name);
}

/** Leaves nothing of a player at a table. A club passes to its longest member, but a class ends with its teacher. */
export function erase(draft: Draft, player: PlayerId): void {
  const seat = seatOf(draft.table, player);
  if (seat) unseat(draft, seat, 'closed');
  strikeOff(draft, player, true);
  const { table } = draft;
  const heir = !isClass(table) && table.club?.members[0];
  changeTable(draft, {
    removed: table.removed.filter((id) => id !== player),
    removedNames: table.removedNames.filter((_, at) => table.removed[at] !== player),
  });
  draft.events.push({ type: 'configured' });
  if (table.host !== player) return;
  if (heir) handOver(draft, heir.id);
  else close(draft);
}

/** `invite` is a fresh one, for `renew-link`. */
export function applyToClub(draft: Draft, seat: Seat, request: ClubRequest, invite?: TableId): RefusalCode | undefined {
  const { club, host } = draft.table;
  const isOwners = request.type !== 'share' && request.type !== 'leave-club';
  if (!club && request.type !== 'keep') return 'no-club';
  if (isOwners && seat.id !== host) return 'not-host';
  switch (request.type) {
    case 'keep':
      if (!club) draft.table = asClub(draft.table, request.timeZone);
      return void draft.events.push({ type: 'club' });
    case 'lock':
      return void changeClub(draft, { locked: request.on });
    case 'renew-link':
      return void changeClub(draft, { invite });
    case 'share': {
      const members = club!.members.map((each) => (each.id === seat.id ? { ...each, shares: request.on } : each));
      return void changeClub(draft, { members });
    }
    case 'rename':
      return rename(draft, request.name, request.player);
    case 'hand-over':
      return handOver(draft, request.player);
    case 'delete-club':
      return void close(draft);
    case 'leave-club':
      if (seat.id === host) return 'is-owner';
      unseat(draft, seat, 'quit');
      return void strikeOff(draft, seat.id, request.erase);
  }
}
