import type { Shell } from '../shell/shell.js';
import type { animateChange } from './motion.js';
import type { Sound, Tune } from './sound.js';

/** One element's sound and motion. The game is whole without them, so it never waits for them. */
export class Effects {
  animateChange?: typeof animateChange;
  readonly #shell: Shell;
  #sound?: Sound;
  #asked = false;
  #insisted = false;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Call on any gesture. A failure here goes unreported, since nothing is missing yet. */
  readonly prepare = (): void => {
    if (!this.#asked) this.#load().catch(() => undefined);
    this.#asked = true;
  };

  play(tune: Tune): void {
    const { sound, volume } = this.#shell.preferences;
    if (sound === 'off') return;
    if (this.#sound) this.#sound.play(tune, volume);
    else if (!this.#insisted) void this.#shell.lazy(this.#load, () => this.play(tune));
    this.#insisted = true;
  }

  stop(): void {
    this.#sound?.close();
  }

  readonly #load = async (): Promise<void> => {
    const effects = await import('./effects.js');
    this.#shell.adopt(effects.effectStyles);
    this.animateChange = effects.animateChange;
    this.#sound ??= new effects.Sound();
    if (this.#shell.host.isConnected && this.#shell.preferences.sound === 'on') this.#sound.prepare();
  };
}
