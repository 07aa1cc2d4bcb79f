import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges } from '../../engine/network/apply.js';
import { diff } from '../../engine/network/diff.js';
import { cases } from '../support/scope.js';

// Few values, so that two of these have much in common.
const word = fc.constantFrom('', 'a', 'b', 'c', 'face-down');
const plain = { noNullPrototype: true };
const entry = fc.record({ id: word, count: fc.nat(1), names: fc.array(word, { maxLength: 4 }) }, plain);
const game = fc.record({ cards: fc.array(fc.oneof(fc.nat(2), word)), over: fc.boolean() }, plain);
const view = fc.record({ entries: fc.array(entry, { maxLength: 6 }), game: fc.option(game) }, plain);

test('the changes between any two views turn the one into the other, and leave it alone', () => {
  const property = fc.property(view, view, (before, after) => {
    const copy = structuredClone(before);
    const changes = JSON.parse(JSON.stringify(diff(before, after) ?? {}));
    expect(applyChanges(before, changes)).toEqual(after);
    expect(before).toEqual(copy);
  });
  fc.assert(property, { numRuns: cases(2000) });
});

test('the format is the one in the manual', () => {
  const [ann, bob, cat] = ['ann', 'bob', 'cat'].map((id) => ({ id, seated: false }));
  const before = { people: [ann, bob, cat], peopleCount: 3, tableCount: 0 };
  const after = { people: [{ id: 'dan', seated: false }, bob, cat, { ...ann, seated: true }], peopleCount: 4 };
  expect(diff(before, { ...after, tableCount: 0 })).toEqual({
    people: [{ id: 'dan', seated: false }, [1, 2], [0, { seated: true }]],
    peopleCount: 4,
  });
  expect(diff(before, structuredClone(before))).toBeUndefined();
});
