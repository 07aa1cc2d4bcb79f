// This runs before the first table and shares its size budget. Whatever can wait belongs in later.ts.
import { linkParameters } from './link.js';

const game = document.querySelector('set-game')!;
const { mode, table } = Object.fromEntries(linkParameters());

game.lang = navigator.language;
game.setAttribute('server', new URL('.', location.href).href);
if (table) game.setAttribute('table', table);

void customElements.whenDefined('set-game').then(async () => {
  // As an attribute the link's mode would be a mere default, and lose to whatever was chosen last.
  if (mode) game.chooseMode(mode);
  await game.updateComplete;
  // Focus costs a layout and a render, which the first frame need not wait for.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // Before any key is pressed, a ring round the first card would look like a selection.
  if (document.activeElement === document.body) game.focus({ focusVisible: false });
  // The game is whole without it, so a failure to load is no one's concern.
  const later = await import('./later.js').catch(() => undefined);
  later?.start(game);
});
