import { tidy } from '../attributes.js';
import type { Preferences } from '../options.js';
import { randomId } from '../random-id.js';
import type { Shell } from '../shell/shell.js';
import type { Mode, Screen, Snapshot } from './mode.js';

/** A game in progress, with the page's seed at the time: it resumes only under the same one. */
interface Saved<Game> {
  readonly seed: string;
  readonly game: Game;
}

/** What the solo modes share: one saved game, kept in step with other views, and New game with Undo. */
export abstract class SoloMode<Game> implements Mode {
  protected game!: Game;
  protected stopped = false;
  readonly #key: string;
  #seed = '';
  #unwatch?: () => void;

  constructor(protected readonly shell: Shell) {
    this.#key = `game:${shell.storageKey}:${shell.preferences.mode}`;
  }

  abstract snapshot(): Snapshot;
  abstract render(): Screen;
  protected abstract isGame(data: unknown): data is Game;
  protected abstract deal(seed: string): Game;
  /** Whether the game can go on under the present preferences. */
  protected abstract fits(): boolean;
  /** Whether replacing the game would lose anything. */
  protected abstract inProgress(): boolean;
  /** The preferences that the game was dealt with, which Undo brings back with it. */
  protected options?(): Partial<Preferences>;
  /** `game` has been replaced, by a `fresh` deal or by one from storage or Undo. */
  protected abstract arrived(fresh: boolean): void;

  async start(): Promise<void> {
    const { store } = this.shell;
    const isSaved = (data: unknown): data is Saved<Game> =>
      typeof (data as Saved<Game>).seed === 'string' && this.isGame((data as Saved<Game>).game);
    const saved = await store.read(this.#key, isSaved);
    if (this.stopped) return;
    this.#seed = tidy(this.shell.host.seed);
    this.#unwatch = store.watch(this.#key, isSaved, ({ seed, game }) => {
      if (seed === this.#seed) this.#show(game, false);
    });
    if (saved?.seed !== this.#seed) return this.begin(this.deal(this.#seed || randomId()));
    this.#show(saved.game, false);
    this.configure();
  }

  stop(): void {
    this.stopped = true;
    this.#unwatch?.();
  }

  configure(): void {
    const seed = tidy(this.shell.host.seed);
    if (seed !== this.#seed) {
      this.#seed = seed;
      this.shell.notices.offerUndo();
      this.begin(this.deal(seed || randomId()));
    } else if (!this.fits()) {
      this.replace(this.deal(seed || randomId()), this.inProgress());
    }
  }

  newGame(): boolean {
    this.replace(this.deal(randomId()), this.inProgress() || this.snapshot().status === 'playing');
    return true;
  }

  /** Takes the state after a move. */
  protected commit(game: Game): void {
    this.game = game;
    this.shell.notices.offerUndo();
    this.save();
  }

  protected save(): void {
    void this.shell.store.write(this.#key, { seed: this.#seed, game: this.game } satisfies Saved<Game>);
  }

  protected begin(game: Game): void {
    this.#show(game, true);
    this.save();
  }

  protected replace(game: Game, offerUndo: boolean): void {
    const { notices, t } = this.shell;
    const [old, options] = [this.game, this.options?.() ?? {}];
    // After two changes in a row, Undo still leads back to the game that was being played.
    const keepOffer = notices.offersUndo && !this.inProgress();
    notices.say(t.newDeal);
    this.begin(game);
    if (keepOffer) notices.renewUndo();
    else if (offerUndo) {
      notices.offerUndo(() => {
        this.#show(old, false);
        this.commit(old);
        this.shell.choose(options);
        notices.say(this.shell.t.undone);
      });
    }
  }

  #show(game: Game, fresh: boolean): void {
    this.game = game;
    this.shell.board.clear();
    this.arrived(fresh);
  }
}
