import { css, html, nothing, type TemplateResult } from 'lit';
import type { Triple } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import type { Preferences } from '../common/preferences.js';
import { findingsText } from '../locales/en/findings.js';
import type { Context } from '../services/context.js';
import type { Explanation } from '../services/messages.js';
import { attributeTiles, comparison, comparisonStyles } from '../widgets/comparison.js';
import { DailyDot, dotStyles } from './daily-dot.js';
import { outlastTranslators } from './translators.js';

export { paperFor } from '../cards/paper.js';
export { reasonsIn } from '../widgets/reasons.js';

/** Starts what runs beside the game for the rest of a visit. */
export function accompany(context: Context, { shadowRoot }: Element): DailyDot {
  outlastTranslators(shadowRoot!, context.lifetime);
  return new DailyDot(context);
}

const colorsInUse = new WeakMap<Element, unknown>();

/** Hands the player's own colors to the style sheets, or takes them away. */
export function useOwnColors(box: HTMLElement, colors: Preferences['colors']): void {
  if ((colorsInUse.get(box) ?? null) === colors) return;
  colorsInUse.set(box, colors);
  for (const at of [0, 1, 2]) box.style.setProperty(`--set-game-own-${at}`, colors?.[at]?.value ?? 'initial');
}

export const styles = [
  comparisonStyles,
  dotStyles,
  css`
    .line .why,
    .line .pile {
      padding: 0;
      border: 0;
      border-radius: var(--corner);
    }
    .why .comparison > * {
      max-width: 48px;
    }
    .line .pile {
      --long: 33px;
      --short: 22px;
      position: relative;
      width: 50px;
      height: 34px;
      contain: strict;
    }
    .pile .card {
      position: absolute;
      top: 1px;
      left: 2px;
    }
    .pile .card:nth-child(2) {
      translate: 6px 5px;
    }
    .pile .card:nth-child(3) {
      translate: 12px 10px;
    }
    /* Beside the goal or in a narrow box there is room for one attribute: the first that is broken, or else the last. */
    .welcome + .said {
      --narrow: none;
      --why: 44px;
    }
    @container game (max-width: 599px) {
      .said {
        --narrow: none;
        --why: 44px;
      }
    }
    .line .said .why {
      width: var(--why, 204px);
    }
    .why .comparison > :is(.broken ~ *, :not(.broken, :last-child)) {
      display: var(--narrow, grid);
    }
    .why ~ .pile {
      display: var(--narrow, block);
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
  return html`<button
    part="button"
    class="icon why"
    aria-label=${label}
    title=${label}
    @click=${() => askWhy(context, explanation)}
  >
    ${picture?.small?.() ?? comparison(attributeTiles(words, cards as Triple), { captions: false })}
  </button>`;
}

/** Where found sets go. The last one lies on top, and says why it is one. */
export function pile(context: Context): unknown {
  const { words, messages } = context;
  const set = messages.lastSet;
  if (!set) return nothing;
  const label = words.of('findings', findingsText).whyLast;
  return html`<button
    part="button"
    class="icon pile"
    data-pile="own"
    aria-label=${label}
    title=${label}
    @click=${() => askWhy(context, set)}
  >
    ${set.cards.slice(-3).map((card) => html`<span class="card">${face(words, card)}</span>`)}
  </button>`;
}
