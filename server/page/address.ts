import type { SetGame } from './game.js';

/** In Network, one or the other is there while the player sits at a table. */
const SEATED = 'slot[name=waiting], [part~=table]';

/** Keeps the link that opened the page from undoing, on a reload, what the player has done since. */
export function keepAddress(game: SetGame): void {
  if (!location.search) return;
  const hostUpdated = (): void => {
    const address = new URL(location.href);
    const query = address.searchParams;
    const { mode } = game.state;
    if (query.has('mode')) query.set('mode', mode);
    // An invitation outlasts a reload of the login form, and no more.
    if (query.has('table') && (mode !== 'network' || game.shadowRoot!.querySelector(SEATED))) query.delete('table');
    if (address.href !== location.href) history.replaceState(history.state, '', address);
  };
  // Neither taking a seat nor opening a challenge sends an event, so this looks after each render.
  game.addController({ hostUpdated });
  hostUpdated();
}
