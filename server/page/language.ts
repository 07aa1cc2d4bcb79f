import { LANGUAGES, type Language } from '../../engine/languages.js';

/** The first of ours among those asked for, and then those that the reader prefers. */
export function firstLanguage(...asked: readonly (string | null)[]): Language {
  const codes = [...asked, ...navigator.languages].map((tag) => tag?.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? 'en';
}
