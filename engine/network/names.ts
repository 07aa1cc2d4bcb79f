// What people are called at a table. No two have one name there.
import { LIMITS, nameKey } from './limits.js';
import type { Player, PlayerId } from './protocol.js';
import { changeClub, changeGame, changeSeat, memberOf, type Draft, type Table } from './state.js';
import { isSuggested, suggestedName } from './suggested-names.js';

/** The keys of the names that a player cannot have. */
export function othersNames({ seats, club }: Table, player: PlayerId): Set<string> {
  const others = [...seats, ...(club?.members ?? [])].filter(({ id }) => id !== player);
  return new Set(others.map(({ name }) => nameKey(name)));
}

/** The player's own name, unless it is taken here or the table allows only suggested ones. */
export function nameAt({ table, rules }: Draft, { id, name }: Player): string {
  const language = id !== (table.host ?? id) && table.options.suggestedNames;
  const taken = othersNames(table, id);
  const another = (count: number): string =>
    language ? suggestedName(language, rules.random) : `${[...name].slice(0, LIMITS.name - 5).join('')} ${count}`;
  let given = language && !isSuggested(name) ? another(1) : name;
  for (let count = 2; taken.has(nameKey(given)); count++) given = another(count);
  return given;
}

/** Changes a name wherever the table has it. */
export function setName(draft: Draft, player: PlayerId, name: string): void {
  const { club, game } = draft.table;
  const member = memberOf(draft.table, player);
  changeSeat(draft, player, { name });
  if (game) changeGame(draft, { players: game.players.map((each) => (each.id === player ? { ...each, name } : each)) });
  if (!member) return;
  const renamed = { ...member, name, typed: member.typed ?? member.name };
  changeClub(draft, { members: club!.members.map((each) => (each === member ? renamed : each)) });
}

/** Gives a suggested name to everyone but the host who has another. */
export function suggestNames(draft: Draft): void {
  for (const person of draft.table.club?.members ?? draft.table.seats) {
    if (person.id !== draft.table.host && !isSuggested(person.name)) setName(draft, person.id, nameAt(draft, person));
  }
}
