import type { SprintChallenge, StandardChallenge } from '../../engine/challenge.js';
import type { WeakSpot } from '../../engine/weak-spot.js';
import type { Display } from './display.js';

interface Pending {
  /** For Standard: a friend's deal. */
  challenge: StandardChallenge;
  /** For Sprint: a friend's run. */
  run: SprintChallenge;
  /** For Practice: what a whole round should be about. */
  drill: Partial<WeakSpot>;
  /** For Puzzle: the date of an earlier Daily. */
  day: string;
  /** For Puzzle and Sprint: a game to play, and not an old result. */
  unplayed: true;
  /** For Network: the short way to a table of one's own, or to the one that a code stands for. */
  way: 'friend' | 'code';
  /** For Network: one of the player's clubs. */
  club: { readonly server: string; readonly table: string };
}

/** What is asked of a mode from outside it. A request waits here until that mode runs and takes it. */
export class Requests {
  readonly #display: Display;
  readonly #pending: { [Name in keyof Pending]?: () => Pending[Name] } = {};

  constructor(display: Display) {
    this.#display = display;
  }

  /** `hand` is called when the mode takes the request, and gives it. */
  send<Name extends keyof Pending>(name: Name, hand: () => Pending[Name]): void {
    Object.assign(this.#pending, { [name]: hand });
    this.#display.redraw();
  }

  take<Name extends keyof Pending>(name: Name): Pending[Name] | undefined {
    const hand = this.#pending[name];
    delete this.#pending[name];
    return hand?.();
  }
}
