import { css, html, nothing, type TemplateResult } from 'lit';
import type { CardId, Triple } from '../../engine/cards.js';
import { helpText } from '../locales/en/help.js';
import type { Settings } from '../services/settings.js';
import type { Words } from '../services/words.js';
import { section } from '../widgets/controls.js';
import { example, exampleStyles } from '../widgets/example.js';
import { openDialog, type DialogNeeds } from './dialog.js';

const styles = css`
  .keys td {
    text-align: left;
  }
  .keys th {
    font-weight: 600;
    vertical-align: top;
  }
`;

/** Cards written as their digits: count less one, color, fill, shape. */
const triple = (digits: string): Triple =>
  digits.split(' ').map((card) => parseInt(card, 3)) as [CardId, CardId, CardId];

const SETS = ['0021 1021 2021', '1010 1111 1212', '0002 1110 2221'].map(triple);
const NEAR_MISSES = ['0022 1022 2122', '0001 1110 2212'].map(triple);

function body(words: Words, { offered, preferences }: Settings): TemplateResult {
  const t = words.of('help', helpText);
  const modes = [preferences.mode, ...offered.filter((mode) => mode !== preferences.mode)];
  return html`
    <p>${t.rule}</p>
    ${section(
      t.sets,
      SETS.map((cards) => example(words, cards)),
    )}
    ${section(t.nearMisses, [html`<p>${t.twoAndOne}</p>`, NEAR_MISSES.map((cards) => example(words, cards))])}
    ${modes.map((mode) => section(words.t.modes[mode], html`<p>${t.modes[mode]}</p>`))}
    ${offered.includes('standard') || offered.includes('network') ? section(t.faceDown, html`<p>${t.faceDownHow}</p>`) : nothing}
    ${section(
      t.keyboard,
      html`<table class="facts keys">
        ${Object.values(t.keys).map(
          ([keys, meaning]) =>
            html`<tr>
              <th scope="row">${keys}</th>
              <td>${meaning}</td>
            </tr>`,
        )}
      </table>`,
    )}
  `;
}

export function openHelp(needs: DialogNeeds & { readonly settings: Settings }): void {
  const { words, settings } = needs;
  openDialog(needs, {
    title: () => words.t.help,
    body: () => body(words, settings),
    styles: [...exampleStyles, styles],
  });
}
