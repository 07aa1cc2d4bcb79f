import { describe, expect, test } from 'vitest';
import { applyTableChanges, ranked } from '../../engine/network/apply.js';
import { diffTable } from '../../engine/network/diff.js';
import { nextDeadline } from '../../engine/network/table.js';
import { viewTable } from '../../engine/network/view.js';
import { findSet, isSet } from '../../engine/sets.js';
import { gameOf, shownOf } from '../support/table.js';

const nonSet = ({ layout: [a, b, c, d] }) => (isSet([a, b, c]) ? [a, b, d] : [a, b, c]);

describe('a Race at a table', () => {
  test('goes to the first with five sets, and only sets count', () => {
    const room = gameOf({ ann: 0, bob: 0 }, { goal: '5-sets' });
    room.claim(500, 'bob', nonSet(room));
    room.claim(3000, 'bob');
    for (let set = 1; set <= 5; set++) {
      const before = viewTable(room.state, 10_000 * set - 1700);
      room.claim(10_000 * set, 'ann');
      const after = viewTable(room.state, 10_000 * set);
      expect(applyTableChanges(ranked(before), diffTable(before, after))).toEqual(ranked(after));
    }
    expect(shownOf(room.state, 99_000).game).toMatchObject({
      ...{ phase: 'ended', goal: '5-sets', elapsedMs: 50_000, abandoned: false },
      players: [
        { sets: 5, score: 5, rank: 1 },
        { sets: 1, score: 1, rank: 2, wrongClaims: 1 },
      ],
    });
  });

  test('locks a player for two seconds after a wrong claim, and has no Add cards', () => {
    const room = gameOf({ ann: 0 }, { goal: 'deck' });
    room.claim(1000, 'ann', nonSet(room));
    room.claim(2999, 'ann');
    room.claim(3000, 'ann');
    expect(room.verdicts).toEqual(['ann not-set', 'ann locked', 'ann set']);
    expect(room.add(4000, 'ann').refusal).toBe('not-in-race');
  });

  test('gives a contested set to whoever saw it first', () => {
    const room = gameOf({ near: 20, far: 150 }, { goal: '5-sets' });
    const cards = findSet(room.layout);
    room.claim(1000 + 20, 'near', cards);
    room.claim(990 + 150, 'far', cards);
    expect(room.verdicts).toEqual(['far set', 'near too-late']);
  });

  test('counts a claim that was made in time and arrives after, and none that was made after', () => {
    const room = gameOf({ near: 20, far: 150 }, { goal: '1-minute' });
    expect(nextDeadline(room.state)).toBe(60_150);
    room.claim(60_000 + 20, 'near');
    room.claim(59_990 + 150, 'far');
    room.runUntil(61_000);
    expect(room.verdicts).toEqual(['far set', 'near too-late']);
    expect(shownOf(room.state, 61_000).game).toMatchObject({ phase: 'ended', elapsedMs: 60_000, abandoned: false });
    expect(nextDeadline(room.state)).toBeNull();
  });

  test('is not ended early by a late claim on cards that have gone', () => {
    const room = gameOf({ x: 20, y: 20, z: 20, far: 150 }, { goal: '1-minute', seed: 'rich' });
    while (!findSet(room.layout.filter((card) => !findSet(room.layout).includes(card)))) {
      room.claim(1000, 'far');
    }
    const first = findSet(room.layout);
    room.claim(59_920, 'x', first);
    room.claim(60_000, 'y', findSet(room.layout.filter((card) => !first.includes(card))));
    room.claim(60_025, 'z', first);
    room.runUntil(61_000);
    expect(room.verdicts.slice(-3).sort()).toEqual(['x set', 'y set', 'z too-late']);
  });

  test('has no negative time when it is left by a command that arrived before its start', () => {
    const room = gameOf({ ann: 0 }, { goal: '5-sets' });
    room.send(-1, 'ann', 'leave-game');
    expect(room.state.game.race.endedAtMs).toBe(0);
  });

  test('shows nothing from which the deck could be told', () => {
    const room = gameOf({ ann: 0 }, { goal: '1-minute' });
    expect(JSON.stringify(shownOf(room.state, 0))).not.toMatch(/"deck"|shuffleSeed/);
  });
});
