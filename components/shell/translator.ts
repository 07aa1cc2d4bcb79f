import type { Preferences } from '../common/preferences.js';
import { TRANSLATIONS } from '../locales/index.js';
import type { Loader } from '../services/loader.js';
import type { Messages } from '../services/messages.js';
import type { Words } from '../services/words.js';

/** Fetches the messages of the chosen language. */
export class Translator {
  readonly #words: Words;
  readonly #loader: Loader;
  readonly #messages: Messages;
  #asked?: Pick<Preferences, 'lang' | 'mode'>;

  constructor(words: Words, loader: Loader, messages: Messages) {
    this.#messages = messages;
    this.#words = words;
    this.#loader = loader;
  }

  follow({ lang, mode }: Preferences): void {
    // A change of mode withdraws Retry, so it also has another go at a language that failed to load.
    if (lang === this.#asked?.lang && mode === this.#asked.mode) return;
    // What was said in the old language would stay in it.
    if (this.#asked && lang !== this.#asked.lang) this.#messages.clear();
    this.#asked = { lang, mode };
    const fetch = TRANSLATIONS[lang];
    if (!fetch) return this.#words.speak(lang);
    this.#loader.waitFor(
      this.#loader.load(fetch, (module) => lang === this.#asked?.lang && this.#words.speak(lang, module.default)),
    );
  }
}
