import { describe, expect, it } from 'vitest';
import { History, KEPT_GAMES } from '../../components/storage/history.js';
import { Store } from '../../components/storage/store.js';
import { isNewBest } from '../../engine/results.js';
import { mapAdapter, standardResult } from '../support/storage.js';

function open(adapter = mapAdapter()) {
  const problems = [];
  return Object.assign(new History(new Store(adapter, (problem) => problems.push(problem))), { adapter, problems });
}
async function addGames(history, from, to, fields = () => ({})) {
  for (let n = from; n < to; n++) await history.add(standardResult(n, fields(n)));
}
const totalsOf = async (history) => (await history.read({ mode: 'standard' })).totals;
const copy = async (from, to) => to.merge({ mode: 'standard' }, await from.entries({ mode: 'standard' }));

describe('the history', () => {
  it('keeps the totals and bests of games past its bound', async () => {
    const history = open();
    await addGames(history, 0, KEPT_GAMES + 60, (n) => (n === 3 ? { score: 90, elapsedMs: 150_000 } : {}));
    const { results, totals } = await history.read({ mode: 'standard' });
    expect(results.map(({ id }) => id)).toEqual(Array.from({ length: KEPT_GAMES }, (_, n) => `game${n + 60}`));
    expect(totals).toMatchObject({
      games: 260,
      elapsedMs: 259 * 300_000 + 150_000,
      bests: { score: { value: 90 }, time: { value: 150_000 } },
    });
    expect(history.adapter.map.size).toBe(KEPT_GAMES + 2);
  });

  it('keeps a streak that is longer than its bound', async () => {
    const history = open();
    for (let day = 0; day < 230; day++) {
      const at = Date.UTC(2027, 0, 1 + day);
      await history.add({
        mode: 'daily',
        id: `d${day}`,
        at,
        elapsedMs: 1,
        ranked: true,
        hints: 0,
        date: new Date(at).toISOString().slice(0, 10),
      });
    }
    const [[first, last], ...others] = (await history.read({ mode: 'daily' })).totals.days;
    expect([last - first + 1, others]).toEqual([230, []]);
  });

  it('counts a game with hints, but takes no record from it', async () => {
    const history = open();
    const [hinted, better] = [standardResult(1, { score: 200, ranked: false }), standardResult(2, { score: 0 })];
    for (const result of [standardResult(0), hinted, better]) await history.add(result);
    const totals = await totalsOf(history);
    expect([totals.games, totals.bests.score.value, isNewBest(totals, hinted), isNewBest(totals, better)]).toEqual([
      3,
      0,
      false,
      true,
    ]);
  });

  it('counts a game once when two views record it', async () => {
    const first = open();
    await Promise.all([first.add(standardResult(0)), open(first.adapter).add(standardResult(0))]);
    await first.add(standardResult(0));
    expect((await totalsOf(first)).games).toBe(1);
  });

  it('loses nothing when tabs add and sum up at the same time', async () => {
    const first = open();
    await addGames(first, 0, KEPT_GAMES - 5);
    await Promise.all([0, 1, 2].map((tab) => addGames(open(first.adapter), 1000 * (tab + 1), 1000 * (tab + 1) + 20)));
    expect((await totalsOf(first)).games).toBe(KEPT_GAMES + 55);
  });

  it('loses nothing when the system clock goes back', async () => {
    const history = open();
    await addGames(history, 1000, 1000 + KEPT_GAMES + 5);
    await history.add(standardResult(0));
    expect((await history.read({ mode: 'standard' })).results.at(-1).id).toBe('game0');
  });

  it('sets a damaged result aside and keeps the rest', async () => {
    const history = open();
    await addGames(history, 0, 3);
    history.adapter.map.set([...history.adapter.map.keys()].at(-1), '{"version":1,"data":{"score":"lots"}}');
    expect((await totalsOf(history)).games).toBe(2);
    expect(history.problems).toEqual(['damaged']);
    expect([...history.adapter.map.values()].join()).toContain('lots');
  });
});

describe('merging histories', () => {
  it('counts each game once, however they go back and forth, even past the bound', async () => {
    const [page, extension] = [open(), open()];
    await addGames(page, 0, 150);
    expect(await copy(page, extension)).toBe(150);
    const early = await page.entries({ mode: 'standard' });
    await addGames(page, 150, 320, (n) => (n === 151 ? { score: 99 } : {}));
    await addGames(extension, 500, 620);
    expect(await copy(page, extension)).toBe(170);
    expect(await copy(extension, page)).toBe(120);
    expect(await totalsOf(page)).toEqual(await totalsOf(extension));
    expect(await totalsOf(page)).toMatchObject({ games: 440, bests: { score: { value: 99 } } });

    const before = new Map(page.adapter.map);
    expect([await copy(extension, page), await page.merge({ mode: 'standard' }, early)]).toEqual([0, 0]);
    expect(page.adapter.map).toEqual(before);
  });

  it('says when storage is full, and completes later', async () => {
    const [from, to] = [open(), open()];
    await addGames(from, 0, 5);
    to.adapter.full = true;
    expect(await copy(from, to)).toBeUndefined();
    to.adapter.full = false;
    expect(await copy(from, to)).toBe(5);
  });
});
