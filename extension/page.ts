import browser from 'webextension-polyfill';
import type { Preferences } from '../components/options.js';
import type english from './public/_locales/en/messages.json';
import { browserAdapter } from './storage/adapter.js';

export const storage = browserAdapter(browser.storage);

/** One of the extension's own messages, in the browser's language. */
export const message = (name: keyof typeof english): string => browser.i18n.getMessage(name);

/** Gives the page its title, and the language that the game inherits. */
export function namePage(title: string): void {
  document.documentElement.lang = message('language');
  document.title = title;
}

/** Colors the page round the game, and leaves a note from which `theme.js` colors the next one before it is drawn. */
export function showTheme(theme: Preferences['theme']): void {
  const { dataset } = document.documentElement;
  if (dataset.theme === theme) return;
  dataset.theme = theme;
  try {
    localStorage.setItem('theme', theme);
  } catch {
    // The note only spares the player a moment of the system's colors.
  }
}
