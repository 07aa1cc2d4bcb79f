// The faces of any deck in any shapes. The first download draws only Classic's.
import { css, unsafeCSS } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { faceOf, type CardId, type Deck } from '../../engine/cards.js';
import { colorFor, FOURTH_INKS, withAllValues } from './fourth.js';
import { marksOf, toElement } from './picture.js';
import type { Looks } from './traits.js';

const fourthInks = Object.entries(FOURTH_INKS).map(
  ([name, { light, dark }]) => `.ink3.${name}{--ink3:${light}}.dark-cards .ink3.${name}{--ink3:${dark}}`,
);

export const anyFaceStyles = css`
  ${unsafeCSS(fourthInks.join(''))}
  .ink3 {
    color: var(--set-game-color-3, var(--ink3));
  }
  .face .border {
    stroke: var(--on-paper);
  }
  /* A heart or a house has an up, whichever way its card lies. */
  .upright .face .own {
    rotate: -90deg;
  }
`;

let drawn = 0;

const drawFace = (looks: Looks, deck: Deck, card: CardId): unknown =>
  guard([looks, deck, card], () => {
    const face = faceOf(deck, card);
    const ink = `ink${face.color} ${face.color > 2 ? looks.fourth!.color : ''}`;
    const marks = marksOf(face, { looks, deck, upright: false, id: `stripes-${drawn++}` });
    return toElement(['svg', { class: `face ${ink}`, viewBox: '0 0 150 100', 'aria-hidden': 'true' }, ...marks]);
  });

const dressed = new WeakMap<Looks, Looks>();

/** Looks that can draw and name any card. It gives the same object for the same looks, so that no card is drawn again for nothing. */
export function forAnyDeck(looks: Looks): Looks {
  if (!dressed.has(looks))
    dressed.set(looks, { ...withAllValues(looks, looks.colors ? colorFor(looks.colors) : undefined), drawFace });
  return dressed.get(looks)!;
}
