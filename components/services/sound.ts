import type { Display } from './display.js';
import type { Loader } from './loader.js';
import type { Settings } from './settings.js';
import type { Synthesizer, Tune } from './synthesizer.js';

/** One element's tunes. The game is whole without them, so their code loads later and nothing waits for it. */
export class Sound {
  readonly #settings: Settings;
  readonly #loader: Loader;
  readonly #display: Display;
  #synthesizer?: Synthesizer;
  #stage: 'idle' | 'prepared' | 'needed' = 'idle';

  constructor(settings: Settings, loader: Loader, display: Display) {
    this.#settings = settings;
    this.#loader = loader;
    this.#display = display;
  }

  /** Call on any gesture. A failure here goes unreported, since nothing is missing yet. */
  prepare(): void {
    if (this.#settings.preferences.sound === 'off') return;
    if (this.#synthesizer) return this.#synthesizer.prepare();
    if (this.#stage !== 'idle') return;
    this.#stage = 'prepared';
    this.#load().then(
      (synthesizer) => this.#stage !== 'idle' && synthesizer.prepare(),
      () => undefined,
    );
  }

  play(tune: Tune): void {
    const { sound, volume } = this.#settings.preferences;
    if (sound === 'off') return;
    if (this.#synthesizer) return this.#display.later(() => this.#synthesizer!.play(tune, volume));
    if (this.#stage === 'needed') return;
    this.#stage = 'needed';
    void this.#loader.load(this.#load, () => this.#stage !== 'idle' && this.play(tune));
  }

  stop(): void {
    this.#stage = 'idle';
    this.#synthesizer?.close();
  }

  readonly #load = async (): Promise<Synthesizer> => {
    const module = await import('./synthesizer.js');
    return (this.#synthesizer ??= new module.Synthesizer());
  };
}
