import { describe, expect, it } from 'vitest';
import { Store } from '../../components/storage/store.js';
import { mapAdapter, record } from '../support/storage.js';

const NUMBER = { version: 1, is: (data) => typeof data === 'number' };

function open(adapter) {
  const problems = [];
  return Object.assign(new Store(adapter, (problem) => problems.push(problem)), { problems });
}

describe('a format', () => {
  const THIRD = {
    version: 3,
    is: (data) => Array.isArray(data),
    migrations: { 1: (count) => ({ count }), 2: ({ count }) => [count] },
  };

  it('takes each earlier version through its migrations, and leaves other kinds at theirs', async () => {
    const adapter = mapAdapter({ a: record(7), b: record({ count: 8 }, 2), c: record([9], 3), d: record(10) });
    const store = open(adapter);
    expect(await Promise.all(['a', 'b', 'c'].map((key) => store.read(key, THIRD)))).toEqual([[7], [8], [9]]);
    await store.write('a', THIRD, [1]);
    await store.write('d', NUMBER, 2);
    expect([adapter.map.get('a'), adapter.map.get('d'), store.problems]).toEqual([record([1], 3), record(2), []]);
  });

  it.each([record(null, 2), record(7, 0), record(7, '3')])('sets aside %s', async (text) => {
    const adapter = mapAdapter({ a: text });
    const store = open(adapter);
    expect([await store.read('a', THIRD), store.problems]).toEqual([undefined, ['damaged']]);
    expect([...adapter.map]).toEqual([[expect.stringMatching(/^a#aside-/), text]]);
  });
});

describe('a write that storage refused', () => {
  it('is made later, unless another view has written there since', async () => {
    const adapter = Object.assign(mapAdapter({ a: record(0), b: record(0) }), { full: true });
    const store = open(adapter);
    expect([await store.write('a', NUMBER, 1), await store.write('b', NUMBER, 1)]).toEqual([false, false]);
    await store.retry();
    adapter.full = false;
    await open(adapter).write('b', NUMBER, 2);
    await store.retry();
    expect([[...adapter.map.values()], store.allSaved, store.problems]).toEqual([
      [record(1), record(2)],
      true,
      ['cannotSave'],
    ]);
  });
});
