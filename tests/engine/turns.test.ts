import { describe, expect, it } from 'vitest';
import { computersTurn } from '../../engine/computers-turn.js';
import { nextEventMs, seededRandom, shuffle, VARIANTS, versusRules } from '../../engine/index.js';

const { classic, memory } = VARIANTS;
const wrongAmong = (layout) =>
  [2, 3].map((last) => [layout[0], layout[1], layout[last]]).find((cards) => !classic.isClaim(cards));

describe('Versus in turns', () => {
  it('passes the turn after any claim, and has no buzzers, lock or clock', () => {
    const { deal, reduce } = versusRules(classic);
    let state = deal(seededRandom('turns'), { turns: true, people: 2, computers: 0 });
    expect([reduce(state, { type: 'buzz', player: 1, atMs: 0 }).outcome, nextEventMs(state)]).toEqual([[], Infinity]);
    const told = [wrongAmong, wrongAmong, classic.find, classic.find].map((choose) => {
      const step = reduce(state, { type: 'claim', cards: choose(state.race.layout), atMs: 1 });
      state = step.state;
      return `${step.outcome[0].player} ${step.outcome[0].type}`;
    });
    expect(told).toEqual(['0 not-set', '1 not-set', '0 set', '1 set']);
    expect(() => deal(seededRandom('turns'), { turns: true, goal: '1-minute' })).toThrow('has no clock');
  });

  it('takes no claim from a person while a computer is on', () => {
    const { deal, reduce } = versusRules(classic);
    const dealt = deal(seededRandom('wait'), { turns: true });
    const { state } = reduce(dealt, { type: 'claim', cards: wrongAmong(dealt.race.layout), atMs: 60_000 });
    expect(reduce(state, { type: 'claim', cards: classic.find(state.race.layout), atMs: 60_001 }).outcome).toEqual([]);
    expect(reduce(state, { type: 'tick', atMs: 600_000 })).toMatchObject({
      state: { turn: 0 },
      outcome: [{ player: 1 }],
    });
  });

  it.each(Object.values(VARIANTS))(
    'is played to its end by computers in $name, where the better one needs fewer turns',
    (variant) => {
      const { deal, reduce } = versusRules(variant);
      const turnsAt = (level) =>
        ['a', 'b', 'c'].reduce((turns, seed) => {
          let state = deal(seededRandom(seed), { turns: true, people: 0, computers: 2, level });
          for (; state.race.endedAtMs === null; turns++)
            state = reduce(state, { type: 'tick', atMs: nextEventMs(state) }).state;
          return turns;
        }, 0);
      expect(turnsAt(5)).toBeLessThan(turnsAt(1));
    },
  );
});

it('in Memory a computer takes a set that it has seen, and is no better than chance with cards that it has not', () => {
  const random = seededRandom('memory');
  const tries = Array.from({ length: 400 }, () => {
    const view = { variant: memory, layout: shuffle(memory.deck, random).slice(0, 21) };
    return [memory.find(view.layout), []].map((glimpsed) =>
      memory.isClaim(computersTurn(view, glimpsed, 5, random).cards),
    );
  });
  expect(tries.every(([seen]) => seen)).toBe(true);
  expect(tries.filter(([, unseen]) => unseen).length).toBeLessThan(15);
});
