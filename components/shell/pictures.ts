import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Triple } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import { findingsText } from '../locales/en/findings.js';
import { comparison, comparisonStyles } from '../widgets/comparison.js';
import type { Services } from './services.js';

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
      .line .why .comparison {
        grid-template-columns: 1fr;
      }
      /* There is room for one attribute: the first that is broken, or else the last. */
      .why .comparison > :is(.broken ~ *, :not(.broken, :last-child)) {
        display: none;
      }
    }
  `,
];

function askWhy(services: Services, cards: Triple): unknown {
  return services.loader.load(
    () => import('../dialogs/why.js'),
    ({ openWhy }) => openWhy(services, cards),
  );
}

/** Beside a message about three cards: the picture of them, which opens in full. */
export function whyButton(services: Services): TemplateResult | typeof nothing {
  const { words, messages } = services;
  const { cards } = messages.current;
  if (!cards) return nothing;
  const label = words.of('findings', findingsText).why;
  return html`<button class="icon why" aria-label=${label} title=${label} @click=${() => askWhy(services, cards)}>
    ${comparison(words, cards, { captions: false })}
  </button>`;
}

/** Where found sets go. The last one lies on top, and says why it is one. */
export function pile(services: Services): unknown {
  const { words, messages } = services;
  const cards = messages.lastSet;
  if (!cards) return nothing;
  const label = words.of('findings', findingsText).whyLast;
  return guard(
    [cards, label, words.looks],
    () =>
      html`<button
        class="icon pile"
        data-pile="own"
        aria-label=${label}
        title=${label}
        @click=${() => askWhy(services, cards)}
      >
        ${cards.map((card) => html`<span class="card">${face(card, words.looks)}</span>`)}
      </button>`,
  );
}
