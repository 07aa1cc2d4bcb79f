import { nothing } from 'lit';
import type { Variant } from '../../../engine/variant.js';
import { hasBuzzers } from '../../../engine/versus.js';
import { playersText } from '../../locales/en/players.js';
import { versusText } from '../../locales/en/versus.js';
import type { Context } from '../../services/context.js';
import type { Words } from '../../services/words.js';
import { chip } from '../../widgets/chips.js';
import { levelName } from '../../widgets/players.js';
import { preferenceChoice } from '../../widgets/preference-choices.js';
import type { Placing } from '../../widgets/placings.js';
import type { StartScreen } from '../../widgets/start-screen.js';
import { goalIn, goalsFor, type LineUp, lineUpOf, rankOf, type VersusGame } from './game.js';
import { nameOf, playerLabel } from './players.js';
import { goalChoice } from '../../widgets/goal-choice.js';

export function lineUpScreen(context: Context, variant: Variant): Partial<StartScreen> {
  const { words, settings } = context;
  const { preferences } = settings;
  const t = words.of('versus', versusText);
  const lineUp = lineUpOf(preferences, variant);
  const people = preferenceChoice(settings, 'people', t.people, t.peopleCount);
  // Someone who has found company seldom wants the computer too.
  const invite = (count: LineUp['people']): unknown =>
    settings.choose({ people: count, ...(count > 1 && lineUp.people === 1 && { computers: 0 }) });
  const computers = preferenceChoice(settings, 'computers', t.computers, t.computerCount);
  const counts = computers.values.filter(
    (count) => lineUpOf({ ...preferences, computers: count }, variant).computers === count,
  );
  const level = preferenceChoice(settings, 'level', words.of('players', playersText).level, (each) =>
    levelName(words, each),
  );
  return {
    intro: lineUp.turns ? t.inTurns : hasBuzzers(lineUp) ? t.together : t.alone,
    options: [
      chip({ ...people, choose: invite }),
      counts.length > 1 ? chip({ ...computers, values: counts, current: lineUp.computers }) : nothing,
      lineUp.computers > 0 ? chip(level) : nothing,
      variant.hidesFaces ? nothing : chip(preferenceChoice(settings, 'turns', t.way, (way) => t.ways[way])),
      chip({ ...goalChoice(context), values: goalsFor(lineUp), current: goalIn(preferences, variant) }),
    ],
    note: lineUp.computers > 0 && lineUp.level === 'match' ? words.of('players', playersText).matchHow : undefined,
  };
}

/** Best first. */
export function placingsOf(words: Words, game: VersusGame): (Placing & { readonly rank: number })[] {
  const { state, series } = game;
  const placings = state.race.racers.map(({ sets, wrongClaims }, player) => ({
    name: nameOf(words, state, player),
    label: playerLabel(words, state, player),
    isYou: player === 0 && state.people === 1,
    rank: rankOf(game, player),
    sets,
    mistakes: wrongClaims,
    wins: series[player],
  }));
  return placings.sort((a, b) => a.rank - b.rank);
}
