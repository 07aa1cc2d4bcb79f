import type { Lifetime } from '../common/lifetime.js';
import { pageQuery } from '../common/page-query.js';
import type { StorageKey } from '../storage/store.js';

/** The games that are in the page, in the order in which they came. */
const holders = new Set<Position>();

/**
 * A game's position among those on its page, which names its saves if it has no other name. A game that is put in
 * later, or sits in a shadow root, takes the next free one.
 */
export class Position {
  readonly #element: Element & { readonly hasUpdated: boolean };
  readonly #changed: () => void;
  #index?: number;
  #key: StorageKey = { name: '' };
  /** The games that were already on show when this one came, until the player has touched it. */
  #earlier: readonly Position[] = [];

  constructor(element: Element & { readonly hasUpdated: boolean }, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  get key(): StorageKey {
    return this.#key;
  }

  hold(lifetime: Lifetime): void {
    // An element that is moved in the page keeps its position.
    this.#earlier = this.#index === undefined ? [...holders].filter((other) => other.#element.hasUpdated) : [];
    this.#take(this.#index);
    holders.add(this);
    lifetime.onEnd(() => {
      holders.delete(this);
      queueMicrotask(() => holders.forEach((other) => other.#succeed(this)));
    });
  }

  /** The player has begun to use the game, so its name must not change any more. */
  fix(): void {
    this.#earlier = [];
  }

  /** A router may put in the next page's game before it takes out the last one's. After a reload it will be alone. */
  #succeed(leaver: Position): void {
    if (!this.#earlier.includes(leaver) || holders.has(leaver)) return;
    this.#earlier = this.#earlier.filter((other) => other !== leaver);
    this.#take();
    this.#changed();
  }

  #take(index = Math.max(0, [...document.querySelectorAll(this.#element.localName)].indexOf(this.#element))): void {
    while ([...holders].some((other) => other !== this && other.#index === index)) index++;
    this.#index = index;
    const path = location.pathname;
    const query = pageQuery();
    this.#key = { name: `${path}${query}#${index}`, positional: true, former: query ? `${path}#${index}` : undefined };
  }
}
