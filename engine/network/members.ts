// Becoming a member of a club, and ceasing to be one.
import { nameKey, NO_NAME } from './limits.js';
import { nameAt, setName } from './names.js';
import type { Player, PlayerId, RefusalCode } from './protocol.js';
import { changeClub, isClass, memberOf, seatOf, type Draft, type Member, type Table } from './state.js';

/** A member can come by the table's id, and anyone else needs the club's present link. */
export const isInvited = (table: Table, player: PlayerId, invite = table.id): boolean =>
  !table.club || table.club.invite === invite || !!memberOf(table, player);

/** Those who joined it as a class. A club that takes on a class's options does not make pupils of its members. */
export const pupilsOf = (table: Table): Member[] =>
  isClass(table) ? table.club!.members.filter(({ id, isPupil }) => isPupil && id !== table.host) : [];

/** The pupil whom a name stands for. Pupils share devices and have no passwords, so a class knows them by name too. */
export function pupilNamed(table: Table, name: string): Member | undefined {
  const key = nameKey(name);
  const pupils = pupilsOf(table);
  return pupils.find((each) => nameKey(each.name) === key) ?? pupils.find(({ typed = '' }) => nameKey(typed) === key);
}

export const newMember = (table: Table, { id, name }: Player, number: number): Member => ({
  id,
  name,
  number,
  ...(isClass(table) && id !== (table.host ?? id) && { isPupil: true }),
});

/** Makes a member of someone who has followed the link. */
export function enrol(draft: Draft, player: Player): RefusalCode | undefined {
  const { table, rules } = draft;
  const { members, locked, lastNumber } = table.club!;
  const earlier = pupilNamed(table, player.name);
  if (earlier && !seatOf(table, earlier.id)) {
    const successor = { ...earlier, id: player.id, shares: undefined };
    changeClub(draft, { members: members.map((each) => (each === earlier ? successor : each)) });
    return undefined;
  }
  if (locked) return 'club-locked';
  if (members.length >= rules.membersPerClub) return 'club-full';
  const name = nameAt(draft, player);
  const member = {
    ...newMember(table, { id: player.id, name }, lastNumber + 1),
    ...(name !== player.name && { typed: player.name }),
  };
  changeClub(draft, { members: [...members, member], lastNumber: member.number });
  return undefined;
}

/** With `erase`, the name goes too, from the table and from the club's games. */
export function strikeOff(draft: Draft, player: PlayerId, erase = false): void {
  const member = memberOf(draft.table, player);
  if (erase) setName(draft, player, NO_NAME);
  if (!member) return;
  if (erase) draft.erased.push(member);
  changeClub(draft, { members: draft.table.club!.members.filter(({ id }) => id !== player) });
}
