import { SetGame } from './element.js';

export * from './element.js';

// A page may load the script twice; the first copy serves.
if (!customElements.get('set-game')) customElements.define('set-game', SetGame);
