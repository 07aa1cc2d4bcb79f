import type { Display } from './display.js';
import type { Problems } from './problems.js';
import type { Words } from './words.js';

const PROBLEM = 'loadFailed';

/** Loads code on demand, and knows what the game is still waiting for. */
export class Loader {
  readonly #problems: Problems;
  readonly #words: Words;
  readonly #display: Display;
  #settled: Promise<unknown> = Promise.resolve();

  constructor(problems: Problems, words: Words, display: Display) {
    this.#problems = problems;
    this.#words = words;
    this.#display = display;
  }

  /** Settles when all that was passed to `waitFor` so far is done. */
  get settled(): Promise<unknown> {
    return this.#settled;
  }

  /** Marks work without which the game is not there to be used. */
  waitFor(work: Promise<unknown>): void {
    this.#settled = this.#settled.then(() => work);
  }

  /** A failure gets a message and a Retry button, which carries on from the same place. */
  async load<Module>(fetch: () => Promise<Module>, use: (module: Module) => unknown): Promise<void> {
    let module: Module;
    try {
      module = await fetch();
    } catch {
      const retry = (): unknown => this.load(fetch, use);
      return this.#problems.report(PROBLEM, () => this.#words.t.loadFailed, retry);
    }
    await use(module);
    this.#display.redraw();
  }

  /** Withdraws the offer to retry, when the player has moved on to something else. */
  giveUp(): void {
    this.#problems.dismiss(PROBLEM);
  }
}
