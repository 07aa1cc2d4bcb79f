import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { cardSvg } from 'set-game/card';
import { SetGame } from 'set-game/element';
import { findSets, fullDeck } from 'set-game/engine';

const definedByClass = !!customElements.get('set-game');
await Promise.all([import('set-game'), import('set-game/react'), import('set-game/vue')]);

console.log(
  JSON.stringify({
    definedByClass,
    definedByMain: customElements.get('set-game') === SetGame,
    sets: findSets(fullDeck()).length,
    card: cardSvg('two red striped diamonds'),
    html: renderToString(createElement('set-game', { mode: 'daily', 'last-card': 'face-down' })),
  }),
);
