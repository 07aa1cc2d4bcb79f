import { Lifetime } from '../common/lifetime.js';
import type { Mode } from '../modes/mode.js';
import { MODE_CLASSES, ownPuzzleClass, type ModeClass } from '../modes/registry.js';
import type { Guide } from '../variants/guide.js';
import { GUIDES } from '../variants/registry.js';
import type { OpenServices } from './services.js';

/** Runs the chosen mode in the chosen variant, and one at a time. */
export class ModeRunner {
  readonly #services: OpenServices;
  /** The mode and variant that are running. */
  #name?: string;
  #lifetime?: Lifetime;
  #mode?: Mode;

  constructor(services: OpenServices) {
    this.#services = services;
  }

  /** The chosen mode, once it has a game to show. */
  get mode(): Mode | undefined {
    return this.#name === this.#chosen ? this.#mode : undefined;
  }

  /** Starts the chosen mode if it is not running, and otherwise tells it that things may have changed. */
  follow(): void {
    const { settings, dialogs, loader } = this.#services;
    const [name, { variant, preferences }] = [this.#chosen, settings];
    if (name === this.#name) {
      if (dialogs.current) this.#mode?.pause?.();
      return this.#mode?.configure();
    }
    this.stop();
    this.#name = name;
    const lifetime = (this.#lifetime = new Lifetime());
    const start = async ([Class, guide]: [ModeClass, Guide]): Promise<void> => {
      if (lifetime.over) return;
      const mode = new Class({ ...this.#services, lifetime }, guide);
      await mode.start();
      if (!lifetime.over) this.#mode = mode;
    };
    const fetchClass = settings.isOwnPuzzle ? ownPuzzleClass : MODE_CLASSES[preferences.mode];
    loader.waitFor(loader.load(() => Promise.all([fetchClass(), GUIDES[variant]()]), start));
  }

  stop(): void {
    if (!this.#lifetime) return;
    const { loader, messages } = this.#services;
    this.#lifetime.end();
    this.#name = this.#lifetime = this.#mode = undefined;
    loader.giveUp();
    messages.clear();
    messages.showLastSet();
  }

  get #chosen(): string {
    const [{ preferences, variant, isOwnPuzzle }, { page }] = [this.#services.settings, this.#services];
    // Which cards the text means depends on the page's looks.
    const cards = isOwnPuzzle ? [page.cards, page.preferences.symbols, page.preferences.palette] : [];
    return [preferences.mode, variant, ...cards].join();
  }
}
