import { nothing } from 'lit';
import { hasBuzzers } from '../../../engine/versus.js';
import { playersText } from '../../locales/en/players.js';
import { versusText } from '../../locales/en/versus.js';
import type { Context } from '../../services/context.js';
import type { Words } from '../../services/words.js';
import { chip } from '../../widgets/chips.js';
import { levelName } from '../../widgets/players.js';
import { goalChoice, preferenceChoice } from '../../widgets/preference-choices.js';
import type { Placing } from '../../widgets/placings.js';
import type { StartScreen } from '../../widgets/start-screen.js';
import { goalIn, lineUpOf, rankOf, type VersusGame } from './game.js';
import { nameOf, playerLabel } from './players.js';

export function lineUpScreen(context: Context): Partial<StartScreen> {
  const { words, settings } = context;
  const t = words.of('versus', versusText);
  const lineUp = lineUpOf(settings.preferences);
  const computers = preferenceChoice(settings, 'computers', t.computers, t.computerCount);
  const counts = computers.values.filter((count) => lineUpOf({ ...lineUp, computers: count }).computers === count);
  const level = preferenceChoice(settings, 'level', words.of('players', playersText).level, (each) =>
    levelName(words, each),
  );
  return {
    intro: hasBuzzers(lineUp) ? t.together : t.alone,
    options: [
      chip(preferenceChoice(settings, 'people', t.people, t.peopleCount)),
      counts.length > 1 ? chip({ ...computers, values: counts, current: lineUp.computers }) : nothing,
      lineUp.computers > 0 ? chip(level) : nothing,
      chip({ ...goalChoice(context), current: goalIn(settings.preferences) }),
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
    isYou: player === 0 && !hasBuzzers(state),
    rank: rankOf(game, player),
    sets,
    mistakes: wrongClaims,
    wins: series[player],
  }));
  return placings.sort((a, b) => a.rank - b.rank);
}
