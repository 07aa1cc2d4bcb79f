import { nameKey } from '../../../engine/network/limits.js';
import type { Player } from '../../../engine/network/protocol.js';

/** A guest who logs off and on again may have a new id, so the name counts too. */
const marksOf = ({ id, name }: Player): string[] => [id, `name:${nameKey(name)}`];

/** Whose chat this player does not want to see. */
export class Mutes {
  readonly #marks: Set<string>;
  readonly #changed: (marks: readonly string[], muted: boolean) => void;

  constructor(marks: readonly string[], changed: (marks: readonly string[], muted: boolean) => void) {
    this.#marks = new Set(marks);
    this.#changed = changed;
  }

  has(player: Player): boolean {
    return this.#marks.size > 0 && marksOf(player).some((mark) => this.#marks.has(mark));
  }

  set(player: Player, muted: boolean): void {
    const marks = marksOf(player);
    for (const mark of marks) {
      if (muted) this.#marks.add(mark);
      else this.#marks.delete(mark);
    }
    this.#changed(marks, muted);
  }
}
