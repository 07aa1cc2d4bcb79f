import { describe, expect, it } from 'vitest';
import { FACE_DOWN } from '../../engine/cards.js';
import { computerMove } from '../../engine/computer.js';
import { kindOf, SET_KINDS } from '../../engine/kinds.js';
import { FIRST_MATCH, matchAfter } from '../../engine/match.js';
import { raceRules } from '../../engine/race.js';
import { seededRandom } from '../../engine/random.js';
import { standardRules } from '../../engine/standard.js';
import { VARIANTS } from '../../engine/variants/all.js';
import { nextEventMs, versusRules } from '../../engine/versus.js';

const { classic } = VARIANTS;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The computer alone through whole decks. Each turn ends with a set, and its time includes the misses before that. */
function turnsAt(level, games, variant = classic) {
  const [rules, random, turns] = [raceRules(variant), seededRandom(`alone ${level}`), []];
  for (let game = 0; game < games; game++) {
    let [state, atMs, since, misses] = [rules.deal(random, { goal: 'deck' }), 0, 0, []];
    while (state.endedAtMs === null) {
      const { layout, previous, racers } = rules.view(state);
      const { afterMs, cards } = computerMove({ variant, layout, previous }, level, random);
      atMs = Math.max(atMs, racers[0].lockedUntilMs) + afterMs;
      const step = rules.reduce(state, { type: 'claim', cards, atMs });
      state = step.state;
      if (step.outcome.type !== 'set') {
        misses.push({ cards, type: step.outcome.type });
        continue;
      }
      turns.push({ ms: atMs - since, cards, lying: variant.findAll(layout, previous), misses });
      [since, misses] = [atMs, []];
    }
  }
  return turns;
}

describe('the computer', () => {
  const turns = turnsAt(3, 300);

  it.each([
    [1, 30],
    [2, 18],
    [3, 10],
    [4, 6],
    [5, 3],
  ])('at level %i needs a median of %i seconds a set', (level, seconds) => {
    const ratio = median(turnsAt(level, 150).map(({ ms }) => ms)) / 1000 / seconds;
    expect(Math.abs(ratio - 1)).toBeLessThan(0.05);
  });

  it('takes sets more often than their share the more alike their cards are', () => {
    const ratios = SET_KINDS.map((kind) => {
      const share = turns.reduce(
        (sum, { lying }) => sum + lying.filter((set) => kindOf(set) === kind).length / lying.length,
        0,
      );
      return turns.filter(({ cards }) => kindOf(cards) === kind).length / share;
    });
    expect(ratios).toEqual(ratios.toSorted((a, b) => b - a));
    expect(ratios[0]).toBeGreaterThan(1.3);
    expect(ratios[1]).toBeGreaterThan(1.05);
    expect(ratios[3]).toBeLessThan(0.85);
  });

  it('is quicker on tables with more sets', () => {
    const medians = [1, 2, 3, 4].map((sets) =>
      median(turns.filter(({ lying }) => lying.length === sets).map(({ ms }) => ms)),
    );
    expect(medians).toEqual(medians.toSorted((a, b) => b - a));
    expect(medians[0] / medians[3]).toBeGreaterThan(2);
  });

  it.each(Object.keys(VARIANTS))('in %s never takes under 1.2 s, and now and then claims a near miss', (name) => {
    const quick = turnsAt(6, 40, VARIANTS[name]);
    const misses = quick.flatMap((turn) => turn.misses);
    expect(Math.min(...quick.map(({ ms }) => ms))).toBeGreaterThanOrEqual(1200);
    expect(misses.length / quick.length).toBeGreaterThan(0.01);
    expect(misses.length / quick.length).toBeLessThan(0.1);
    for (const { type, cards } of misses) {
      const reason = VARIANTS[name].explain(cards);
      const faults =
        reason.differing ?? (reason.findings ?? reason).filter(({ verdict }) => /broken|one/.test(verdict));
      expect([type, faults.length]).toEqual(['not-set', 1]);
    }
  });

  it('plays Standard to its end from the view alone, working the face-down card out and never adding in vain', () => {
    const [rules, random] = [standardRules(classic), seededRandom('face down')];
    let [taken, added] = [0, 0];
    for (let game = 0; game < 60; game++) {
      let state = rules.deal(random, { lastCard: 'face-down' });
      while (!state.ended) {
        const move = computerMove({ variant: classic, layout: rules.view(state).layout }, 3, random);
        const step = rules.reduce(state, move);
        expect(['set', 'not-set', 'added', 'finished']).toContain(step.outcome.type);
        taken += Number(step.outcome.type === 'set' && move.cards.includes(FACE_DOWN));
        added += Number(step.outcome.type === 'added');
        state = step.state;
      }
    }
    expect(Math.min(taken, added)).toBeGreaterThan(5);
  });

  it('depends on nothing but its view, level and random source', () => {
    const view = Object.freeze({ variant: classic, layout: Object.freeze(classic.deck.slice(0, 12)) });
    expect(computerMove(view, 2, seededRandom('a'))).toEqual(computerMove(view, 2, seededRandom('a')));
    expect(computerMove(view, 2, seededRandom('a'))).not.toEqual(computerMove(view, 2, seededRandom('b')));
    expect(() => computerMove(view, 'match', seededRandom('a'))).toThrow(
      'A level is a number from 1 to 5, not "match".',
    );
  });
});

describe('the level match', () => {
  const rules = versusRules(classic);

  /** A player who is not built like the computer: log-normal times, whatever lies on the table. */
  function play(match, medianMs, computers, random) {
    const normal = () => Array.from({ length: 12 }, () => random(1e6) / 1e6).reduce((a, b) => a + b) - 6;
    let state = rules.deal(random, { computers, level: match.pace });
    let due = Math.round(medianMs * Math.exp(0.6 * normal()));
    while (state.race.endedAtMs === null) {
      const { layout, layoutVersion } = state.race;
      const isFirst = due < nextEventMs(state);
      const atMs = Math.min(due, nextEventMs(state));
      ({ state } = rules.reduce(
        state,
        isFirst ? { type: 'claim', cards: classic.find(layout), atMs } : { type: 'tick', atMs },
      ));
      expect(state.level).toBe(match.pace);
      if (state.race.layoutVersion !== layoutVersion) due = atMs + Math.round(medianMs * Math.exp(0.6 * normal()));
    }
    const [person, ...others] = state.race.racers.map(({ sets }) => sets);
    return [person, Math.max(...others)];
  }

  it.each([
    [4, 1],
    [10, 1],
    [25, 1],
    [10, 3],
  ])('lets a player with a median of %i s win about half against %i', (seconds, computers) => {
    const random = seededRandom(`match ${seconds}`);
    let [match, wins] = [FIRST_MATCH, 0];
    for (let game = 0; game < 210; game++) {
      const [person, computer] = play(match, seconds * 1000, computers, random);
      wins += Number(game >= 10 && person > computer);
      match = matchAfter(match, person, computer);
    }
    expect(wins / 200).toBeGreaterThanOrEqual(0.45);
    expect(wins / 200).toBeLessThanOrEqual(0.55);
  });

  it('stays within reach of a player who walks away from many games, or wins them all', () => {
    const after = (person, computer) =>
      Array.from({ length: 100 }).reduce((match) => matchAfter(match, person, computer), FIRST_MATCH);
    expect([after(0, 5).pace, after(5, 0).pace, after(3, 3).pace]).toEqual([-1, 6.3, 2]);
  });
});
