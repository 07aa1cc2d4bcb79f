import { variantsOf, type ModeName, type VariantName } from '../../engine/catalogue.js';
import { defaultOf, PREFERENCE_NAMES, VALUES } from '../common/preferences.js';
import type { PreferenceName, Preferences } from '../common/preferences.js';
import type { Looks } from '../cards/traits.js';
import type { Choices, GameKind } from '../storage/choices.js';
import type { Display } from './display.js';
import type { Events } from './events.js';
import type { Page } from './page.js';

function preferencesOf(valueOf: (name: PreferenceName) => unknown): Preferences {
  const entries = PREFERENCE_NAMES.map((name) => [name, Object.freeze(valueOf(name))]);
  return Object.freeze(Object.fromEntries(entries) as Preferences);
}

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** What the page's `fixed`, `variants` and `shapes` come to. */
export interface Limits {
  readonly fixed: readonly string[];
  /** Those on offer, of the ones that a mode has. At least one. */
  variantsAmong(all: readonly VariantName[]): readonly VariantName[];
  /** The one that is played where this one is asked for. */
  inPlaceOf(variant: VariantName): VariantName;
  looksOf(preferences: Preferences): Looks;
}

/** The preferences in effect: the page's values, and over them the player's choices. */
export class Settings {
  limits?: Limits;
  readonly #page: Page;
  readonly #display: Display;
  readonly #events: Events;
  #preferences = preferencesOf((name) => defaultOf(name));
  #choices?: Choices;
  #implied: Partial<Preferences> = {};
  /** What was chosen before the stored choices were read. */
  #early: Partial<Preferences> = {};

  #isLed = false;

  constructor(page: Page, display: Display, events: Events) {
    this.#page = page;
    this.#display = display;
    this.#events = events;
  }

  /** The same object for as long as no preference changes. */
  get preferences(): Preferences {
    return this.#preferences;
  }

  /** Whether the page, a link or the player has said what to play in this visit. */
  get isLed(): boolean {
    return this.#isLed || !!this.#page.preferences.mode;
  }

  /** Whether the page's own cards are being played. */
  get isOwnPuzzle(): boolean {
    return this.#preferences.mode === 'puzzle' && !!this.#page.cards;
  }

  /** The variants that the player can choose among. A page's own puzzle is meant for the page's variant. */
  get variants(): readonly VariantName[] {
    const all = variantsOf(this.#preferences.mode);
    if (!this.isOwnPuzzle) return this.limits?.variantsAmong(all) ?? all;
    const { variant = 'classic' } = this.#page.preferences;
    return [all.includes(variant) ? variant : 'classic'];
  }

  /** The variant that the chosen mode plays. */
  get variant(): VariantName {
    const { variant } = this.#preferences;
    const { variants } = this;
    return variants.includes(variant) ? variant : variants[0]!;
  }

  /** Takes the looks that the words of the page's cards call for, where the page names none. */
  imply(preferences: Partial<Preferences>): void {
    this.#implied = preferences;
    this.refresh();
  }

  get offered(): readonly ModeName[] {
    const { modes, server } = this.#page;
    const online = server || this.#page.preferences.mode === 'network';
    return modes.length > 0 ? modes : VALUES.mode.filter((mode) => mode !== 'network' || online);
  }

  /** Takes the player's choices from here from now on, or holds new ones back until there is such a place. */
  useChoices(choices: Choices | undefined): void {
    this.#choices = choices;
    if (!choices) return;
    const early = this.#early;
    this.#early = {};
    this.refresh();
    this.choose(early);
  }

  /** What the player has set for a mode and variant, if they have not taken what the page gave. */
  choiceOf(name: PreferenceName, kind: GameKind, given = this.#given(kind.mode)): unknown {
    return this.limits?.fixed.includes(name) ? undefined : this.#choices?.get(name, given[name], kind);
  }

  /** The player changes preferences, or the mode. Options are for the game that results, or for `kind`. Returns whether any changed. */
  choose(changes: Partial<Preferences>, kind: GameKind = { ...this.#preferences, ...changes }): boolean {
    this.#isLed ||= !!changes.mode;
    if (!this.#choices) {
      Object.assign(this.#early, changes);
      return false;
    }
    const { mode, variant } = this.#preferences;
    const before = { ...this.#preferencesIn(kind), mode, variant };
    const entries = Object.entries(changes).filter(([name, value]) => !isSame(value, before[name as PreferenceName]));
    if (entries.length === 0) return false;
    this.#store(Object.fromEntries(entries), kind);
    this.#events.emit('set-game-change', { preferences: this.#preferences });
    return true;
  }

  /** Someone who follows an invitation or a challenge wants to be there, whatever they played last. */
  leadTo(kind: Pick<GameKind, 'mode'> & Partial<GameKind>): void {
    this.#store(kind, { ...this.#preferences, ...kind });
  }

  /** Works the preferences out again, after a change in the page or in another view. */
  refresh(): void {
    const { offered } = this;
    const given = this.#given();
    const chosen = <Name extends keyof GameKind>(name: Name): GameKind[Name] | undefined =>
      this.#choices?.get(name, given[name], given);
    const mode = [chosen('mode'), given.mode, ...offered].find((each) => offered.includes(each!))!;
    const next = this.#preferencesIn({ mode, variant: chosen('variant') ?? given.variant });
    if (!PREFERENCE_NAMES.every((name) => isSame(next[name], this.#preferences[name]))) this.#preferences = next;
  }

  #preferencesIn(kind: GameKind): Preferences {
    const given = this.#given(kind.mode);
    const fromPage = this.#fromPage;
    return preferencesOf((name) => {
      const value = name === 'mode' || name === 'variant' ? kind[name] : this.choiceOf(name, kind, given);
      return value === undefined
        ? (this.#implied[name] ??
            fromPage[name] ??
            defaultOf(name, kind.mode, this.limits?.inPlaceOf(kind.variant) ?? kind.variant))
        : value;
    });
  }

  #store(changes: Partial<Preferences>, kind: GameKind): void {
    this.#isLed = true;
    this.#choices?.set(changes, this.#given(kind.mode), kind);
    this.refresh();
    this.#display.redraw();
  }

  /** The page's values, or else the defaults, which can depend on the mode. */
  #given(mode = this.#preferences.mode): Preferences {
    const fromPage = this.#fromPage;
    return preferencesOf((name) => fromPage[name] ?? defaultOf(name, mode));
  }

  get #fromPage(): Partial<Preferences> {
    return { ...this.#page.preferences, lang: this.#page.lang };
  }
}
