import type { Looks } from '../cards/traits.js';
import type { Wording } from '../cards/words.js';
import type { Language } from '../common/preferences.js';
import { coreText, type CoreText } from '../locales/en/core.js';
import type { Translation } from '../locales/translation.js';

/** Gives one screen's messages in the player's language. */
export type LookUp = <Name extends keyof Translation>(screen: Name, english: Translation[Name]) => Translation[Name];

/** The messages that a variant words in its own way, such as Ultra's, where a claim is no set. */
export type Terms = { readonly [Name in keyof Translation]?: Partial<Translation[Name]> };

/** What things are called: the messages in the player's language, and the looks that give the cards their names. */
export class Words implements Wording {
  readonly #looks: () => Looks;
  readonly #terms: (lookUp: LookUp) => Terms | undefined;
  /** Each table with a variant's terms in it, so that it stays the same object from render to render. */
  readonly #merged = new WeakMap<object, object>();
  #language: Language = 'en';
  #translation?: Translation;

  constructor(looks: () => Looks, terms: (lookUp: LookUp) => Terms | undefined) {
    this.#looks = looks;
    this.#terms = terms;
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
    const [table, terms] = [this.#plain(screen, english), this.#terms(this.#plain)?.[screen]];
    if (!terms) return table;
    if (!this.#merged.has(terms)) this.#merged.set(terms, { ...table, ...terms });
    return this.#merged.get(terms) as Translation[Name];
  }

  /** English needs no translation. */
  speak(language: Language, translation?: Translation): void {
    this.#language = language;
    this.#translation = translation;
  }

  /** A screen's messages without the terms of the variant on show. */
  readonly #plain: LookUp = (screen, english) => this.#translation?.[screen] ?? english;
}
