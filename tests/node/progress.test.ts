import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { keepForGood, keepTable, readDays, readProgress, takeIn } from '../../components/host/progress.js';
import { Days } from '../../components/storage/days.js';
import { readBackup, writeBackup } from '../../components/storage/export-file.js';
import { History } from '../../components/storage/history.js';
import { KEPT_TABLES, MissedTables } from '../../components/storage/missed-tables.js';
import { seededRandom } from '../../engine/index.js';
import { missed, practiced } from '../../engine/missed.js';
import { setsIn } from '../../engine/pace.js';
import { hardTable } from '../../engine/practice.js';
import { storeOn } from '../support/history.js';
import { person, race } from '../support/players.js';
import { mapAdapter } from '../support/storage.js';

const random = seededRandom('stored progress');
const onDay = (day) => Date.UTC(2026, 10, day, 12);
/** Five sets each. */
const game = (id, day, more = {}) => ({
  id,
  endedOn: onDay(day),
  finds: race(random, '5-sets', [person(random, { searchMs: 9000, awayEvery: 0 })]),
  player: 0,
  addsCards: false,
  isKnown: false,
  ...more,
});
const setsByDay = async (store) => (await readDays(store)).map(({ sum }) => setsIn(sum));
const table = () => hardTable({ kind: 'set-4' }, random);

async function exported(store) {
  const [days, tables] = [await new Days(store).entries(), await new MissedTables(store).read()];
  return writeBackup({ preferences: {}, options: [], records: [], days, missed: tables });
}
async function importInto(store, text) {
  const backup = readBackup(text);
  return [await new Days(store).merge(backup.days), await new MissedTables(store).merge(backup.missed)];
}

describe('the sums for each day', () => {
  it('count every game once, whichever tabs end them at the same moment, or again', async () => {
    const adapter = mapAdapter();
    const tabs = [0, 1, 2].map(() => storeOn(adapter));
    await new History(tabs[0]).source();
    const first = game('first', 29);
    await takeIn(tabs[0], first);
    for (const day of [29, 30, 31, 32]) {
      const shared = game(`shared${day}`, day);
      await Promise.all(tabs.flatMap((tab, at) => [takeIn(tab, game(`tab${at}`, day)), takeIn(tab, shared)]));
    }
    await takeIn(tabs[1], first);
    await takeIn(tabs[1], game('last', 33));
    expect(await setsByDay(tabs[2])).toEqual([25, 20, 20, 20, 5]);
    expect([...adapter.map.keys()].filter((key) => key.startsWith('result:days'))).toHaveLength(3);
  });

  it('leave out a deal that was known', async () => {
    const store = storeOn(mapAdapter());
    await takeIn(store, game('known', 1, { isKnown: true }));
    expect(await readProgress(store)).toEqual({ setsNeeded: 20 });
  });

  it('travel in an export there and back, while both places play on', async () => {
    const [here, there] = [storeOn(mapAdapter()), storeOn(mapAdapter())];
    await takeIn(here, game('a', 1));
    await keepTable(here, table());
    await takeIn(there, game('b', 1));
    const file = await exported(here);
    expect([await importInto(there, file), await importInto(there, file)]).toEqual([
      [true, true],
      [false, false],
    ]);
    await takeIn(here, game('c', 1));
    await importInto(here, await exported(there));
    await takeIn(here, game('d', 1));
    await takeIn(here, game('e', 2));
    await importInto(there, await exported(here));
    expect([await setsByDay(here), await setsByDay(there)]).toEqual([
      [20, 5],
      [20, 5],
    ]);
  });

  it('count an earlier release’s Sprints by their times, once, and after those have been summed up', async () => {
    const store = storeOn(mapAdapter());
    const history = new History(store);
    const category = { mode: 'sprint', variant: 'classic', goal: '5-sets' };
    const splits = [5000, 10_000, 15_000, 20_000, 25_000];
    for (let at = 0; at < 210; at++) {
      await history.add({
        ...category,
        id: `run${at}`,
        at: onDay(1) + at,
        elapsedMs: 25_000,
        ranked: at > 0,
        wrongClaims: 0,
        splits,
        isPaced: at >= 5,
      });
      if (at % 20 === 5) await keepForGood(store, await history.entries(category));
    }
    expect(await setsByDay(store)).toEqual([20]);
  });
});

describe('the tables that got away', () => {
  it('are the last hundred, and those that have left go first', async () => {
    const tables = new MissedTables(storeOn(mapAdapter()));
    const all = Array.from({ length: KEPT_TABLES + 20 }, (_, at) => ({
      ...missed(table(), at),
      solves: at === 110 ? 4 : 0,
    }));
    for (const each of all) await tables.merge([each]);
    const kept = (await tables.read()).map(({ at }) => at);
    expect([kept.length, Math.min(...kept), kept.includes(110)]).toEqual([KEPT_TABLES, 19, false]);
  });

  it('keep their rest when the game that they came from is taken in again', async () => {
    const tables = new MissedTables(storeOn(mapAdapter()));
    const first = missed(table(), 1);
    await tables.merge([first]);
    await tables.write(practiced(first, true, 2, 100));
    expect([await tables.merge([first]), await tables.read()]).toMatchObject([false, [{ dueOn: 101 }]]);
  });
});

describe('an export with progress', () => {
  const text = readFileSync(new URL('../fixtures/export-v1-progress.json', import.meta.url), 'utf8');

  it('opens whole, and gives the storage of version 1', async () => {
    const adapter = mapAdapter();
    await importInto(storeOn(adapter), text);
    const stored = JSON.parse(readFileSync(new URL('../fixtures/storage-v1-progress.json', import.meta.url), 'utf8'));
    expect(Object.fromEntries(adapter.map)).toEqual(stored);
    expect(JSON.parse(await exported(storeOn(mapAdapter(stored))))).toEqual(JSON.parse(text));
  });

  it.each([
    ['missed.0.layout', (file) => (file.missed[0].layout = [0, 1, 3])],
    ['missed.0.layout.0', (file) => (file.missed[0].layout[0] = 81)],
    ['days.0.days.2026-02-30', (file) => (file.days[0].days = { '2026-02-30': {} })],
    ['days.0.days.2026-11-01.pace.found.0', (file) => (file.days[0].days['2026-11-01'].pace.found = [-1])],
    ['days.0.source', (file) => (file.days[0].source = 'a:b')],
  ])('is refused for an impossible value at %s', (where, spoil) => {
    const file = JSON.parse(text);
    spoil(file);
    expect(readBackup(JSON.stringify(file))).toEqual({ fault: 'invalid', where });
  });
});
