import { tidy } from '../attributes.js';
import { cardNames } from '../cards/words.js';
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
  #seed?: string;
  #setup?: string;
  /** A saved game that does not suit the page as it is. A script may yet set `seed`, so it stays until the first move. */
  #shelved?: Saved<Game>;
  #unwatch?: () => void;

  constructor(protected readonly shell: Shell) {
    this.#key = `game:${shell.storageKey}:${shell.preferences.mode}`;
  }

  abstract snapshot(): Snapshot;
  abstract render(): Screen;
  protected abstract isGame(data: unknown): data is Game;
  protected abstract deal(seed: string): Game;
  /** Whatever a deal depends on besides its seed, as text. */
  protected abstract setup(): string;
  /** Whether a game can go on under the present setup. */
  protected abstract fits(game: Game): boolean;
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
    this.#unwatch = store.watch(this.#key, isSaved, ({ seed, game }) => {
      if (seed === this.#seed) this.#resume(game);
    });
    this.#shelved = saved;
    this.configure();
  }

  stop(): void {
    this.stopped = true;
    this.#unwatch?.();
  }

  /** Acts only when this view's own setup changes. Otherwise two views that differ would deal over each other forever. */
  configure(): void {
    const [seed, setup, shelved] = [tidy(this.shell.host.seed), this.setup(), this.#shelved];
    const reseeded = seed !== this.#seed;
    if (!reseeded && setup === this.#setup) return;
    this.#seed = seed;
    this.#setup = setup;
    if (shelved?.seed === seed && this.fits(shelved.game)) return this.#resume(shelved.game);
    if (!reseeded && this.fits(this.game)) return;
    const game = this.deal(seed || randomId());
    if (shelved) this.#show(game, true);
    else if (reseeded) this.begin(game);
    else this.replace(game, this.inProgress());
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
    this.#shelved = undefined;
    void this.shell.store.write(this.#key, { seed: this.#seed, game: this.game });
  }

  protected begin(game: Game): void {
    this.#show(game, true);
    this.commit(game);
  }

  protected replace(game: Game, offerUndo: boolean): void {
    const { notices, t } = this.shell;
    const [old, options] = [this.game, this.options?.() ?? {}];
    // After two changes in a row, Undo still leads back to the game that was being played.
    const earlier = !this.inProgress() && notices.undo;
    const undo = (): void => {
      this.#show(old, false);
      this.commit(old);
      this.shell.choose(options);
      notices.say(this.shell.t.undone);
    };
    this.begin(game);
    notices.say(t.newDeal, 'plain', cardNames(this.shell, this.snapshot().cards));
    if (earlier || offerUndo) notices.offerUndo(earlier || undo);
  }

  #resume(game: Game): void {
    this.#shelved = undefined;
    this.#show(game, false);
  }

  #show(game: Game, fresh: boolean): void {
    this.game = game;
    this.shell.board.clear();
    this.arrived(fresh);
  }
}
