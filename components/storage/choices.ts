import {
  isAllowed,
  PREFERENCE_NAMES,
  VALUES,
  type ModeName,
  type PreferenceName,
  type Preferences,
} from '../options.js';
import type { Store } from './store.js';

/** A player's choice, and the page's value that it overrode. It holds only while the page gives that value. */
type Chosen = Partial<Record<PreferenceName, { value: unknown; over: unknown }>>;

const SITE_KEY = 'preferences';

/** These belong to one game on one page. Looks, sound and language hold for the whole site. */
const PER_GAME: readonly PreferenceName[] = ['mode', 'rows', 'columns', 'lastCard', 'roundLength'];

const isChosen = (data: unknown): data is Chosen =>
  (data as object).constructor === Object &&
  PREFERENCE_NAMES.every((name) => !(name in (data as Chosen)) || isAllowed(name, (data as Chosen)[name]!.value));

/** What the player has chosen, in its two records. */
export class Choices {
  readonly #store: Store;
  readonly #gameKey: string;
  readonly #records: Record<string, Chosen | undefined> = {};
  /** This view's mode. Another view's is for the next visit: it must not pull this player out of a game. */
  #mode: Chosen['mode'];

  constructor(store: Store, storageKey: string) {
    this.#store = store;
    this.#gameKey = `${SITE_KEY}:${storageKey}`;
  }

  async load(): Promise<void> {
    await Promise.all(
      [SITE_KEY, this.#gameKey].map(async (key) => (this.#records[key] = await this.#store.read(key, isChosen))),
    );
    this.#mode = this.#records[this.#gameKey]?.mode;
  }

  /** Follows choices made in other views. Returns the functions to stop. */
  watch(changed: () => void): (() => void)[] {
    return [SITE_KEY, this.#gameKey].map((key) =>
      this.#store.watch(key, isChosen, (chosen) => {
        this.#records[key] = chosen;
        changed();
      }),
    );
  }

  get(name: PreferenceName): Chosen[PreferenceName] {
    return name === 'mode' ? this.#mode : this.#records[this.#keyOf(name)]?.[name];
  }

  effective(page: Partial<Preferences>, offered: readonly ModeName[]): Preferences {
    const entries = PREFERENCE_NAMES.map((name) => {
      const given = page[name] ?? VALUES[name][0];
      const choice = this.get(name);
      const value = choice && choice.over === given ? choice.value : given;
      if (name !== 'mode') return [name, Object.freeze(value)];
      return [name, [value, given, ...offered].find((mode) => offered.includes(mode as ModeName))];
    });
    return Object.freeze(Object.fromEntries(entries) as Preferences);
  }

  choose(changes: Partial<Preferences>, page: Partial<Preferences>): void {
    const keys = new Set<string>();
    for (const name of Object.keys(changes) as PreferenceName[]) {
      const key = this.#keyOf(name);
      keys.add(key);
      (this.#records[key] ??= {})[name] = { value: changes[name], over: page[name] ?? VALUES[name][0] };
    }
    if (changes.mode) this.#mode = this.#records[this.#gameKey]!.mode;
    for (const key of keys) void this.#store.write(key, this.#records[key]);
  }

  #keyOf(name: PreferenceName): string {
    return PER_GAME.includes(name) ? this.#gameKey : SITE_KEY;
  }
}
