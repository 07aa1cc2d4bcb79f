// This runs before the first table and shares its size budget. Whatever can wait belongs in later.ts.
const game = document.querySelector('set-game')!;
const query = new URLSearchParams(location.search);
const mode = query.get('mode');
const table = query.get('table');

game.lang = navigator.language;
game.setAttribute('server', new URL('.', location.href).href);
if (table) game.setAttribute('table', table);

void customElements.whenDefined('set-game').then(async () => {
  // As an attribute the link's mode would be a mere default, and lose to whatever was chosen last.
  if (mode) game.chooseMode(mode);
  game.focus();
  await game.updateComplete;
  // The game is whole without it, so a failure to load is no one's concern.
  const later = await import('./later.js').catch(() => undefined);
  later?.start(game);
});
