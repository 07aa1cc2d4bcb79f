import type { VariantName } from '../../engine/variants/names.js';
import { defaultOf, PREFERENCE_NAMES, VALUES, variantsOf } from '../common/preferences.js';
import type { ModeName, PreferenceName, Preferences } from '../common/preferences.js';
import type { Choices } from '../storage/choices.js';
import type { Display } from './display.js';
import type { Events } from './events.js';
import type { Page } from './page.js';

function preferencesOf(valueOf: (name: PreferenceName) => unknown): Preferences {
  const entries = PREFERENCE_NAMES.map((name) => [name, Object.freeze(valueOf(name))]);
  return Object.freeze(Object.fromEntries(entries) as Preferences);
}

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The preferences in effect: the page's values, and over them the player's choices. */
export class Settings {
  readonly #page: Page;
  readonly #display: Display;
  readonly #events: Events;
  #preferences = preferencesOf((name) => defaultOf(name));
  #choices?: Choices;
  #implied: Partial<Preferences> = {};
  /** What was chosen before the stored choices were read. */
  #early: Partial<Preferences> = {};

  constructor(page: Page, display: Display, events: Events) {
    this.#page = page;
    this.#display = display;
    this.#events = events;
  }

  /** The same object for as long as no preference changes. */
  get preferences(): Preferences {
    return this.#preferences;
  }

  /** Whether the page's own cards are being played. */
  get isOwnPuzzle(): boolean {
    return this.#preferences.mode === 'puzzle' && !!this.#page.cards;
  }

  /** The variants that the player can choose among. A page's own puzzle is meant for the page's variant. */
  get variants(): readonly VariantName[] {
    const [all, { variant = 'classic' }] = [variantsOf(this.#preferences.mode), this.#page.preferences];
    return this.isOwnPuzzle ? [all.includes(variant) ? variant : 'classic'] : all;
  }

  /** The variant that the chosen mode plays. */
  get variant(): VariantName {
    const [{ variant }, { variants }] = [this.#preferences, this];
    return variants.includes(variant) ? variant : variants[0]!;
  }

  /** Takes the looks that the words of the page's cards call for, where the page names none. */
  imply(preferences: Partial<Preferences>): void {
    this.#implied = preferences;
    this.refresh();
  }

  get offered(): readonly ModeName[] {
    const { modes, server, preferences } = this.#page;
    const online = server || preferences.mode === 'network';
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

  /** Whether the player has set this preference, rather than taken what the page gave. */
  hasChosen(name: PreferenceName): boolean {
    return this.#choices?.get(name, this.#given()[name]) !== undefined;
  }

  /** The player changes preferences, or the mode. */
  choose(changes: Partial<Preferences>): void {
    if (!this.#choices) return void Object.assign(this.#early, changes);
    const entries = Object.entries(changes).filter(
      ([name, value]) => !isSame(value, this.#preferences[name as PreferenceName]),
    );
    if (entries.length === 0) return;
    this.#store(Object.fromEntries(entries));
    this.#events.emit('set-game-change', { preferences: this.#preferences });
  }

  /** Someone who follows an invitation or a challenge wants to be there, whatever they played last. */
  leadTo(place: Pick<Preferences, 'mode'> & Partial<Preferences>): void {
    this.#store(place);
  }

  /** Works the preferences out again, after a change in the page or in another view. */
  refresh(): void {
    const [asked, offered] = [this.#given().mode, this.offered];
    const mode = [this.#choices?.get('mode', asked), asked, ...offered].find((each) => offered.includes(each!));
    const given = this.#given(mode);
    const next = preferencesOf((name) => {
      const value = name === 'mode' ? mode : this.#choices?.get(name, given[name]);
      return value === undefined ? given[name] : value;
    });
    if (!PREFERENCE_NAMES.every((name) => isSame(next[name], this.#preferences[name]))) this.#preferences = next;
  }

  #store(changes: Partial<Preferences>): void {
    this.#choices?.set(changes, this.#given(changes.mode));
    this.refresh();
    this.#display.redraw();
  }

  /** A default can depend on the mode. A choice is stored with the value that it overrode, so such modes each keep theirs. */
  #given(mode = this.#preferences.mode): Preferences {
    const { preferences } = this.#page;
    return preferencesOf((name) => preferences[name] ?? this.#implied[name] ?? defaultOf(name, mode));
  }
}
