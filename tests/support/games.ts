// Games as a release stores them, played as far as a test needs by the engine alone.
import { newDaily, newVerify, raceRules, seededRandom, standardRules, VARIANTS } from '../../engine/index.js';
import { isSet, puzzleRules, versusRules } from '../../engine/index.js';
import { kindOf } from '../../engine/kinds.js';
import { TODAY } from './fixed.js';
import { record } from './storage.js';

const MS_A_CLAIM = 4000;

/** An ended game has yet to go into the records, as if the page had closed at that moment. */
const timed = (ended, elapsedMs) =>
  ended
    ? { id: 'prepared', phase: 'ended', elapsedMs, unrecordedAt: Date.parse(`${TODAY}T11:00:00Z`) }
    : { id: 'prepared', phase: 'playing', elapsedMs };

/** The next right claim on these cards, as a game keeps it for Review. */
function nextPick(variant, { layout, previous }, picks) {
  const cards = VARIANTS[variant].find(layout, previous);
  return cards && { layout, previous, cards, atMs: (picks.length + 1) * MS_A_CLAIM, hinted: false };
}

/** Each of these is played to its end, unless it is told after how many `claims` to stop. */
export function standardGame({ variant = 'classic', claims = Infinity, lastCard = 'face-up', ...more } = {}) {
  const rules = standardRules(VARIANTS[variant]);
  const picks = [];
  let state = rules.deal(seededRandom('hello'), { lastCard });
  while (!state.ended && picks.length < claims) {
    const pick = nextPick(variant, state, picks);
    const cards = pick?.cards.map((card) => (card === state.faceDown ? 'face-down' : card));
    ({ state } = rules.reduce(state, pick ? { type: 'claim', cards } : { type: 'add' }));
    if (pick) picks.push(pick);
  }
  return { ...timed(state.ended, picks.length * MS_A_CLAIM), seed: 'hello', state, picks, ...more };
}

export function sprintGame({
  variant = 'classic',
  claims = Infinity,
  goal = '5-sets',
  isTimeUp = false,
  ...more
} = {}) {
  const rules = raceRules(VARIANTS[variant]);
  const picks = [];
  let state = rules.deal(seededRandom(`sprint ${goal} hello`), { goal });
  while (state.endedAtMs === null && picks.length < claims) {
    const pick = nextPick(variant, state, picks);
    const step = rules.reduce(state, { type: 'claim', cards: pick.cards, atMs: pick.atMs });
    state = step.state;
    if (step.outcome.type === 'set') picks.push(pick);
  }
  if (isTimeUp) ({ state } = rules.reduce(state, { type: 'tick', atMs: 180_000 }));
  const elapsedMs = state.endedAtMs ?? picks.length * MS_A_CLAIM;
  return { ...timed(state.endedAtMs !== null, elapsedMs), seed: 'hello', state, picks, ...more };
}

/** The first person takes every set. */
export function versusGame({ people = 1, computers = 1, claims = Infinity, ...more } = {}) {
  const rules = versusRules(VARIANTS.classic);
  const picks = [];
  let state = rules.deal(seededRandom('hello'), { goal: '5-sets', people, computers, level: 1 });
  while (state.race.endedAtMs === null && picks.length < claims) {
    const pick = { ...nextPick('classic', state.race, picks), atMs: (picks.length + 1) * 1000, player: 0 };
    ({ state } = rules.reduce(state, { type: 'buzz', player: 0, atMs: pick.atMs }));
    ({ state } = rules.reduce(state, { type: 'claim', cards: pick.cards, atMs: pick.atMs }));
    picks.push(pick);
  }
  const ended = state.race.endedAtMs !== null;
  const series = state.race.racers.map((_, player) => Number(ended && player === 0));
  return {
    ...timed(ended, picks.length * 1000),
    level: 1,
    state,
    picks,
    series,
    match: { pace: 2, games: 0 },
    ...more,
  };
}

/** With a `date` it is that day's Daily, and with `cards` a page's own puzzle. */
export function puzzleGame({ date = '', variant = 'classic', cards = undefined, claims = Infinity } = {}) {
  const dealt = date ? newDaily(date) : puzzleRules(VARIANTS[variant]).deal(seededRandom('hello'), { cards });
  const all = VARIANTS[variant].findAll(dealt.layout);
  const found = all.slice(0, claims);
  const finds = { ...found.map((_, at) => ({ atMs: (at + 1) * MS_A_CLAIM, hinted: false })) };
  return { ...timed(found.length === all.length, found.length * MS_A_CLAIM), state: { ...dealt, found }, finds };
}

/** By a player who overlooks the fill. */
export function verifyGame({ length = 50, answered = length } = {}) {
  const { triples } = newVerify(seededRandom('hello'), { length });
  const answers = triples
    .slice(0, answered)
    .map((cards) => ({ isSet: isSet(cards) || kindOf(cards) === 'fill', ms: 900 }));
  return { ...timed(answered === length, answered * 900), practice: false, state: { triples, answers } };
}

/** The stored records of games by their names, such as `standard_junior`, for an element with the id `k`. */
export const saved = (games) =>
  Object.fromEntries(Object.entries(games).map(([name, game]) => [`game:k:${name}`, record({ seed: '', game })]));
