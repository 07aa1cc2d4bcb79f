import { leadsTo } from '../../engine/network/table-code.js';
import type { SetGame } from './game.js';
import { linkParameters } from './link.js';

/** Keeps the link that opened the page from undoing, on a reload, what the player has done since. */
export function keepAddress(game: SetGame): void {
  if (!location.search) return;
  const follow = (): void => {
    const address = new URL(location.href);
    const query = linkParameters();
    const { mode, table } = game.state;
    if (query.has('mode')) query.set('mode', mode);
    // An invitation outlasts a reload of the login form, and no more.
    if (mode !== 'network' || (table && leadsTo(query.get('table')?.replace(/\W+$/, '') ?? '', table)))
      query.delete('table');
    address.search = query.toString();
    if (address.href !== location.href) history.replaceState(history.state, '', address);
  };
  game.addEventListener('set-game-update', follow);
  follow();
}
