import { ATTRIBUTES, type Attribute, type Triple } from './cards.js';
import { explain } from './findings.js';

/** Sets, by how many attributes differ. */
export const SET_KINDS = ['set-1', 'set-2', 'set-3', 'set-4'] as const;
export type SetKind = (typeof SET_KINDS)[number];

/** Non-sets, by the one attribute that breaks them, or `several`. */
export type MissKind = Attribute | 'several';

export type Kind = SetKind | MissKind;
export const KINDS: readonly Kind[] = [...SET_KINDS, ...ATTRIBUTES, 'several'];

export const isSetKind = (kind: Kind): kind is SetKind => kind.startsWith('set-');

/** In how many attributes the sets of a kind differ, and whether that is all of them. */
export const differingIn = (kind: SetKind): [count: number, isAll: boolean] => [
  SET_KINDS.indexOf(kind) + 1,
  kind === SET_KINDS.at(-1),
];

export function kindOf(cards: Triple): Kind {
  const findings = explain(cards);
  const broken = findings.filter(({ verdict }) => verdict === 'broken');
  if (broken.length > 0) return broken.length > 1 ? 'several' : broken[0]!.attribute;
  return SET_KINDS[findings.filter(({ verdict }) => verdict === 'different').length - 1]!;
}

/** A table with one entry for each of `kinds`. */
export function byKind<K extends Kind, T>(kinds: readonly K[], entry: (kind: K) => T): Record<K, T> {
  return Object.fromEntries(kinds.map((kind) => [kind, entry(kind)])) as Record<K, T>;
}
