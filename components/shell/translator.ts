import type { Preferences } from '../common/preferences.js';
import { TRANSLATIONS } from '../locales/index.js';
import type { Loader } from '../services/loader.js';
import type { Words } from '../services/words.js';

/** Fetches the messages of the chosen language. */
export class Translator {
  readonly #words: Words;
  readonly #loader: Loader;
  #asked?: Pick<Preferences, 'lang' | 'mode'>;

  constructor(words: Words, loader: Loader) {
    this.#words = words;
    this.#loader = loader;
  }

  follow({ lang, mode }: Preferences): void {
    // A change of mode withdraws Retry, so it also has another go at a language that failed to load.
    if (lang === this.#asked?.lang && mode === this.#asked.mode) return;
    this.#asked = { lang, mode };
    const fetch = TRANSLATIONS[lang];
    if (!fetch) return this.#words.speak(lang);
    this.#loader.waitFor(
      this.#loader.load(fetch, (module) => lang === this.#asked?.lang && this.#words.speak(lang, module.default)),
    );
  }
}
