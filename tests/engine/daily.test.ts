import { describe, expect, it } from 'vitest';
import { dayNumber, joinRuns, streakOf } from '../../engine/calendar.js';
import { findSets, isSet, newDaily, reduceDaily, viewDaily } from '../../engine/index.js';
import { triplesOf } from '../support/labels.js';
import { cases } from '../support/scope.js';

describe('the daily puzzle', () => {
  it('has twelve cards and exactly six sets on every date for years, and never repeats', () => {
    const dates = Array.from({ length: cases(3653) }, (_, day) =>
      new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
    );
    const layouts = dates.map((date) => newDaily(date).layout);
    expect(
      layouts.filter((layout) => new Set(layout).size !== 12 || triplesOf(layout).filter(isSet).length !== 6),
    ).toEqual([]);
    expect(new Set(layouts.map(String)).size).toBe(dates.length);
  });

  // Everyone must get the same puzzle, whichever release they run. These must never be updated.
  it('of a date is what it always has been', () => {
    expect(newDaily('2026-12-25').layout.join(' ')).toMatchInlineSnapshot(`"52 58 56 37 26 64 77 47 79 60 4 28"`);
    expect(newDaily('2028-02-29').layout.join(' ')).toMatchInlineSnapshot(`"59 28 16 31 15 3 7 0 11 73 6 34"`);
  });

  it('needs a date', () => expect(() => newDaily('25.12.2026')).toThrow('YYYY-MM-DD'));

  const start = newDaily('2027-01-01');
  const sets = findSets(start.layout);
  const claim = (state, cards) => reduceDaily(state, { type: 'claim', cards });

  it('keeps its cards, and is solved by the sixth set', () => {
    const five = sets.slice(1).reduce((state, cards) => claim(state, cards).state, start);
    expect(viewDaily(five).solved).toBe(false);
    expect(viewDaily(claim(five, sets[0]).state)).toMatchObject({ solved: true, layout: start.layout });
  });

  it('knows a found set in any order, and changes nothing for it', () => {
    const { state } = claim(start, sets[2]);
    expect(claim(state, sets[2].toReversed())).toMatchObject({ state, outcome: { type: 'found-before', index: 0 } });
  });

  it('hints only at sets that are still to find', () => {
    let state = sets.slice(0, 5).reduce((current, cards) => claim(current, cards).state, start);
    for (let hints = 0; hints < 3; hints++) state = reduceDaily(state, { type: 'hint' }).state;
    expect(state).toMatchObject({ marked: sets[5].slice(0, 2), hints: 2 });
  });
});

describe('a streak', () => {
  const streak = (dates, today) => streakOf(joinRuns(dates.map((date) => [dayNumber(date), dayNumber(date)])), today);

  it('runs through a leap day and the turn of a year, in any order and with repeats', () => {
    expect(streak(['2028-03-01', '2028-02-28', '2028-02-29', '2028-02-29'], '2028-03-01').current).toBe(3);
    expect(streak(['2026-12-31', '2027-01-01'], '2027-01-01').current).toBe(2);
  });

  it('lasts until three days in a row are missed, and then stays the longest', () => {
    expect(streak(['2027-05-01', '2027-05-02'], '2027-05-05')).toEqual({ current: 2, longest: 2 });
    expect(streak(['2027-05-01', '2027-05-02'], '2027-05-06')).toEqual({ current: 0, longest: 2 });
    expect(streak(['2027-05-01', '2027-05-02', '2027-05-06'], '2027-05-06')).toEqual({ current: 1, longest: 2 });
  });

  it('counts the 21 weekdays of a month as 21', () => {
    const days = Array.from({ length: 31 }, (_, at) => new Date(Date.UTC(2027, 4, at + 1)));
    const weekdays = days.filter((day) => day.getUTCDay() % 6 > 0).map((day) => day.toISOString().slice(0, 10));
    expect(streak(weekdays, '2027-05-31')).toEqual({ current: 21, longest: 21 });
  });

  it('holds when travel makes it yesterday again', () => expect(streak(['2027-05-02'], '2027-05-01').current).toBe(1));
});
