import { css, html, nothing, type TemplateResult } from 'lit';
import type { ModeName } from '../../engine/catalogue.js';
import { cardsFrom } from '../../engine/classic-cards.js';
import { helpText } from '../locales/en/help.js';
import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import type { Settings } from '../services/settings.js';
import type { Words } from '../services/words.js';
import type { VariantUI } from '../variants/variant-ui.js';
import { section } from '../widgets/section.js';
import { exampleStyles, workedExamples } from '../widgets/example.js';
import { openDialog } from './dialog.js';

const styles = css`
  .others summary {
    align-content: center;
    min-height: var(--target);
    font-weight: 600;
    cursor: pointer;
  }
  .others > .stack {
    gap: var(--space-4);
  }
`;

const SETS = ['0021 1021 2021', '1010 1111 1212', '0002 1110 2221'].map(cardsFrom);
const NEAR_MISSES = ['0022 1022 2122', '0001 1110 2212'].map(cardsFrom);

function body(words: Words, { offered, preferences }: Settings, variantUI: VariantUI): TemplateResult {
  const t = words.of('help', helpText);
  const about = (mode: ModeName): unknown => section(words.t.modes[mode], html`<p>${t.modes[mode]}</p>`);
  const hasFaceDown = variantUI.variant.allowsFaceDown && (offered.includes('standard') || offered.includes('network'));
  const others = [
    ...offered.filter((mode) => mode !== preferences.mode).map(about),
    ...(hasFaceDown ? [section(t.faceDown, html`<p>${t.faceDownHow}</p>`)] : []),
  ];
  return html`${variantUI.help?.(words) ?? workedExamples(words, t.rule, SETS, NEAR_MISSES)}${about(preferences.mode)}
  ${
    others.length > 0
      ? html`<details class="others">
          <summary>${t.more}</summary>
          <div class="stack">${others}</div>
        </details>`
      : nothing
  }`;
}

export function openHelp(context: Context, variantUI: VariantUI): void {
  const { words, settings } = context;
  openDialog(context, {
    title: () => words.of('options', optionsText).help,
    body: () => body(words, settings, variantUI),
    styles: [...exampleStyles, styles],
  });
}
