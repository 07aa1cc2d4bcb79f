import { CardTextError } from '../engine/card-text.js';
import type { Shape } from './cards/traits.js';
import { draw, readOption, type CardOption, type CardOptions } from './card-svg.js';
import { PAPER_COLORS } from './cards/art.js';
import { inkOf, toElement } from './cards/picture.js';
import { inheritedLanguage, watchLanguage } from './common/language.js';
import { Lifetime } from './common/lifetime.js';
import { VALUES } from './common/preferences.js';
import { trimmed } from './common/text.js';
import { readShapes, ShapesError } from './cards/own-shapes.js';

// The picture has the colors of its theme. With `auto` those are the light ones, which is also how it prints.
const STYLES = `
  :host { display: inline-block; width: 2.4em; vertical-align: middle; break-inside: avoid }
  :host([hidden]) { display: none !important }
  svg { display: block; color: var(--given, var(--ink)); forced-color-adjust: none }
  rect { fill: var(--set-game-card, var(--paper)) }
  @media screen and (prefers-color-scheme: dark) {
    .auto { color: var(--given, var(--dark-ink)) }
    .auto rect { fill: var(--set-game-card, ${PAPER_COLORS.dark}) }
  }
  span {
    display: block; width: max-content; max-width: min(30em, 80vw); padding: 0 0.4em; border: 1px solid;
    background: #fff; color: #b3182c; font: 13px/1.4 system-ui, sans-serif; overflow-wrap: anywhere
  }`;
const UPRIGHT_STYLES = ':host { width: 1.6em }';
/** A message needs more room than the card would have, whatever width the page gives. */
const FAULT_STYLES = ':host { width: auto !important }';

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(text: string): CSSStyleSheet {
  if (!sheets.has(text)) sheets.set(text, new CSSStyleSheet()).get(text)!.replaceSync(text);
  return sheets.get(text)!;
}

const OPTIONS = ['variant', 'symbols', 'palette', 'theme', 'orientation'] as const satisfies CardOption[];

/** Node has no elements, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/**
 * One card, as an image with its label. It is 2.4 em wide, or as wide as the page's styles make it.
 *
 * @tag set-card
 *
 * @attr {string} card - The card, as card text: `2 red striped diamonds`, or `2011`. By default the text inside the tag.
 * @attr {VariantName} variant - The variant whose deck has the card. By default the first of `classic`, `big-quad` and `mega` that has it.
 * @attr {'wave' | 'diamond' | 'classic'} symbols - As for the game. By default the first that has the card's shape.
 * @attr {'rgb' | 'colorblind' | 'classic'} palette - As for the game. By default the first that has the card's color.
 * @attr {'auto' | 'light' | 'dark'} theme - `auto` follows the reader's system, and prints light.
 * @attr {'auto' | 'lying' | 'upright'} orientation - `auto` is the same as `lying`.
 * @attr {string} shapes - Your own three symbols, as for the game.
 * @attr {string} lang - The language of the label. Inherited from the page.
 *
 * @csspart card - The picture.
 * @csspart problem - The message in place of a card that cannot be read.
 */
export class SetCard extends Base {
  /** @internal */
  static readonly observedAttributes = ['card', 'shapes', ...OPTIONS];

  // It draws once and keeps no state, so it does without Lit, and a page with both tags loads that only for the game.
  declare card: string;
  declare variant: Required<CardOptions>['variant'];
  declare symbols: Required<CardOptions>['symbols'];
  declare palette: Required<CardOptions>['palette'];
  declare theme: Required<CardOptions>['theme'];
  declare orientation: Required<CardOptions>['orientation'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #options: { -readonly [Name in CardOption]?: CardOptions[Name] } = {};
  #connected?: Lifetime;
  #pending = false;

  static {
    for (const name of ['card', ...OPTIONS] as const) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: SetCard): unknown {
          return name === 'card' ? (this.getAttribute(name) ?? '') : (this.#options[name] ?? VALUES[name][0]);
        },
        set(this: SetCard, value: unknown): void {
          if (value == null) this.removeAttribute(name);
          else this.setAttribute(name, value as string);
        },
      });
    }
  }

  get shapes(): string | readonly Shape[] {
    return this.getAttribute('shapes') ?? '';
  }

  set shapes(value: string | readonly Shape[] | null | undefined) {
    this.setAttribute('shapes', typeof value === 'string' ? value : value ? JSON.stringify(value) : '');
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    for (const name of SetCard.observedAttributes.filter((each) => Object.hasOwn(this, each))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    watchLanguage(this, (this.#connected = new Lifetime()), this.#update);
    const text = new MutationObserver(this.#update);
    text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#connected.onEnd(() => text.disconnect());
    this.#update();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#connected?.end();
  }

  /** @internal */
  attributeChangedCallback(name: CardOption | 'card' | 'shapes', _: unknown, value: string | null): void {
    if (name !== 'card' && name !== 'shapes') Object.assign(this.#options, { [name]: readOption(name, value) });
    this.#update();
  }

  /** Once for all that a script changes in one go, so that a card is not judged by half of its attributes. */
  readonly #update = (): void => {
    if (this.#pending) return;
    this.#pending = true;
    queueMicrotask(() => {
      this.#pending = false;
      if (!this.isConnected) return;
      const text = trimmed(this.card) || trimmed(this.textContent);
      const content = text ? this.#picture(text) : undefined;
      const more = content?.localName === 'span' ? FAULT_STYLES : this.orientation === 'upright' ? UPRIGHT_STYLES : '';
      this.#root.adoptedStyleSheets = [STYLES, more].map(sheetOf);
      this.#root.replaceChildren(content ?? '');
    });
  };

  #picture(text: string): Element {
    try {
      const { face, looks, picture } = draw(
        text,
        { ...this.#options, lang: inheritedLanguage(this) },
        readShapes(this.shapes),
      );
      const svg = toElement(picture);
      const { color } = face;
      const paper = this.theme === 'dark' ? 'dark' : 'light';
      svg.part.add('card');
      svg.classList.add(this.theme);
      svg.style.setProperty('--given', `var(--set-game-color-${color})`);
      svg.style.setProperty('--ink', inkOf(face, looks, paper));
      svg.style.setProperty('--dark-ink', inkOf(face, looks, 'dark'));
      svg.style.setProperty('--paper', PAPER_COLORS[paper]);
      return svg;
    } catch (error) {
      if (!(error instanceof CardTextError || error instanceof ShapesError)) throw error;
      console.warn(`<set-card>: ${error.message}`);
      return Object.assign(document.createElement('span'), { textContent: error.message, lang: 'en', part: 'problem' });
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'set-card': SetCard;
  }
}
