import type { Language } from '../../engine/languages.js';
import type { Translation } from './translation.js';

/** English comes with each screen. Every other language is one download for all screens. */
export const TRANSLATIONS: Record<Exclude<Language, 'en'>, () => Promise<{ default: Translation }>> & {
  en?: undefined;
} = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
