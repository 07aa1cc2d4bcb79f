import type { Deck } from '../../engine/cards.js';
import type { Language } from '../../engine/languages.js';
import type { Looks } from '../cards/traits.js';
import type { Wording } from '../cards/words.js';
import { coreText, type CoreText } from '../locales/en/core.js';
import type { Translation } from '../locales/translation.js';

/** Gives one screen's messages in the player's language. */
export type LookUp = <Name extends keyof Translation>(screen: Name, english: Translation[Name]) => Translation[Name];

/** The messages that a variant words in its own way, such as Ultra's, where a claim is no set. */
export type Terms = { readonly [Name in keyof Translation]?: Partial<Translation[Name]> };

/** How a variant's cards are drawn and spoken of. */
export interface Manner {
  /** Lets the looks draw and name its cards. */
  readonly dress?: (looks: Looks) => Looks;
  readonly terms?: (lookUp: LookUp, language: Language) => Terms | undefined;
}

/** What things are called: the messages in the player's language, and the looks that give the cards their names. */
export class Words implements Wording {
  readonly #looks: () => Looks;
  readonly #deck: () => Deck;
  readonly #terms: Manner['terms'];
  /** Each table with a variant's terms in it, so that it stays the same object from render to render. */
  readonly #merged = new WeakMap<object, object>();
  #language: Language = 'en';
  #translation?: Translation;

  constructor(looks: () => Looks, deck: () => Deck, terms: Manner['terms']) {
    this.#looks = looks;
    this.#deck = deck;
    this.#terms = terms;
  }

  /** The language on show, which lags behind the preference while its messages load. */
  get language(): Language {
    return this.#language;
  }

  get looks(): Looks {
    return this.#looks();
  }

  /** The deck of the variant on show, which gives each card's id its face. */
  get deck(): Deck {
    return this.#deck();
  }

  /** The messages that every screen can use. */
  get t(): CoreText {
    return this.of('core', coreText);
  }

  /** One screen's messages. The screen brings the English ones with it, so that they load when it does. */
  of<Name extends keyof Translation>(screen: Name, english: Translation[Name]): Translation[Name] {
    const table = this.#plain(screen, english);
    const terms = this.#terms?.(this.#plain, this.#language)?.[screen];
    if (!terms) return table;
    if (!this.#merged.has(terms)) this.#merged.set(terms, { ...table, ...terms });
    return this.#merged.get(terms) as Translation[Name];
  }

  /** For the cards of another deck, as in an example. Beyond Classic's, they need their variant's `dress`. */
  about(deck: Deck, { dress, terms }: Manner = {}): Words {
    const words = new Words(
      () => dress?.(this.looks) ?? this.looks,
      () => deck,
      terms,
    );
    words.speak(this.#language, this.#translation);
    return words;
  }

  /** English needs no translation. */
  speak(language: Language, translation?: Translation): void {
    this.#language = language;
    this.#translation = translation;
  }

  /** A screen's messages without the terms of the variant on show. */
  readonly #plain: LookUp = (screen, english) => this.#translation?.[screen] ?? english;
}
