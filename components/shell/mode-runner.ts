import { Lifetime } from '../common/lifetime.js';
import type { CreateMode, Mode } from '../host/mode.js';
import { loadMode, loadOwnPuzzle } from '../modes/registry.js';
import type { Context } from '../services/context.js';
import type { VariantUI } from '../variants/variant-ui.js';
import { loadVariantUI } from '../variants/registry.js';
import { openHome } from './bar.js';

/** Runs the chosen mode in the chosen variant, and one at a time. */
export class ModeRunner {
  readonly #context: Context;
  /** The mode and variant that are running. */
  #name?: string;
  #lifetime?: Lifetime;
  #mode?: Mode;

  constructor(context: Context) {
    this.#context = context;
  }

  /** The chosen mode, once it has a game to show. */
  get mode(): Mode | undefined {
    return this.#name === this.#chosen ? this.#mode : undefined;
  }

  /** Starts the chosen mode if it is not running, and otherwise tells it that things may have changed. */
  follow(): void {
    const { settings, dialogs, loader } = this.#context;
    const { variant, preferences } = settings;
    const name = this.#chosen;
    if (name === this.#name) {
      if (dialogs.hidesGame) this.#mode?.pause?.();
      return this.#mode?.configure();
    }
    this.stop();
    this.#name = name;
    const lifetime = (this.#lifetime = new Lifetime());
    const start = async ([module, variantUI]: [{ default: CreateMode }, VariantUI]): Promise<void> => {
      if (lifetime.over) return;
      const mode = module.default({ ...this.#context, lifetime }, variantUI);
      await mode.start();
      if (mode.endedEarlier && !settings.isLed && !lifetime.over) await openHome(this.#context);
      if (!lifetime.over) this.#mode = mode;
    };
    const fetchMode = settings.isOwnPuzzle ? loadOwnPuzzle : loadMode;
    loader.waitFor(loader.load(() => Promise.all([fetchMode(preferences.mode), loadVariantUI(variant)]), start));
  }

  stop(): void {
    if (!this.#lifetime) return;
    const { loader, messages, dialogs } = this.#context;
    this.#lifetime.end();
    dialogs.setHome();
    this.#name = this.#lifetime = this.#mode = undefined;
    loader.giveUp();
    messages.clear();
    messages.showLastSet();
  }

  get #chosen(): string {
    const { settings, page } = this.#context;
    const { preferences, variant, isOwnPuzzle } = settings;
    // Which cards the text means depends on the page's looks.
    const cards = isOwnPuzzle
      ? [page.cards, page.preferences.symbols, page.preferences.palette, JSON.stringify(page.tailoring)]
      : [];
    return [preferences.mode, variant, page.preferences.goal === '1-set', ...cards].join();
  }
}
