import { nameFor } from '../../engine/catalogue.js';
import type { Lifetime } from '../common/lifetime.js';
import {
  isAllowed,
  isLaterValue,
  PREFERENCE_NAMES,
  type PreferenceName,
  type Preferences,
} from '../common/preferences.js';
import type { Format } from './format.js';
import type { StorageKey, Store } from './store.js';

/** A player's choice, and the page's value that it overrode. It holds only while the page gives that value. */
interface Choice {
  readonly value: unknown;
  readonly over: unknown;
}

/**
 * One record of choices. Fields that this release does not know are kept as they are.
 * - `<name>` is the latest choice of a preference, where the first release looks for it.
 * - `<name>@<over>` is one that was made over another value of the page's, or whose value the first release lacks.
 * - `<owner>/<name>@<over>` is an option of a variant other than Classic, or Versus's goal.
 * - `/<name>@<over>` holds for an owner that has chosen nothing. Earlier releases had one value for all, and this is it.
 */
type Chosen = Readonly<Record<string, Choice | undefined>>;

const isChoice = (choice: Choice): boolean => 'value' in choice && 'over' in choice;

const FORMAT: Format<Chosen> = {
  version: 1,
  is: (data): data is Chosen =>
    (data as object).constructor === Object &&
    PREFERENCE_NAMES.every((name) => !(name in (data as Chosen)) || isChoice((data as Chosen)[name]!)),
};

const SITE_KEY = 'preferences';

/** These belong to one game on one page. Looks, sound and language hold for the whole site. */
const PER_GAME: readonly PreferenceName[] = [
  'mode',
  'variant',
  'goal',
  'level',
  'people',
  'computers',
  'turns',
  'rows',
  'columns',
  'lastCard',
  'roundLength',
];

/** Another view's choice of these is for the next visit, and must not end the game in this one. */
const PER_VIEW: readonly PreferenceName[] = ['mode', 'variant'];

/** A mode and a variant. Each pair has a game of its own. */
export type GameKind = Pick<Preferences, 'mode' | 'variant'>;

/** These shape the games of several variants, and a change in one must leave the others' games alone. */
const PER_VARIANT: readonly PreferenceName[] = ['goal', 'level', 'people', 'computers', 'turns', 'rows', 'columns'];

/** Whose option this is. It is empty for Classic's, which lie where earlier releases look for them. */
export function ownerOf(name: PreferenceName, { mode, variant }: GameKind): string {
  if (!PER_VARIANT.includes(name)) return '';
  return nameFor(name === 'goal' && mode === 'versus' ? mode : '', variant);
}

const fieldOf = (name: PreferenceName, over: unknown): string => `${name}@${over as string}`;

const plainChoice = (chosen: Chosen, name: PreferenceName, over: unknown): Choice | undefined =>
  chosen[name]?.over === over ? chosen[name] : chosen[fieldOf(name, over)];

function withChoice(chosen: Chosen, name: PreferenceName, choice: Choice, owner = ''): Chosen {
  const { over } = choice;
  if (owner) return { ...chosen, [`${owner}/${fieldOf(name, over)}`]: choice };
  const { [name]: latest, ...next } = chosen as Record<string, Choice | undefined>;
  if (PER_VARIANT.includes(name))
    next[`/${fieldOf(name, over)}`] ??= plainChoice(chosen, name, over) ?? { value: null, over };
  if (latest) next[fieldOf(name, latest.over)] = latest;
  delete next[fieldOf(name, over)];
  next[isLaterValue(name, choice.value) ? fieldOf(name, over) : name] = choice;
  return next;
}

/** What the player has chosen, in its two records. */
export class Choices {
  readonly #store: Store;
  readonly #gameKey: string;
  readonly #records = new Map<string, Chosen>();
  /** Where this view takes those of `PER_VIEW` from. */
  #own: Chosen = {};

  private constructor(store: Store, gameKey: string) {
    this.#store = store;
    this.#gameKey = gameKey;
  }

  /** Reads the choices, and follows those that are made in other views. */
  static async open(store: Store, key: StorageKey, lifetime: Lifetime, changed: () => void): Promise<Choices> {
    const choices = new Choices(store, `${SITE_KEY}:${key.name}`);
    const keys = [SITE_KEY, choices.#gameKey];
    const [site, game] = await Promise.all(keys.map((each) => store.read(each, FORMAT)));
    const former = !game && key.former ? await store.read(`${SITE_KEY}:${key.former}`, FORMAT) : undefined;
    choices.#own = game ?? former ?? {};
    choices.#records.set(SITE_KEY, site ?? {}).set(choices.#gameKey, choices.#own);
    for (const each of keys) {
      const follow = (chosen: Chosen): void => {
        choices.#records.set(each, chosen);
        changed();
      };
      lifetime.onEnd(store.watch(each, FORMAT, follow));
    }
    return choices;
  }

  /** What the player chose where the page gave `given`. */
  get<Name extends PreferenceName>(
    name: Name,
    given: Preferences[Name],
    kind: GameKind,
  ): Preferences[Name] | undefined {
    const chosen = PER_VIEW.includes(name) ? this.#own : this.#records.get(this.#keyOf(name))!;
    const owner = ownerOf(name, kind);
    const field = fieldOf(name, given);
    const choice = (owner && (chosen[`${owner}/${field}`] ?? chosen[`/${field}`])) || plainChoice(chosen, name, given);
    return choice && isAllowed(name, choice.value) ? (choice.value as Preferences[Name]) : undefined;
  }

  set(changes: Partial<Preferences>, given: Preferences, kind: GameKind): void {
    const names = Object.keys(changes) as PreferenceName[];
    for (const name of names) {
      const key = this.#keyOf(name);
      const choice = { value: changes[name], over: given[name] };
      this.#records.set(key, withChoice(this.#records.get(key)!, name, choice, ownerOf(name, kind)));
      if (PER_VIEW.includes(name)) this.#own = withChoice(this.#own, name, choice);
    }
    for (const key of new Set(names.map((name) => this.#keyOf(name)))) {
      void this.#store.write(key, FORMAT, this.#records.get(key)!);
    }
  }

  #keyOf(name: PreferenceName): string {
    return PER_GAME.includes(name) ? this.#gameKey : SITE_KEY;
  }
}
