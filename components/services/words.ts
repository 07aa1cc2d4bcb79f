import type { Looks } from '../cards/traits.js';
import type { Wording } from '../cards/words.js';
import type { Language } from '../common/preferences.js';
import { coreText, type CoreText } from '../locales/en/core.js';
import type { Translation } from '../locales/translation.js';

/** What things are called: the messages in the player's language, and the looks that give the cards their names. */
export class Words implements Wording {
  readonly #looks: () => Looks;
  #language: Language = 'en';
  #translation?: Translation;

  constructor(looks: () => Looks) {
    this.#looks = looks;
  }

  /** The language on show, which lags behind the preference while its messages load. */
  get language(): Language {
    return this.#language;
  }

  get looks(): Looks {
    return this.#looks();
  }

  /** The messages that every screen can use. */
  get t(): CoreText {
    return this.of('core', coreText);
  }

  /** One screen's messages. The screen brings the English ones with it, so that they load when it does. */
  of<Name extends keyof Translation>(screen: Name, english: Translation[Name]): Translation[Name] {
    return this.#translation?.[screen] ?? english;
  }

  /** English needs no translation. */
  speak(language: Language, translation?: Translation): void {
    this.#language = language;
    this.#translation = translation;
  }
}
