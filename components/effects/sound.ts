/** Each tune is its notes in hertz. */
const TUNES = { set: [587, 880], wrong: [196], win: [523, 659, 784, 1047], tick: [660] };
export type Tune = keyof typeof TUNES;

const BEAT = 0.09;
const RING = 0.3;

/** A web page must have been pressed first. Opening an extension's side panel is itself the gesture. */
function maySound(): boolean {
  const pressed = navigator.userActivation?.hasBeenActive !== false || location.protocol.endsWith('-extension:');
  return pressed && 'AudioContext' in globalThis;
}

/** Soft synthesized tones. The audio device is held only while one sounds. */
export class Sound {
  #context?: AudioContext;
  #sounding = 0;

  /** `volume` runs from 0 to 100. */
  play(tune: Tune, volume: number): void {
    if (!volume || !maySound()) return;
    const context = (this.#context ??= new AudioContext());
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
    void this.#context?.close();
    this.#context = undefined;
    this.#sounding = 0;
  }
}
