import { html, nothing, type TemplateResult } from 'lit';
import { hasBuzzers } from '../../../engine/versus.js';
import { VALUES } from '../../common/preferences.js';
import { playersText } from '../../locales/en/players.js';
import { scoringText } from '../../locales/en/scoring.js';
import { standardText } from '../../locales/en/standard.js';
import { versusText } from '../../locales/en/versus.js';
import type { Settings } from '../../services/settings.js';
import type { Words } from '../../services/words.js';
import { button } from '../../widgets/buttons.js';
import { segments } from '../../widgets/controls.js';
import { levelChoice } from '../../widgets/level-choice.js';
import { goalChoice, preferenceChoice } from '../../widgets/preference-choices.js';
import type { Cover } from '../parts/clock.js';
import type { SuddenEnd } from '../parts/sudden-end.js';
import { lineUpOf, rankOf, setsOf, winnerOf, type VersusGame } from './game.js';
import { nameOf, playerLabel } from './players.js';

export function startScreen(needs: { words: Words; settings: Settings }): Cover {
  const { words, settings } = needs;
  const [t, lineUp] = [words.of('versus', versusText), lineUpOf(settings.preferences)];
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
    intro: nothing,
    options: html`<div class="stack line-up">
      ${preferenceChoice(settings, 'people', t.people)}${computers}${level}${goalChoice(needs)}
    </div>`,
    extras: html`<p class="note versus-how">${hasBuzzers(lineUp) ? t.together : alone}</p>`,
  };
}

export function headline(words: Words, game: VersusGame): string {
  const [t, winner] = [words.of('players', playersText), winnerOf(game)];
  if (winner === undefined) return t.tie;
  return winner === 0 && !hasBuzzers(game.state) ? t.youWin : t.wins(nameOf(words, game.state, winner));
}

export const personWon = (game: VersusGame): boolean => (winnerOf(game) ?? Infinity) < game.state.people;

export function resultPanel(words: Words, game: VersusGame, sudden: SuddenEnd, review: () => unknown): TemplateResult {
  const [t, sets] = [words.of('players', playersText), setsOf(game)];
  const ranked = [...sets.keys()].sort((a, b) => rankOf(game, a) - rankOf(game, b));
  const columns = [t.player, words.of('scoring', scoringText).sets, t.mistakes, t.series];
  const row = (player: number): TemplateResult =>
    html`<tr>
      <th scope="row">${playerLabel(words, game.state, player)}</th>
      <td>${sets[player]}</td>
      <td>${game.state.race.racers[player]!.wrongClaims}</td>
      <td><b>${game.series[player]}</b></td>
    </tr>`;
  return html`<div class="panel result scrolls ${personWon(game) ? 'won' : ''}">
    <h2>
      ${headline(words, game)} <span class="figure">${ranked.map((player) => sets[player]).join('\u2009:\u2009')}</span>
    </h2>
    <table class="facts" aria-label=${t.results}>
      <tr>
        ${columns.map((label) => html`<th scope="col" class="note">${label}</th>`)}
      </tr>
      ${ranked.map(row)}
    </table>
    <div class="buttons">
      ${sudden.againButton()}
      ${button(words.of('standard', standardText).review, review, sudden.on || game.picks.length === 0)}
    </div>
  </div>`;
}
