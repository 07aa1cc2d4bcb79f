// Simulated people. Their times do not come from the computer's distribution, nor is a table as hard for them as for it.
import { computerMove, findSets, kindOf, raceRules, VARIANTS } from '../../engine/index.js';
import { findsOf } from '../../engine/finds.js';

const { classic } = VARIANTS;
const fraction = (random) => (random(2 ** 30) + 0.5) / 2 ** 30;
export const normal = (random) => Math.sqrt(-2 * Math.log(fraction(random))) * Math.cos(2 * Math.PI * fraction(random));

/** How a search varies by luck. */
export const LUCK = {
  'log-normal': (random) => Math.exp(0.6 * normal(random)),
  gamma: (random) => -Math.log(fraction(random) * fraction(random) * fraction(random)) / 2.67,
};

const USUAL_EASE = { 'set-1': 2, 'set-2': 1.4, 'set-3': 0.9, 'set-4': 0.55 };

/** Gives a person's move on a table. Each `awayEvery` tables or so, they walk away for one to ten minutes. */
export const person =
  (random, { searchMs, luck = LUCK['log-normal'], awayEvery = 50, ease = USUAL_EASE }) =>
  (layout) => {
    const sets = findSets(layout);
    const eases = sets.map((set) => ease[kindOf(set)]);
    const all = eases.reduce((sum, each) => sum + each);
    let pick = fraction(random) * all;
    const away = awayEvery && random(awayEvery) === 0 ? 60_000 + random(540_000) : 0;
    const afterMs = Math.round(900 + searchMs * (2.5 / all) ** 0.6 * luck(random) + away);
    return { afterMs, cards: sets.find((_, at) => (pick -= eases[at]) <= 0) ?? sets[0] };
  };

export const computer = (random, level) => (layout) => ({
  afterMs: computerMove({ variant: classic, layout }, level, random).afterMs,
  cards: classic.find(layout),
});

/** The finds of a Race between `players`, in which the quickest takes each table. */
export function race(random, goal, players) {
  const rules = raceRules(classic);
  const takes = [];
  let state = rules.deal(random, { goal, players: players.length });
  while (state.endedAtMs === null) {
    const { layout } = state;
    const [first] = players.map((move, player) => ({ ...move(layout), player })).sort((a, b) => a.afterMs - b.afterMs);
    const take = {
      layout,
      cards: first.cards,
      player: first.player,
      hinted: false,
      atMs: (takes.at(-1)?.atMs ?? 0) + first.afterMs,
    };
    const step = rules.reduce(state, { type: 'claim', ...take });
    if (step.outcome.type === 'set') takes.push(take);
    state = step.state;
  }
  return findsOf(classic, takes, { layout: state.layout, atMs: state.endedAtMs });
}
