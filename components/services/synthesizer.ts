/** Each tune is its notes in hertz. */
const TUNES = {
  set: [587, 880],
  wrong: [196],
  win: [523, 659, 784, 1047, 784, 1047],
  best: [523, 659, 784, 1047, 1319, 1047, 1319, 1568, 2093],
  end: [659, 523],
  tick: [660],
};
export type Tune = keyof typeof TUNES;

const BEAT = 0.09;
const RING = 0.3;
/** The picture goes first. Of two tunes for one move, such as a set that wins, only the later plays. */
const AFTER_PAINT_MS = 40;

/** A web page must have been pressed first. Opening an extension's side panel is itself the gesture. */
function maySound(): boolean {
  const pressed = navigator.userActivation?.hasBeenActive !== false || location.protocol.endsWith('-extension:');
  return pressed && 'AudioContext' in globalThis;
}

/** Soft synthesized tones. The audio device is held only while one sounds. */
export class Synthesizer {
  #context?: AudioContext;
  #sounding = 0;
  #unlocked = false;
  #timer?: ReturnType<typeof setTimeout>;

  /**
   * Call on any gesture. Opening the audio device takes several frames' time, so it gets a task of its own ahead of
   * the first tone. Safari then keeps it silent until it has been resumed from within a gesture.
   */
  prepare(): void {
    const context = this.#context;
    if (!context) return void (this.#timer ?? this.#later(() => this.#open()));
    if (this.#unlocked) return;
    const unlocked = async (): Promise<void> => {
      this.#unlocked = true;
      if (this.#sounding === 0) await context.suspend();
    };
    context
      .resume()
      .then(unlocked)
      .catch(() => undefined);
  }

  /** `volume` runs from 0 to 100. */
  play(tune: Tune, volume: number): void {
    this.#later(() => this.#sound(tune, volume));
  }

  #later(work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      work();
    }, AFTER_PAINT_MS);
  }

  #open(): AudioContext | undefined {
    if (!this.#context && maySound()) void (this.#context = new AudioContext()).suspend().catch(() => undefined);
    return this.#context;
  }

  #sound(tune: Tune, volume: number): void {
    const context = volume > 0 && this.#open();
    if (!context) return;
    context.resume().catch(() => undefined);
    TUNES[tune].forEach((frequency, beat) => {
      const start = context.currentTime + beat * BEAT;
      const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
      const level = new GainNode(context, { gain: 0 });
      level.gain.setTargetAtTime(volume / 300, start, 0.005).setTargetAtTime(0, start + 0.04, RING / 6);
      tone.connect(level).connect(context.destination);
      tone.start(start);
      tone.stop(start + RING);
      this.#sounding++;
      tone.onended = () => {
        if (context === this.#context && --this.#sounding === 0) void context.suspend();
      };
    });
  }

  close(): void {
    clearTimeout(this.#timer);
    void this.#context?.close();
    this.#context = this.#timer = undefined;
    this.#unlocked = false;
    this.#sounding = 0;
  }
}
