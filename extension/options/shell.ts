import { MODES } from '../../components/modes/registry.js';
import type { ModeName, Preferences } from '../../components/options.js';
import { Shell } from '../../components/shell/shell.js';
import { Choices } from '../../components/storage/choices.js';
import { Store } from '../../components/storage/store.js';
import { storage } from '../page.js';
import { STORAGE_KEY } from '../storage/adapter.js';

/** The game's preferences, storage and dialogs, without a game. */
export class OptionsShell extends Shell {
  /** The mode that the player has moved to in another view since this page opened. */
  #latestMode?: ModeName;
  #unsubscribe?: () => void;

  override hostConnected(): void {
    super.hostConnected();
    this.#unsubscribe = storage.subscribe((key) => {
      if (key === `preferences:${STORAGE_KEY}`) void this.#readMode();
    });
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#unsubscribe?.();
  }

  /** A mode would deal cards that nobody sees, or take the player's seat at a network table. */
  override async lazy<Module>(load: () => Promise<Module>, use: (module: Module) => unknown): Promise<void> {
    if (!Object.values<unknown>(MODES).includes(load)) await super.lazy(load, use);
  }

  /** The mode shares a record with the grid size, and a stale one would send the popup back to an earlier game. */
  override choose(changes: Partial<Preferences>): void {
    super.choose({ mode: this.#latestMode ?? this.preferences.mode, ...changes });
  }

  async #readMode(): Promise<void> {
    // This shell's own store reads the same record, and reports any trouble with it.
    const choices = new Choices(new Store(storage, () => undefined), STORAGE_KEY);
    await choices.load();
    this.#latestMode = choices.effective({}, this.offered).mode;
  }
}
