// The cards and counts of a network game. Only here does it matter whether the rules are Standard's or Race's.
import type { Deck, Handle } from '../cards.js';
import { swappedFaces } from '../disguise.js';
import { endOf, type Goal } from '../goals.js';
import type { Spread } from '../layout.js';
import type { Step } from '../move.js';
import { NEW_RACER, raceRules, viewRace, type RaceOutcome, type RaceState } from '../race.js';
import { shuffle, type Random } from '../random.js';
import { NEW_TALLY, scoreOf } from '../score.js';
import { standardRules, viewStandard, type StandardOutcome, type StandardState } from '../standard.js';
import type { Cards, Variant } from '../variant.js';
import type { Play, Standing, TableOptions } from './protocol.js';

export type Contest = { readonly standard: StandardState } | { readonly race: RaceState };

/** What any player can see of the cards. */
export interface Sight {
  readonly layout: readonly Handle[];
  readonly layoutVersion: number;
  readonly previous?: Cards;
  readonly deckCount: number;
}

export function dealContest(variant: Variant, options: TableOptions, players: number, random: Random): Contest {
  const { goal, lastCard } = options;
  return goal
    ? { race: raceRules(variant).deal(random, { goal, players }) }
    : { standard: standardRules(variant).deal(random, { lastCard, players }) };
}

export const sightOf = (contest: Contest): Sight =>
  'race' in contest ? viewRace(contest.race) : viewStandard(contest.standard);

/** With the face of the face-down card, and the deck's order. */
export const spreadOf = (contest: Contest): Spread => ('race' in contest ? contest.race : contest.standard);

/** A deal that nobody has touched, with other faces and in other places. It is as hard as before. */
export function disguised(contest: Contest, deck: Deck, random: Random): Contest {
  const swap = swappedFaces(deck, random);
  const spread = spreadOf(contest);
  const cards = { layout: shuffle(spread.layout.map(swap), random), deck: spread.deck.map(swap) };
  if ('race' in contest) return { race: { ...contest.race, ...cards } };
  const { faceDown } = contest.standard;
  return { standard: { ...contest.standard, ...cards, faceDown: faceDown === null ? null : swap(faceDown) } };
}

export const goalOf = (contest: Contest): Goal | null => ('race' in contest ? contest.race.goal : null);

/** On the game's clock, as are all times here. */
export const limitOf = (contest: Contest): number =>
  ('race' in contest && endOf(contest.race.goal).limitMs) || Infinity;

export const isOver = (contest: Contest): boolean =>
  'race' in contest ? contest.race.endedAtMs !== null : contest.standard.ended;

/** Until when a player's claims do not count. */
export const lockOf = (contest: Contest, player: number): number =>
  'race' in contest ? contest.race.racers[player]!.lockedUntilMs : 0;

/** Makes room for one more player. */
export function withPlayer(contest: Contest): Contest {
  if ('race' in contest) return { race: { ...contest.race, racers: [...contest.race.racers, NEW_RACER] } };
  return { standard: { ...contest.standard, tallies: [...contest.standard.tallies, NEW_TALLY] } };
}

export function stopped(contest: Contest, atMs: number): Contest {
  return 'race' in contest
    ? { race: { ...contest.race, endedAtMs: contest.race.endedAtMs ?? atMs } }
    : { standard: { ...contest.standard, ended: true } };
}

export function figuresOf(
  contest: Contest,
  player: number,
  elapsedMs: number,
): Pick<Standing, 'sets' | 'wrongClaims' | 'wrongAdds' | 'score'> {
  if ('race' in contest) {
    const { sets, wrongClaims } = contest.race.racers[player]!;
    return { sets, wrongClaims, wrongAdds: 0, score: sets };
  }
  const tally = contest.standard.tallies[player]!;
  const { sets, wrongClaims, wrongAdds } = tally;
  return { sets, wrongClaims, wrongAdds, score: scoreOf(tally, elapsedMs) };
}

export function played(
  variant: Variant,
  contest: Contest,
  play: Play,
  player: number,
  atMs: number,
): Step<Contest, StandardOutcome<Cards> | RaceOutcome> {
  if ('standard' in contest) {
    const { state, outcome } = standardRules(variant).reduce(contest.standard, { player, ...play });
    return { state: { standard: state }, outcome };
  }
  if (play.type === 'add') return { state: contest, outcome: { type: 'refused' } };
  const move = { type: 'claim', cards: play.cards as Cards, previous: play.previous, player, atMs } as const;
  const { state, outcome } = raceRules(variant).reduce(contest.race, move);
  return { state: { race: state }, outcome };
}
