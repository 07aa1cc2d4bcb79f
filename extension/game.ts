import '../components/index.js';
import type { SetGame } from '../components/element.js';
import { VALUES } from '../components/options.js';
import { message, namePage, showTheme, storage } from './page.js';
import { STORAGE_KEY } from './storage/adapter.js';

/** Firefox loads a popup out of sight and then moves it into its panel, which can drop a focus that was set before. */
function keepFocus(game: SetGame): void {
  const focus = (): void => {
    // Before any key is pressed, a ring round the first card would look like a selection.
    if (document.activeElement === document.body) game.focus({ focusVisible: false });
  };
  focus();
  for (const type of ['focus', 'resize', 'pageshow']) addEventListener(type, focus);
}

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
    keepFocus(game);
    // Not earlier: until storage has answered, the game's theme is only the default.
    const hostUpdated = (): void => showTheme(game.state.preferences.theme);
    game.addController({ hostUpdated });
    hostUpdated();
  });
  return game;
}
