import { describe, expect, it } from 'vitest';
import { levelOf } from '../../engine/computer.js';
import { seededRandom } from '../../engine/index.js';
import { looksOf, looksOfRun, paceOf, sumOf } from '../../engine/pace.js';
import { progressOf, weeksOf } from '../../engine/progress.js';
import { computer, LUCK, normal, person, race } from '../support/players.js';
import { cases } from '../support/scope.js';

const SEAT = { player: 0, addsCards: false };
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const scatter = (values) => Math.sqrt(mean(values.map((value) => Math.log(value / median(values)) ** 2)));
/** `FIGURES=1` prints what docs/engine.md reports. */
const say = (...figures) => process.env.FIGURES && console.log(...figures);

const looksIn = (random, games, goal, players) => times(games, () => looksOf(race(random, goal, players), SEAT)).flat();
const paceIn = (looks) => paceOf(sumOf(looks)).ms;

describe.each(Object.entries(LUCK))('with %s times', (name, luck) => {
  it.each([4000, 15_000])(
    '100 sets give the pace within 15 percent nine times in ten, steadier than their average (%i ms)',
    (searchMs) => {
      const random = seededRandom(`hundred ${name} ${searchMs}`);
      // The truth is the median over thousands of tables, without absences.
      const truth = median(
        looksIn(random, 400, '10-sets', [person(random, { searchMs, luck, awayEvery: 0 })]).map(({ ms }) => ms),
      );
      const samples = times(cases(500), () => looksIn(random, 10, '10-sets', [person(random, { searchMs, luck })]));
      const paces = samples.map(paceIn);
      const within = mean(paces.map((ms) => Number(Math.abs(ms / truth - 1) <= 0.15)));
      const averages = (most) => samples.map((looks) => mean(looks.map(({ ms }) => ms).filter((ms) => ms < most)));
      say(
        name,
        searchMs,
        { within, bias: median(paces) / truth },
        [paces, averages(Infinity), averages(60_000)].map(scatter),
      );
      expect(within).toBeGreaterThanOrEqual(0.9);
      expect(scatter(paces)).toBeLessThan(scatter(averages(Infinity)) / 2);
    },
  );

  it.each([
    [6000, 4],
    [4000, 5],
    [12_000, 4],
  ])('a player of %i ms has the same pace against level %i as alone', (searchMs, level) => {
    const random = seededRandom(`rival ${name} ${searchMs}`);
    const player = person(random, { searchMs, luck });
    const against = looksIn(random, 500, '10-sets', [player, computer(random, level)]);
    const ratio = paceIn(against) / paceIn(looksIn(random, 300, '10-sets', [player]));
    const share = mean(against.map(({ isFound }) => Number(isFound)));
    say(name, searchMs, level, { ratio, share });
    expect(share).toBeLessThan(0.5);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
  });
});

/** Five Sprints a day. Each day has a form of its own, on top of the factor that `trend` gives it. */
const month = (random, trend) =>
  times(30, (day) => {
    const pace = trend(day) * Math.exp(0.05 * normal(random));
    const move = person(random, { searchMs: 7000 });
    const player = (layout) => ((own) => ({ ...own, afterMs: Math.round(own.afterMs * pace) }))(move(layout));
    return { day: 20_000 + day, sum: sumOf(looksIn(random, 5, '1-minute', [player])) };
  });

describe('a month of five Sprints a day', { timeout: 120_000 }, () => {
  it('tells a player who has become 25% quicker so, nine times in ten', () => {
    const random = seededRandom('quicker');
    const told = times(cases(250), () => progressOf(month(random, (day) => 1 - (0.25 * day) / 29)).change?.share < 0);
    say('told', mean(told.map(Number)));
    expect(mean(told.map(Number))).toBeGreaterThanOrEqual(0.9);
  });

  it('tells one who has not changed of a change in at most one look in twenty', () => {
    const random = seededRandom('steady');
    const looks = times(cases(250), () => month(random, () => 1)).flatMap((days) =>
      [23, 26, 30].map((count) => days.slice(0, count)),
    );
    const told = mean(looks.map((days) => Number(!!progressOf(days).change)));
    say('false', told);
    expect(told).toBeLessThanOrEqual(0.05);
  });
});

it.each([1, 2, 3, 4, 5])('the computer of level %i has about the pace of its level', (level) => {
  const random = seededRandom(`level ${level}`);
  expect(Math.abs(levelOf(paceIn(looksIn(random, 100, '10-sets', [computer(random, level)]))) - level)).toBeLessThan(
    0.25,
  );
});

it('one long absence hardly moves the pace of twenty sets', () => {
  const random = seededRandom('absence');
  const looks = looksIn(random, 2, '10-sets', [person(random, { searchMs: 6000, awayEvery: 0 })]);
  expect(paceIn([...looks, { ...looks[0], ms: 36_000_000 }]) / paceIn(looks)).toBeLessThan(1.08);
});

it('finds the kind that is slow for this player, and not the one that is for most', () => {
  const random = seededRandom('kinds');
  const ease = { 'set-1': 1.5, 'set-2': 0.4, 'set-3': 1.5, 'set-4': 1.5 };
  const sum = sumOf(looksIn(random, 20, '10-sets', [person(random, { searchMs: 6000, ease })]));
  const { kindsMs } = progressOf([{ day: 1, sum }]);
  expect(Object.keys(kindsMs).sort((a, b) => kindsMs[b] - kindsMs[a])[0]).toBe('set-2');
});

it('leaves out hinted tables, and those that were added to by hand', () => {
  const table = (cards, more = {}) => ({ layout: times(cards, (at) => at), isTaken: true, lainMs: cards, ...more });
  const finds = [table(12), table(12, { hinted: true }), table(18), table(15), table(12, { player: 1 })];
  const seen = (addsCards) => looksOf(finds, { player: 0, addsCards }).map(({ ms, isFound }) => [ms, isFound]);
  expect(seen(true)).toEqual([
    [12, true],
    [15, true],
    [12, false],
  ]);
  expect(seen(false)).toHaveLength(4);
});

describe('with times alone', () => {
  const day = (number, sets, ms) => ({
    day: number,
    sum: sumOf(
      looksOfRun(
        times(sets, (at) => (at + 1) * ms),
        sets * ms,
      ),
    ),
  });

  it('there is a pace from the twentieth set, but none by kind', () => {
    expect(progressOf([day(1, 12, 5000), day(2, 7, 5000)])).toEqual({ setsNeeded: 1 });
    const { paceMs, kindsMs } = progressOf([day(1, 12, 5000), day(2, 8, 5000)]);
    expect([Math.round(paceMs / 1000), kindsMs]).toEqual([5, undefined]);
  });

  it('a thin week counts toward the next', () => {
    const weeks = weeksOf([day(4, 20, 9500), day(11, 10, 5000), day(24, 10, 5000), day(25, 5, 3000)]);
    expect(weeks.map(({ day: monday, paceMs }) => [monday, Math.round(paceMs / 1000)])).toEqual([
      [4, 10],
      [18, 5],
    ]);
  });
});
