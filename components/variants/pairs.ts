// Pictures of pairs with the cards that would make them sets, for Ultra and Ghost.
import { css, html, type TemplateResult } from 'lit';
import type { CardId } from '../../engine/cards.js';
import { setFinder } from '../../engine/set-finder.js';
import type { Words } from '../services/words.js';
import { cardOrGap } from '../widgets/card-or-gap.js';

export const pairStyles = css`
  .pairs {
    --long: min(72px, 12.2vw);
    --short: calc(var(--long) * 0.66);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--long) / 14);
  }
  .pairs.apart {
    --long: min(62px, 10.4vw);
  }
  .pairs i {
    font-style: normal;
    line-height: 1;
  }
  .pairs .needed {
    --ring: var(--good);
    box-shadow: none;
    outline: 2px dashed var(--ring);
  }
  .pairs.apart .needed {
    --ring: var(--bad);
    margin: 0 1px;
  }
  .why .pairs {
    --long: 33px;
    font-size: 11px;
  }
  .why .pairs.apart {
    --long: min(27px, var(--why, 99px) / 2.2);
  }
  .why .pairs > :not(.needed) {
    display: var(--narrow, block);
  }
  .ghosts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 20px;
  }
  .ghosts .pairs {
    --long: min(54px, 15vw);
  }
  .line .said .why:has(.unseen) {
    width: 104px;
  }
  .why .pairs.unseen {
    --long: 28px;
    gap: 6px;
  }
`;

/** The card that completes a pair, once both of its cards are known. */
export const neededBy = ({ deck }: Words, a?: CardId, b?: CardId): CardId | undefined =>
  a === undefined || b === undefined ? undefined : setFinder(deck).thirdCard(a, b);

/** A pair, an arrow and the card that it needs. */
export const pairAndNeeded = (words: Words, a?: CardId, b?: CardId): TemplateResult =>
  html`${cardOrGap(words, a)}${cardOrGap(words, b)}<i aria-hidden="true">→</i
    >${cardOrGap(words, neededBy(words, a, b), 'needed')}`;
