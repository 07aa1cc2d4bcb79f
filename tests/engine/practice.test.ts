import { expect, it } from 'vitest';
import { explain, findSet, findSets, kindOf, seededRandom, shuffledDeck } from '../../engine/index.js';
import { SET_KINDS } from '../../engine/kinds.js';
import { dueAmong, gotAway, hasLeft, idOfTable, isWithinPace, missed, practiced } from '../../engine/missed.js';
import { disguise, hardTable, nearMissesIn, newPractice, reducePractice } from '../../engine/practice.js';
import { weakSpotOf } from '../../engine/weak-spot.js';
import { cases } from '../support/scope.js';

const random = seededRandom('practice');
const kindsIn = (layout) => findSets(layout).map(kindOf).sort();
const hard = () => hardTable({ kind: 'set-4' }, random);

it('a disguise keeps the number and kinds of a table’s sets, and changes its cards', () => {
  for (let count = 0; count < cases(5000); count++) {
    const layout = shuffledDeck(random).slice(0, 9 + random(17));
    const disguised = disguise(layout, random);
    expect([new Set(disguised).size, kindsIn(disguised)]).toEqual([layout.length, kindsIn(layout)]);
    expect(idOfTable(disguised)).not.toBe(idOfTable(layout));
  }
});

it.each(SET_KINDS)('a hard table has twelve cards and one set, of the kind %s', (kind) => {
  for (let count = 0; count < cases(500); count++) {
    const layout = hardTable({ kind }, random);
    expect([new Set(layout).size, kindsIn(layout)]).toEqual([12, [kind]]);
  }
});

it('a weak attribute brings more near misses in it', () => {
  const misses = (attribute) =>
    Array.from({ length: 30 }, () => nearMissesIn(hardTable({ kind: 'set-2', attribute }, random), 'fill')).reduce(
      (a, b) => a + b,
    );
  expect(misses('fill') / misses(undefined)).toBeGreaterThan(1.3);
});

it('a table got away after a hint, three times the pace, or a look as long as the pace at the end', () => {
  const verdicts = [
    [true, true, 1],
    [false, true, 14_999],
    [false, true, 15_000],
    [false, false, 4999],
    [false, false, 5000],
  ].map(([hinted, isTaken, lainMs]) => gotAway({ hinted, isTaken, lainMs }, 5000));
  expect(verdicts).toEqual([true, false, true, false, true]);
});

it('a lone hard set gets more time than the pace, and a hint none', () => {
  const within = (lainMs, hinted = false) => isWithinPace({ layout: hard(), lainMs, hinted }, 5000);
  expect([within(9000), within(12_000), within(1000, true)]).toEqual([true, false, false]);
});

it('a quick table comes back after 1, 3 and 7 days and then leaves, and a slow one at once', () => {
  let table = missed(hard(), 0);
  const days = [];
  for (let today = 100; today < 200; today++) {
    if (dueAmong([table], today).length === 0) continue;
    expect(dueAmong([practiced(table, false, 0, today)], today)).toHaveLength(1);
    days.push(today);
    table = practiced(table, true, 0, today);
  }
  expect([days, hasLeft(table)]).toEqual([[100, 101, 104, 111], true]);
});

it('a round has five tables, the due ones first, and each is solved by one set', () => {
  const due = [hard(), hard()];
  let state = newPractice(random, due, { kind: 'set-1' });
  expect(state.tables.map(({ of, layout }) => of ?? kindsIn(layout).join())).toEqual([
    ...due.map(idOfTable),
    'set-1',
    'set-1',
    'set-1',
  ]);
  for (const { layout } of state.tables) {
    const set = findSet(layout);
    const wrong = [set[0], set[1], layout.find((card) => !set.includes(card))];
    expect(reducePractice(state, { type: 'claim', cards: wrong })).toEqual({
      state,
      outcome: { type: 'not-set', cards: wrong },
    });
    ({ state } = reducePractice(state, { type: 'claim', cards: set }));
  }
  expect([state.solved, reducePractice(state, { type: 'hint', selected: [] }).outcome.type]).toEqual([5, 'refused']);
});

it('a hint names an attribute before it marks a card', () => {
  const hint = (state) => reducePractice(state, { type: 'hint', selected: [] });
  const first = hint(newPractice(random, [], { kind: 'set-3' }));
  const set = findSet(first.state.tables[0].layout);
  const { attribute } = explain(set).find(({ verdict }) => verdict === 'same');
  expect([first.outcome, first.state.marked]).toEqual([{ type: 'clue', attribute, isSame: true }, []]);
  expect(hint(first.state).state.marked).toEqual([set[0]]);
});

it('the weak spot is the slowest kind, with the attribute that misleads in Verify', () => {
  const figures = (wrong) => ({ count: 10, wrong, medianMs: 900 });
  const names = [...SET_KINDS, 'count', 'color', 'fill', 'shape', 'several'];
  const kinds = Object.fromEntries(names.map((name) => [name, figures(name === 'fill' || name === 'set-1' ? 8 : 0)]));
  const round = { overall: { count: 90, wrong: 16, medianMs: 900 }, kinds };
  const kindsMs = { 'set-1': 3, 'set-2': 9, 'set-3': 5, 'set-4': 7 };
  expect([{}, { round }, { round, kindsMs }].map(weakSpotOf)).toEqual([
    { kind: 'set-4' },
    { kind: 'set-1', attribute: 'fill' },
    { kind: 'set-2', attribute: 'fill' },
  ]);
});
