import '../components/index.js';
import type { SetGame } from '../components/element.js';
import { VALUES } from '../components/options.js';
import { message, namePage, showTheme, storage } from './page.js';
import { STORAGE_KEY } from './storage/adapter.js';

/** Fills the page with the game, ready for the keyboard. */
export function showGame(): SetGame {
  namePage(message('name'));
  document.querySelector('h1')!.textContent = message('name');
  const game = Object.assign(document.createElement('set-game'), {
    storage,
    storageKey: STORAGE_KEY,
    modes: VALUES.mode.join(' '),
  });
  document.querySelector('main')!.append(game);
  game.focus();
  // Until storage has answered, the game's theme is only the default.
  void game.updateComplete.then(() => {
    const hostUpdated = (): void => showTheme(game.state.preferences.theme);
    game.addController({ hostUpdated });
    hostUpdated();
  });
  return game;
}
