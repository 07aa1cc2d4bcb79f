import { MODES } from '../../components/modes/registry.js';
import { Shell } from '../../components/shell/shell.js';

/** The game's preferences, storage and dialogs, without a game. */
export class OptionsShell extends Shell {
  /** A mode would deal cards that nobody sees, or take the player's seat at a network table. */
  override async lazy<Module>(load: () => Promise<Module>, use: (module: Module) => unknown): Promise<void> {
    if (!Object.values<unknown>(MODES).includes(load)) await super.lazy(load, use);
  }
}
