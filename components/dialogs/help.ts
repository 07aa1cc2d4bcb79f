import { css, html, nothing, type TemplateResult } from 'lit';
import type { CardId, Triple } from '../../engine/cards.js';
import { isSet } from '../../engine/sets.js';
import { faults } from '../cards/words.js';
import { helpText } from '../locales/en/help.js';
import { merits } from '../screens/findings.js';
import { smallCards } from '../screens/small-cards.js';
import type { Shell } from '../shell/shell.js';
import { openDialog } from './dialog.js';

const styles = css`
  .example {
    --small: min(72px, 23vw);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.9em;
    padding: 0.6em;
    border-radius: 10px;
    background: var(--back);
  }
  .example p {
    flex: 1 1 12em;
    font-size: 0.92em;
  }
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

function example(shell: Shell, cards: Triple): TemplateResult {
  const verdict = isSet(cards)
    ? html`<b class="good">${shell.t.set}</b> ${merits(shell, cards)}`
    : html`<b class="bad">${shell.t.notSet}</b> ${faults(shell, cards)}`;
  return html`<div class="example">
    ${smallCards(shell, cards)}
    <p>${verdict}</p>
  </div>`;
}

function body(shell: Shell): TemplateResult {
  const t = shell.text('help', helpText);
  const { offered, preferences } = shell;
  const modes = [preferences.mode, ...offered.filter((mode) => mode !== preferences.mode)];
  const section = (title: string, content: unknown): TemplateResult =>
    html`<div class="stack">
      <h3>${title}</h3>
      ${content}
    </div>`;
  return html`
    <p>${t.rule}</p>
    ${section(
      t.sets,
      SETS.map((cards) => example(shell, cards)),
    )}
    ${section(t.nearMisses, [html`<p>${t.twoAndOne}</p>`, NEAR_MISSES.map((cards) => example(shell, cards))])}
    ${modes.map((mode) => section(shell.t.modes[mode], html`<p>${t.modes[mode]}</p>`))}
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

export function open(shell: Shell): void {
  openDialog(shell, { title: () => shell.t.help, body: () => body(shell), styles: [styles] });
}
