import browser from 'webextension-polyfill';
import { MODES, type Preferences, type SetGame } from '../components/index.js';
import type english from './public/_locales/en/messages.json';
import { browserAdapter, STORAGE_KEY } from './storage/adapter.js';

/** One of the extension's own messages, in the browser's language. */
export const message = (name: keyof typeof english): string => browser.i18n.getMessage(name);

/** Gives the page its title, and the language that the game inherits. */
export function namePage(title: string): void {
  document.documentElement.lang = message('language');
  document.title = title;
}

/** Colors the page round the game, and leaves a note from which `theme.js` colors the next one before it is drawn. */
function showTheme(theme: Preferences['theme']): void {
  const { dataset } = document.documentElement;
  if (dataset.theme === theme) return;
  dataset.theme = theme;
  try {
    localStorage.setItem('theme', theme);
  } catch {
    // The note only spares the player a moment of the system's colors.
  }
}

/** The game on the extension's storage, with every mode. The page round it follows its theme. */
export function createGame(): SetGame {
  const game = Object.assign(document.createElement('set-game'), {
    storage: browserAdapter(browser.storage),
    storageKey: STORAGE_KEY,
    modes: MODES.join(' '),
  });
  game.addEventListener('set-game-update', () => showTheme(game.state.preferences.theme));
  return game;
}
