import type { Player } from '../../../engine/network/protocol.js';

/** Whose chat this player does not want to see. */
export class Mutes {
  readonly #ids: Set<string>;
  readonly #changed: (id: string, muted: boolean) => void;

  constructor(ids: readonly string[], changed: (id: string, muted: boolean) => void) {
    this.#ids = new Set(ids);
    this.#changed = changed;
  }

  has({ id }: Player): boolean {
    return this.#ids.has(id);
  }

  set({ id }: Player, muted: boolean): void {
    if (muted) this.#ids.add(id);
    else this.#ids.delete(id);
    this.#changed(id, muted);
  }
}
