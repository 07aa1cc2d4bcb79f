import type { Preferences } from './game.js';

export type Language = Preferences['lang'];

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'ja'] as const satisfies Language[];

/** The first of ours among those asked for, and then those that the reader prefers. */
export function firstLanguage(...asked: readonly (string | null)[]): Language {
  const codes = [...asked, ...navigator.languages].map((tag) => tag?.trim().toLowerCase().split(/[-_]/)[0]);
  return (codes.find((code) => LANGUAGES.includes(code as Language)) as Language | undefined) ?? 'en';
}
