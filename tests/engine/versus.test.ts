import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GOAL_NAMES } from '../../engine/goals.js';
import { seededRandom } from '../../engine/random.js';
import { VARIANTS } from '../../engine/variants/all.js';
import { nextEventMs, versusRules } from '../../engine/versus.js';
import { cases } from '../support/scope.js';

const { classic } = VARIANTS;
const { deal, reduce, view } = versusRules(classic);
const dealt = (options) => deal(seededRandom('versus'), options);
const wrongCards = ({ race: { layout } }) => [
  layout[0],
  layout[1],
  layout.find((card, at) => at > 1 && !classic.isClaim([layout[0], layout[1], card])),
];

/** Makes moves of the form `[atMs, 'buzz', player]`, `[atMs, 'set']`, `[atMs, 'miss']` or `[atMs]`. */
function after(state, ...moves) {
  const told = [];
  for (const [atMs, what, player] of moves) {
    const cards = what === 'set' ? classic.find(state.race.layout) : wrongCards(state);
    const type = what === 'buzz' ? 'buzz' : what ? 'claim' : 'tick';
    const step = reduce(state, { type, atMs, player, cards });
    told.push(...step.outcome.map((event) => `${event.type} ${event.player ?? ''}`.trim()));
    state = step.state;
  }
  return { state, told };
}

describe('buzzers', () => {
  const three = dealt({ people: 3, computers: 0 });

  it('take no claim from anyone who has not buzzed', () => {
    expect(after(three, [100, 'set'])).toEqual({ state: three, told: [] });
    expect(after(three, [100, 'buzz', 2], [5099, 'set']).told).toEqual(['buzzed 2', 'set 2']);
    expect(after(three, [100, 'buzz', 2], [5100, 'set']).told).toEqual(['buzzed 2', 'silent 2']);
  });

  it('go to the earlier of two, in whichever order they are heard of', () => {
    expect(after(three, [100, 'buzz', 0], [101, 'buzz', 1], [900, 'set']).told).toEqual(['buzzed 0', 'set 0']);
    expect(after(three, [101, 'buzz', 1], [100, 'buzz', 0], [900, 'set']).told.at(-1)).toBe('set 0');
  });

  it('bar whoever missed for five seconds', () => {
    const missed = after(three, [100, 'buzz', 0], [1000, 'miss']).state;
    expect(after(missed, [5999, 'buzz', 0]).told).toEqual([]);
    expect(after(missed, [2000, 'buzz', 1], [1995, 'buzz', 0]).told).toEqual(['buzzed 1']);
    expect(after(missed, [6000, 'buzz', 0]).told).toEqual(['buzzed 0']);
    expect(after(three, [0, 'buzz', 0], [9999, 'buzz', 0], [10_000, 'buzz', 0]).told).toEqual([
      'buzzed 0',
      'silent 0',
      'buzzed 0',
    ]);
  });

  it('lift the bar when another has buzzed', () => {
    const { told } = after(
      three,
      [0, 'buzz', 0],
      [100, 'miss'],
      [200, 'buzz', 1],
      [300, 'miss'],
      [400, 'buzz', 0],
      [500, 'set'],
    );
    expect(told.slice(-2)).toEqual(['buzzed 0', 'set 0']);
  });

  it('make the computers wait, and are not theirs to press', () => {
    const state = dealt({ people: 2, computers: 1, level: 5 });
    const due = nextEventMs(state);
    const waited = after(state, [due - 1, 'buzz', 1], [due + 3999, 'miss']);
    expect(waited.told).toEqual(['buzzed 1', 'not-set 1']);
    expect(nextEventMs(waited.state)).toBe(due + 4000);
    expect(after(state, [5, 'buzz', 2]).told).toEqual([]);
  });
});

describe('one person against a computer', () => {
  const state = dealt();
  const due = nextEventMs(state);

  it('needs no buzzer, and is locked for two seconds by a miss, which the computer does not wait for', () => {
    const { told, state: next } = after(state, [0, 'buzz', 0], [10, 'miss'], [2009, 'set']);
    expect([told, nextEventMs(next)]).toEqual([['not-set 0'], due]);
  });

  it('is too late for a set that the computer has just taken, at no cost', () => {
    const { cards } = state.plans[0];
    expect(reduce(state, { type: 'claim', cards, atMs: due - 1 }).outcome).toMatchObject([{ type: 'set', player: 0 }]);
    const late = reduce(state, { type: 'claim', cards, atMs: due });
    expect(late.outcome).toMatchObject([
      { type: 'set', player: 1 },
      { type: 'too-late', player: 0 },
    ]);
    expect(late.state.race.racers[0]).toEqual(state.race.racers[0]);
  });

  it('sees nothing of what the computer is about to do', () => {
    expect(Object.keys(view(state)).sort()).toEqual([
      'buzz',
      'deckCount',
      'endedAtMs',
      'goal',
      'layout',
      'layoutVersion',
      'people',
      'racers',
    ]);
  });
});

it('has two to four players', () => {
  expect(() => dealt({ people: 1, computers: 0 })).toThrow('Versus has 2 to 4 players, not 1 people and 0 computers.');
  expect(() => dealt({ people: 2, computers: 3 })).toThrow(RangeError);
});

it.each(Object.keys(VARIANTS).filter((name) => !VARIANTS[name].hidesFaces))(
  'a game of %s ends, with every set counted and none taken by a computer within 1.2 s',
  (name) => {
    const [variant, rules] = [VARIANTS[name], versusRules(VARIANTS[name])];
    const moves = fc.array(fc.tuple(fc.nat(6000), fc.constantFrom('buzz', 'set', 'miss', 'tick'), fc.nat(3)), {
      maxLength: 40,
      size: 'max',
    });
    const lineUps = fc.constantFrom([0, 2], [1, 1], [1, 3], [2, 1], [3, 1]);
    const property = fc.property(
      fc.string(),
      fc.constantFrom(...GOAL_NAMES),
      lineUps,
      moves,
      (seed, goal, [people, computers], steps) => {
        let [state, atMs] = [rules.deal(seededRandom(seed), { goal, people, computers, level: 4 }), 0];
        const events = [];
        for (const [wait, what, player] of [...steps, [1e8, 'tick']]) {
          const { layout, previous } = state.race;
          const cards = (what === 'set' && variant.find(layout, previous)) || layout.slice(0, variant.claimSize);
          const step = rules.reduce(state, {
            type: ['set', 'miss'].includes(what) ? 'claim' : what,
            atMs: (atMs += wait),
            player,
            cards,
          });
          events.push(...step.outcome);
          state = JSON.parse(JSON.stringify(step.state));
        }
        const sets = events.filter(({ type }) => type === 'set');
        expect(state.race.endedAtMs).not.toBeNull();
        expect(state.race.racers.map((racer) => racer.sets)).toEqual(
          state.race.racers.map((_, at) => sets.filter(({ player }) => player === at).length),
        );
        expect(
          sets.filter(({ player, atMs }, at) => player >= people && atMs - (sets[at - 1]?.atMs ?? 0) < 1200),
        ).toEqual([]);
      },
    );
    fc.assert(property, { numRuns: cases(40) });
  },
);
