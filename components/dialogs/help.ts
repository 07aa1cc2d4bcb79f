import { css, html, nothing, type TemplateResult } from 'lit';
import { CLASSIC_DECK } from '../../engine/cards.js';
import { cardsFrom } from '../../engine/classic-cards.js';
import { helpText } from '../locales/en/help.js';
import type { Context } from '../services/context.js';
import type { Settings } from '../services/settings.js';
import type { Words } from '../services/words.js';
import type { VariantUI } from '../variants/variant-ui.js';
import { section } from '../widgets/controls.js';
import { exampleStyles, workedExamples } from '../widgets/example.js';
import { openDialog } from './dialog.js';

const styles = css`
  .keys td {
    text-align: left;
  }
  .keys th {
    font-weight: 600;
    vertical-align: top;
  }
`;

const SETS = ['0021 1021 2021', '1010 1111 1212', '0002 1110 2221'].map(cardsFrom);
const NEAR_MISSES = ['0022 1022 2122', '0001 1110 2212'].map(cardsFrom);

function body(words: Words, { offered, preferences }: Settings, variantUI: VariantUI): TemplateResult {
  const t = words.of('help', helpText);
  const modes = [preferences.mode, ...offered.filter((mode) => mode !== preferences.mode)];
  const classic = workedExamples(words.about(CLASSIC_DECK), t.rule, SETS, NEAR_MISSES);
  const hasFaceDown = variantUI.variant.allowsFaceDown && (offered.includes('standard') || offered.includes('network'));
  return html`
    ${variantUI.help?.(words, classic) ?? classic}
    ${modes.map((mode) => section(words.t.modes[mode], html`<p>${t.modes[mode]}</p>`))}
    ${hasFaceDown ? section(t.faceDown, html`<p>${t.faceDownHow}</p>`) : nothing}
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

export function openHelp(context: Context, variantUI: VariantUI): void {
  const { words, settings } = context;
  openDialog(context, {
    title: () => words.t.help,
    body: () => body(words, settings, variantUI),
    styles: [...exampleStyles, styles],
  });
}
