import { html } from 'lit';
import { hasBuzzers } from '../../../engine/versus.js';
import { VALUES } from '../../common/preferences.js';
import { playersText } from '../../locales/en/players.js';
import { versusText } from '../../locales/en/versus.js';
import type { Context } from '../../services/context.js';
import type { Words } from '../../services/words.js';
import { segments } from '../../widgets/controls.js';
import { levelChoice } from '../../widgets/level-choice.js';
import { goalChoice, preferenceChoice } from '../../widgets/preference-choices.js';
import type { Placing } from '../../widgets/standings.js';
import type { StartScreen } from '../../widgets/start-screen.js';
import { lineUpOf, rankOf, type VersusGame } from './game.js';
import { nameOf, playerLabel } from './players.js';

export function lineUpScreen(context: Context): StartScreen {
  const { words, settings } = context;
  const t = words.of('versus', versusText);
  const lineUp = lineUpOf(settings.preferences);
  const computers = segments({
    name: 'computers',
    label: t.computers,
    values: VALUES.computers.toSorted(),
    current: lineUp.computers,
    word: String,
    allows: (count) => lineUpOf({ ...lineUp, computers: count }).computers === count,
    choose: (count) => settings.choose({ computers: count }),
  });
  const level = levelChoice(words, {
    current: lineUp.level,
    allows: () => lineUp.computers > 0,
    choose: (chosen) => settings.choose({ level: chosen }),
  });
  const alone = `${t.alone} ${lineUp.level === 'match' ? words.of('players', playersText).matchHow : ''}`;
  return {
    title: words.t.modes.versus,
    options: html`<div class="stack line-up">
      ${preferenceChoice(settings, 'people', t.people)}${computers}${level}${goalChoice(context)}
    </div>`,
    extras: html`<p class="note versus-how">${hasBuzzers(lineUp) ? t.together : alone}</p>`,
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
