import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Triple } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import { findingsText } from '../locales/en/findings.js';
import type { Context } from '../services/context.js';
import type { Explanation } from '../services/messages.js';
import { attributeTiles, comparison, comparisonStyles } from '../widgets/comparison.js';

export const styles = [
  comparisonStyles,
  css`
    .line .why,
    .line .pile {
      padding: 0;
      border: 0;
    }
    .line .why {
      flex: 0 1 204px;
      width: 204px;
      min-width: 0;
    }
    .why .comparison > * {
      max-width: 48px;
    }
    .line .pile {
      --long: 33px;
      --short: 22px;
      position: relative;
      width: 50px;
      height: 38px;
      margin-left: auto;
      contain: strict;
    }
    .pile .card {
      position: absolute;
      top: 2px;
      left: 2px;
    }
    .pile .card:nth-child(2) {
      translate: 6px 6px;
    }
    .pile .card:nth-child(3) {
      translate: 12px 12px;
    }
    @container game (max-width: 599px) and (min-height: 440px) {
      .line:has(.why) {
        flex-direction: column;
        align-items: stretch;
        justify-content: end;
        gap: 0;
      }
      .line .why {
        margin: 0 auto;
      }
    }
    @container game (max-width: 599px) and (max-height: 439px) {
      .line .why {
        flex: none;
        width: 40px;
      }
      .line .why ~ .pile {
        display: none;
      }
      /* There is room for one attribute: the first that is broken, or else the last. */
      .why .comparison > :is(.broken ~ *, :not(.broken, :last-child)) {
        display: none;
      }
    }
  `,
];

function askWhy(context: Context, explanation: Explanation): unknown {
  return context.loader.load(
    () => import('../dialogs/why.js'),
    ({ openWhy }) => openWhy(context, explanation),
  );
}

/** Beside a message about a claim: the picture of them, which opens in full. */
export function whyButton(context: Context): TemplateResult | typeof nothing {
  const { words, messages } = context;
  const { explanation } = messages.current;
  if (!explanation) return nothing;
  const { cards, picture } = explanation;
  const label = words.of('findings', findingsText).why;
  return html`<button class="icon why" aria-label=${label} title=${label} @click=${() => askWhy(context, explanation)}>
    ${picture?.small?.() ?? comparison(attributeTiles(words, cards as Triple), { captions: false })}
  </button>`;
}

/** Where found sets go. The last one lies on top, and says why it is one. */
export function pile(context: Context): unknown {
  const { words, messages } = context;
  const set = messages.lastSet;
  if (!set) return nothing;
  const label = words.of('findings', findingsText).whyLast;
  return guard(
    [set, label, words.looks],
    () =>
      html`<button
        class="icon pile"
        data-pile="own"
        aria-label=${label}
        title=${label}
        @click=${() => askWhy(context, set)}
      >
        ${set.cards.slice(-3).map((card) => html`<span class="card">${face(words, card)}</span>`)}
      </button>`,
  );
}
