// Practice: five tables of Classic, each solved by one set. They are those that got away, in disguise, or else hard ones.
import { CLASSIC_DECK, type Attribute, type Handle, type Triple } from './cards.js';
import { shuffledDeck } from './classic-cards.js';
import { swappedFaces } from './disguise.js';
import { nextHint } from './hint.js';
import { kindOf } from './kinds.js';
import { idOfTable } from './missed.js';
import { isTriple, type Step } from './move.js';
import { shuffle, type Random } from './random.js';
import { explain } from './findings.js';
import { findSet, isSet, thirdCard } from './sets.js';
import type { Cards } from './variant.js';
import type { WeakSpot } from './weak-spot.js';

export const ROUND_TABLES = 5;
const TABLE_CARDS = 12;
/** Of so many tables, the one with the most near misses is dealt. */
const DRAFTS = 8;

/** Other faces in other places. The same kinds of set lie there afterwards. */
export const disguise = (layout: Cards, random: Random): Cards =>
  shuffle(layout.map(swappedFaces(CLASSIC_DECK, random)), random);

function withOneSet({ kind }: WeakSpot, random: Random): Cards {
  const [first, ...others] = shuffledDeck(random) as [number, ...number[]];
  const setWith = (card: number): Triple => [first, card, thirdCard(first, card)];
  const layout = [...setWith(others.find((card) => kindOf(setWith(card)) === kind)!)];
  for (const card of others) {
    const isHarmless = layout.every((other) => other !== card && !layout.includes(thirdCard(card, other)));
    if (isHarmless && layout.length < TABLE_CARDS) layout.push(card);
  }
  return layout.length === TABLE_CARDS ? shuffle(layout, random) : withOneSet({ kind }, random);
}

/** How many triples fail in `attribute` alone. */
export function nearMissesIn(layout: Cards, attribute: Attribute): number {
  const triples = layout.flatMap((a, i) =>
    layout.slice(0, i).flatMap((b, j) => layout.slice(0, j).map((c): Triple => [a, b, c])),
  );
  return triples.filter((triple) => kindOf(triple) === attribute).length;
}

/** Twelve cards with one set, of the weak kind, among many near misses in the weak attribute. */
export function hardTable(spot: WeakSpot, random: Random): Cards {
  const { attribute } = spot;
  if (!attribute) return withOneSet(spot, random);
  const drafts = Array.from({ length: DRAFTS }, () => withOneSet(spot, random));
  const misses = drafts.map((layout) => nearMissesIn(layout, attribute));
  return drafts[misses.indexOf(Math.max(...misses))]!;
}

export interface PracticeTable {
  readonly layout: Cards;
  /** The id of the table that this one disguises. */
  readonly of?: string;
}

export interface PracticeState {
  readonly tables: readonly PracticeTable[];
  readonly solved: number;
  /** Whether a hint has named an attribute of the present table's set. */
  readonly hasClue: boolean;
  readonly marked: Cards;
}

/** The first of the tables that are `due`, and hard ones to fill the round. */
export function newPractice(random: Random, due: readonly Cards[], spot: WeakSpot): PracticeState {
  const tables = Array.from({ length: ROUND_TABLES }, (_, at): PracticeTable => {
    const layout = due[at];
    return layout ? { layout: disguise(layout, random), of: idOfTable(layout) } : { layout: hardTable(spot, random) };
  });
  return { tables, solved: 0, hasClue: false, marked: [] };
}

/** After the round, the last table stays. */
export const tableOnShow = ({ tables, solved }: PracticeState): PracticeTable => tables[solved] ?? tables.at(-1)!;

export type PracticeMove =
  { readonly type: 'claim'; readonly cards: Cards } | { readonly type: 'hint'; readonly selected: readonly Handle[] };

export type PracticeOutcome =
  | { readonly type: 'set' | 'not-set'; readonly cards: Cards }
  | { readonly type: 'clue'; readonly attribute: Attribute; readonly isSame: boolean }
  | { readonly type: 'hint'; readonly marked?: Cards }
  | { readonly type: 'refused' };

function hint(state: PracticeState, selected: readonly Handle[]): Step<PracticeState, PracticeOutcome> {
  const set = findSet(tableOnShow(state).layout)!;
  if (state.hasClue) {
    const marked = nextHint([set], selected, state.marked);
    return { state: { ...state, marked: marked ?? state.marked }, outcome: { type: 'hint', marked } };
  }
  // What the three cards share narrows the search the most.
  const findings = explain(set);
  const { attribute, verdict } = findings.find((finding) => finding.verdict === 'same') ?? findings[0]!;
  return { state: { ...state, hasClue: true }, outcome: { type: 'clue', attribute, isSame: verdict === 'same' } };
}

export function reducePractice(state: PracticeState, move: PracticeMove): Step<PracticeState, PracticeOutcome> {
  const layout = state.tables[state.solved]?.layout;
  if (layout && move.type === 'hint') return hint(state, move.selected);
  const cards = move.type === 'claim' ? move.cards : [];
  if (!isTriple(cards) || !cards.every((card) => layout?.includes(card)))
    return { state, outcome: { type: 'refused' } };
  if (!isSet(cards)) return { state, outcome: { type: 'not-set', cards } };
  return { state: { ...state, solved: state.solved + 1, hasClue: false, marked: [] }, outcome: { type: 'set', cards } };
}
