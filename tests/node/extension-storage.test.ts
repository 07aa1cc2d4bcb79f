import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { browserAdapter } from '../../extension/storage/adapter.js';
import { SYNC_INTERVAL_MS } from '../../extension/storage/synced.js';
import { cases } from '../support/scope.js';

/** `browser.storage` in memory, for an hour of play on a fake clock. tests/extension uses the real one. */
function browserStorage() {
  const items = { local: {}, sync: {} };
  const syncWrites = [];
  const listeners = new Set();
  const changed = (keys) => listeners.forEach((listener) => listener(keys));
  /** A view's calls arrive in order, and stop being answered when it closes. */
  function view() {
    let open = true;
    const answer = (value?) => new Promise((resolve) => setTimeout(() => open && resolve(value), 1));
    const area = (name) => ({
      get: (key) => answer(key === null ? { ...items[name] } : { [key]: items[name][key] }),
      set(values) {
        if (name === 'sync') syncWrites.push(Date.now());
        Object.assign(items[name], values);
        changed(values);
        return answer();
      },
      remove(key) {
        delete items[name][key];
        return answer();
      },
    });
    const onChanged = { addListener: (each) => listeners.add(each), removeListener: (each) => listeners.delete(each) };
    return { ...browserAdapter({ local: area('local'), sync: area('sync'), onChanged }), close: () => (open = false) };
  }
  return { items, syncWrites, view };
}

async function settled(promise) {
  await vi.runAllTimersAsync();
  return promise;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('preferences go to storage.sync, and everything else to storage.local', async () => {
  const { items, view } = browserStorage();
  const adapter = view();
  const synced = ['preferences', 'preferences:extension'];
  const local = ['game:extension:daily', 'result:source', 'login:last', 'preferences#aside-1'];
  await settled(Promise.all([...synced, ...local].map((key) => adapter.set(key, 'text'))));
  expect(Object.keys(items.sync)).toEqual(synced);
  expect(Object.keys(items.local)).toEqual(local);
  expect(await settled(adapter.keys())).toEqual([...local, ...synced]);
  await settled(Promise.all([...synced, ...local].map((key) => adapter.remove(key))));
  expect(items).toEqual({ local: {}, sync: {} });
});

test('a record that waits for storage.sync is listed and announced under its own key', async () => {
  const { view } = browserStorage();
  const [writer, reader] = [view(), view()];
  const heard = [];
  const stop = reader.subscribe((key) => heard.push(key));
  void writer.set('preferences', 'one');
  writer.close();
  expect(await settled(reader.keys())).toEqual(['preferences']);
  stop();
  await settled(reader.set('game', 'two'));
  expect(heard).toEqual(['preferences']);
});

test('an hour of constant changes stays within the quotas of storage.sync', async () => {
  const { items, syncWrites, view } = browserStorage();
  const adapter = view();
  for (let change = 0; change <= 14_400; change++) {
    void adapter.set(change % 2 ? 'preferences:extension' : 'preferences', `${change}`);
    await vi.advanceTimersByTimeAsync(250);
  }
  await vi.runAllTimersAsync();
  const busiest = (ms) =>
    Math.max(...syncWrites.map((from) => syncWrites.filter((at) => at >= from && at <= from + ms).length));
  expect(busiest(60_000)).toBeLessThanOrEqual(120);
  expect(busiest(3_600_000)).toBeLessThanOrEqual(1800);
  expect(items).toEqual({ local: {}, sync: { preferences: '14400', 'preferences:extension': '14399' } });
});

test('a change that waits its turn does not undo a later one from another view', async () => {
  const { items, view } = browserStorage();
  const [popup, options] = [view(), view()];
  for (const [adapter, value] of [
    [popup, 'first'],
    [popup, 'waiting'],
    [options, 'last'],
  ]) {
    void adapter.set('preferences', value);
    await vi.advanceTimersByTimeAsync(300);
  }
  await vi.runAllTimersAsync();
  expect(items).toEqual({ local: {}, sync: { preferences: 'last' } });
});

test('the last change holds, at whatever instant the popup closes', async () => {
  const pause = fc.oneof(fc.nat(6), fc.integer({ min: SYNC_INTERVAL_MS - 6, max: SYNC_INTERVAL_MS + 12 }));
  const steps = fc.array(fc.record({ pause, closes: fc.boolean() }), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(steps, async (changes) => {
      const { items, view } = browserStorage();
      let popup = view();
      for (const [change, { pause, closes }] of changes.entries()) {
        void popup.set('preferences', `${change}`);
        await vi.advanceTimersByTimeAsync(pause);
        if (!closes) continue;
        popup.close();
        popup = view();
      }
      const last = `${changes.length - 1}`;
      expect(await settled(popup.get('preferences'))).toBe(last);
      expect(items).toEqual({ local: {}, sync: { preferences: last } });
    }),
    { numRuns: cases(500) },
  );
});

test('looks for keys that are asked together are one, and a later look finds what was written since', async () => {
  const adapter = browserStorage().view();
  const [first, second] = [adapter.keys(), adapter.keys()];
  expect(second).toBe(first);
  await Promise.resolve();
  void adapter.set('result:source', 'text');
  expect(await settled(Promise.all([first, adapter.keys()]))).toEqual([[], ['result:source']]);
});
