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
  void game.updateComplete.then(() => {
    // Before any key is pressed, a ring round the first card would look like a selection.
    game.focus({ focusVisible: false });
    // Not earlier: until storage has answered, the game's theme is only the default.
    const hostUpdated = (): void => showTheme(game.state.preferences.theme);
    game.addController({ hostUpdated });
    hostUpdated();
  });
  return game;
}
