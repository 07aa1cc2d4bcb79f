import type { Display } from './display.js';
import type { Settings } from './settings.js';
import type { Synthesizer, Tune } from './synthesizer.js';

/** One element's tunes. The game is whole without them, so their code loads later, and a failure goes unreported. */
export class Sound {
  readonly #settings: Settings;
  readonly #display: Display;
  #synthesizer?: Synthesizer;
  /** The last thing that was asked for while the code loads. */
  #waiting?: (synthesizer: Synthesizer) => void;

  constructor(settings: Settings, display: Display) {
    this.#settings = settings;
    this.#display = display;
  }

  /** Call on any gesture. */
  prepare(): void {
    this.#use((synthesizer) => synthesizer.prepare());
  }

  play(tune: Tune): void {
    this.#use((synthesizer) => this.#display.later(() => synthesizer.play(tune, this.#settings.preferences.volume)));
  }

  stop(): void {
    this.#waiting = undefined;
    this.#synthesizer?.close();
  }

  #use(task: (synthesizer: Synthesizer) => void): void {
    if (this.#settings.preferences.sound === 'off') return;
    if (this.#synthesizer) return task(this.#synthesizer);
    const isLoading = !!this.#waiting;
    this.#waiting = task;
    if (isLoading) return;
    import('./synthesizer.js').then(
      ({ Synthesizer }) => this.#waiting?.((this.#synthesizer ??= new Synthesizer())),
      () => undefined,
    );
  }
}
