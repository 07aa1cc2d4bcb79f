// Each door of Home has a tint and a fan of cards, which its start screens and results carry on.
import { css, html, type TemplateResult } from 'lit';
import { CLASSIC_DECK } from '../../engine/cards.js';
import type { Door } from '../../engine/catalogue.js';
import { face } from '../cards/face.js';
import type { Words } from '../services/words.js';

export const doorStyles = css`
  [data-door='daily'] {
    --door: #ffb400;
  }
  [data-door='sprint'] {
    --door: #ff2d3d;
  }
  [data-door='relaxed'] {
    --door: #00b456;
  }
  [data-door='versus'] {
    --door: #2f62ff;
  }
  [data-door='practice'] {
    --door: #8a3cff;
  }
  /* They are mixed with the panel's colors, and so suit the dark theme and a page's own. */
  .game,
  .panel,
  .surface {
    --tint: color-mix(in srgb, var(--door) 15%, var(--card));
    --tone: color-mix(in srgb, var(--door) 42%, var(--text));
  }
  .fan {
    --long: var(--fan, 72px);
    --short: calc(var(--long) * 0.66);
    display: flex;
    justify-content: center;
  }
  .fan .card:first-child {
    rotate: -10deg;
    translate: 8% 3%;
  }
  .fan .card:last-child {
    rotate: 10deg;
    translate: -8% 3%;
  }
`;

/** A set for each door, as the digits of count, color, fill and shape. */
const FANS: Record<Door, string> = {
  daily: '0020 1121 2222',
  sprint: '0000 0010 0020',
  relaxed: '0111 1111 2111',
  versus: '1220 1221 1222',
  practice: '0002 0102 0202',
};

export function fan(words: Words, door: Door): TemplateResult {
  const classic = words.about(CLASSIC_DECK);
  const card = (digits: string): TemplateResult =>
    html`<span class="card">${face(classic, parseInt(digits, 3))}</span>`;
  return html`<span class="fan upright">${FANS[door].split(' ').map(card)}</span>`;
}
