// This runs before the first table and shares its size budget. Whatever can wait belongs in later.ts.
import { firstLanguage } from './language.js';
import { linkAttributes, linkParameters } from './link.js';

const game = document.querySelector('set-game')!;
const { mode, table, lang = null } = Object.fromEntries(linkParameters());
const attributes = linkAttributes();
const query = new URLSearchParams(attributes).toString();
const isFramed = window !== top;

game.lang = firstLanguage(lang);
// A link with options of its own gets games and choices of its own, and leaves those of the plain page alone.
if (query) game.id = `play?${query}`;
for (const [name, value] of attributes) game.setAttribute(name, value);
// Shared links keep the options, and never pass an invitation on.
game.setAttribute('share-url', `./${query && `?${query}`}`);
if (table) game.setAttribute('table', table);
// In a frame the mode is the author's default, and the page round it keeps the focus.
if (isFramed && mode) game.setAttribute('mode', mode);
if (isFramed) {
  game.replaceChildren();
  // Any site can frame the page, so errors and a table's results, which name players, stay inside.
  for (const kind of ['start', 'claim', 'end', 'change', 'update'] as const)
    game.addEventListener(`set-game-${kind}`, ({ type, detail }) =>
      parent.postMessage({ type, detail: detail.mode === 'network' ? { ...detail, results: [] } : detail }, '*'),
    );
}

void customElements.whenDefined('set-game').then(async () => {
  // As an attribute the link's mode would be a mere default, and lose to whatever was chosen last.
  if (mode && !isFramed) game.chooseMode(mode);
  await game.updateComplete;
  // Focus costs a layout and a render, which the first frame need not wait for.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // Before any key is pressed, a ring round the first card would look like a selection.
  if (!isFramed && document.activeElement === document.body) game.focus({ focusVisible: false });
  // The game is whole without it, so a failure to load is no one's concern.
  const later = await import('./later.js').catch(() => undefined);
  later?.start(game, isFramed);
});
