// The entry `set-game/card`.
import { SetCard } from './card-element.js';

export { SetCard };
export { cardSvg, type CardOptions } from './card-svg.js';

// A page may load the script twice; the first copy serves.
if (globalThis.customElements && !customElements.get('set-card')) customElements.define('set-card', SetCard);
