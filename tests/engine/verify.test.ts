import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diagnose, practiceWeights, statisticsOf } from '../../engine/diagnosis.js';
import {
  ATTRIBUTES,
  explain,
  isSet,
  kindOf,
  newVerify,
  reduceVerify,
  seededRandom,
  viewVerify,
} from '../../engine/index.js';
import { KINDS, SET_KINDS } from '../../engine/kinds.js';
import { cases } from '../support/scope.js';

const round = (seed, options?) => newVerify(seededRandom(seed), options);
const countOf = ({ triples }, kind) => triples.filter((cards) => kindOf(cards) === kind).length;

function play(state, judge, time = () => 1000) {
  return state.triples.reduce(
    (current, cards) => reduceVerify(current, { type: 'answer', isSet: judge(cards), ms: time(cards) }).state,
    state,
  );
}
const ignoring = (ignored) => (cards) =>
  explain(cards).every(({ attribute, verdict }) => verdict !== 'broken' || attribute === ignored);

describe('the mix of triples', () => {
  it.each([20, 50, 100])('in %i is half sets, spread evenly, and mostly near misses, spread evenly', (length) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const state = round(seed, { length });
        const spread = (kinds) =>
          Math.max(...kinds.map((kind) => countOf(state, kind))) -
          Math.min(...kinds.map((kind) => countOf(state, kind)));
        expect(state.triples).toHaveLength(length);
        expect(state.triples.every((cards) => new Set(cards).size === 3)).toBe(true);
        expect(state.triples.filter(isSet)).toHaveLength(length / 2);
        expect(spread(SET_KINDS)).toBeLessThanOrEqual(1);
        expect(spread(ATTRIBUTES)).toBeLessThanOrEqual(1);
        expect(countOf(state, 'several')).toBeLessThanOrEqual(length / 10);
      }),
      { numRuns: cases(30) },
    );
  });

  it('gives a seed the round that it always has', () => {
    expect(round('hello').triples.slice(0, 4).join(' ')).toMatchInlineSnapshot(`"35,4,72 70,8,48 65,38,11 67,75,59"`);
  });

  it('keeps both answers common under any weights', () => {
    const weights = fc.dictionary(fc.constantFrom(...KINDS), fc.integer({ min: 1, max: 1000 }));
    fc.assert(
      fc.property(weights, (given) => {
        const { triples } = round('weights', { weights: given });
        expect(triples).toHaveLength(100);
        expect(Math.abs(triples.filter(isSet).length - 50)).toBeLessThanOrEqual(15);
      }),
      { numRuns: cases(30) },
    );
  });

  it('refuses a length or weight that makes no round', () => {
    expect(() => round('', { length: 0 })).toThrow('1 to 1,000');
    expect(() => round('', { weights: { fill: -1 } })).toThrow('above zero');
  });
});

describe('a round', () => {
  it('counts answers, and takes none after the last', () => {
    const done = play(round('count', { length: 20 }), () => true);
    expect(viewVerify(done)).toEqual({ cards: undefined, answered: 20, correct: 10, length: 20 });
    expect(reduceVerify(done, { type: 'answer', isSet: true, ms: 1 }).outcome.type).toBe('refused');
  });

  it('has median times, overall and by kind', () => {
    const { overall, kinds } = statisticsOf(play(round('times'), isSet, (cards) => (isSet(cards) ? 1000 : 3000)));
    expect([overall.medianMs, kinds['set-2'].medianMs, kinds.fill.medianMs]).toEqual([2000, 1000, 3000]);
  });
});

describe.each(ATTRIBUTES)('a player who ignores %s', (attribute) => {
  it('is told so, and gets at least twice as much of it to practice', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const statistics = statisticsOf(play(round(seed), ignoring(attribute)));
        expect(diagnose(statistics)).toEqual({ type: 'weak', kind: attribute, wrong: 11, count: 11 });
        const practice = round(`${seed} next`, { weights: practiceWeights([statistics]) });
        expect(countOf(practice, attribute)).toBeGreaterThanOrEqual(22);
      }),
      { numRuns: cases(15) },
    );
  });
});

describe('the diagnosis', () => {
  const verdict = (judge, options?, time?) => diagnose(statisticsOf(play(round('verdict', options), judge, time)));

  it('finds no weakness in a perfect player, however uneven the times', () => {
    const random = seededRandom('times');
    expect(verdict(isSet, {}, () => 300 + random(5000))).toEqual({ type: 'none' });
    expect(verdict(isSet, { length: 50 })).toEqual({ type: 'none' });
  });

  it('says when there are too few cases', () =>
    expect(verdict(ignoring('fill'), { length: 20 })).toEqual({ type: 'too-few' }));

  it('names a kind of set that is rejected', () => {
    expect(verdict((cards) => isSet(cards) && kindOf(cards) !== 'set-4')).toMatchObject({
      type: 'weak',
      kind: 'set-4',
    });
  });

  it('names both attributes of a player who ignores two', () => {
    const { type, kind, others } = verdict((cards) => ignoring('fill')(cards) || ignoring('shape')(cards));
    expect([type, kind, ...others.map((other) => other.kind)]).toEqual(['weak', 'fill', 'shape']);
  });

  it('says so when every answer is the same', () =>
    expect([verdict(() => true), verdict(() => false, { length: 20 })]).toEqual([
      { type: 'always-set' },
      { type: 'always-not-set' },
    ]));

  it('blames no one kind for answers that are all wrong', () =>
    expect(verdict((cards) => !isSet(cards))).toEqual({ type: 'scattered' }));
});

describe('practice', () => {
  it('has more of what was answered rightly but slowly', () => {
    const statistics = statisticsOf(play(round('slow'), isSet, (cards) => (kindOf(cards) === 'shape' ? 2500 : 1000)));
    expect(countOf(round('next', { weights: practiceWeights([statistics]) }), 'shape')).toBeGreaterThan(20);
  });

  it('weighs the latest round most, and forgets old ones', () => {
    const [color, fill, perfect] = [ignoring('color'), ignoring('fill'), isSet].map((judge) =>
      statisticsOf(play(round('r'), judge)),
    );
    const weights = practiceWeights([color, fill]);
    expect(weights.fill).toBeGreaterThan(weights.color);
    expect(weights.color).toBeGreaterThan(weights.shape);
    expect(practiceWeights([color, ...Array(5).fill(perfect)]).color).toBe(1);
  });
});
