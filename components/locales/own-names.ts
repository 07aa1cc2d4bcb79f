import type { Language } from '../../engine/languages.js';

/** Each language in its own words, so that it can be found from any other. */
export const OWN_NAMES: Record<Language, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
};
