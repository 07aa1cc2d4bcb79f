import type { SetGame } from './game.js';

/** Keeps the link that opened the page from undoing, on a reload, what the player has done since. */
export function keepAddress(game: SetGame): void {
  const update = (): void => {
    const address = new URL(location.href);
    const { mode } = game.state;
    if (address.searchParams.has('mode')) address.searchParams.set('mode', mode);
    if (mode !== 'network') address.searchParams.delete('table');
    if (address.href !== location.href) history.replaceState(history.state, '', address);
  };
  game.addEventListener('set-game-change', update);
  // A challenge changes the mode without an event.
  addEventListener('hashchange', () => void game.updateComplete.then(update));
  update();
}
