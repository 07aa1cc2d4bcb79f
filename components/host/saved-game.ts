import type { Preferences } from '../common/preferences.js';
import { randomId } from '../common/random-id.js';
import type { Context } from '../services/context.js';
import { gameFormat, GameSlot, type GameRecord, type Saved } from './game-record.js';

/** How far a game has come. Only one that is merely `dealt` can be replaced without loss. */
export type Stage = 'dealt' | 'in-play' | 'ended';

/** How a game came to be on show: as the `first` deal, as one that `replaced` another, by Undo, or from storage. */
export type Arrival = 'first' | 'replaced' | 'undone' | 'stored';

/** What a mode's games are like. */
export interface GameRules<Game> {
  /** What it is saved as. Each mode and variant has one game. */
  readonly name: string;
  /** Checks what comes back from storage. It must let unknown fields pass, since a later release may add some. */
  isGame(data: unknown): data is Game;
  /** `last` is the game that the new one follows. */
  deal(seed: string, last?: Game): Game;
  stageOf(game: Game): Stage;
  /** Whatever a deal depends on besides its seed, as text. */
  setup?(): string;
  /** Whether a game can go on under the present setup. */
  fits?(game: Game): boolean;
  /** Whether New game offers Undo for this one. By default it does unless the game is merely dealt. */
  isWorthUndo?(game: Game): boolean;
  /** What a game was dealt from, where it keeps that. Another setup then deals from the same. */
  seedOf?(game: Game): string;
  /** The preferences that a game was dealt with, which Undo brings back with it. */
  preferencesOf?(game: Game): Partial<Preferences>;
}

export interface GameListener {
  /** The game is about to be replaced. It can still be amended. */
  leaving(): void;
  /** Another game is on show, or the same one as another view has left it. */
  arrived(how: Arrival): void;
}

/**
 * A solo mode's one game, through its life: dealt, in play, ended, and replaced with Undo. What is on show is always
 * what is stored, Undo included, so a reload, another mode and another view all find the same.
 */
export class SavedGame<Game> {
  readonly #context: Context;
  readonly #rules: GameRules<Game>;
  readonly #listener: GameListener;
  #record?: GameRecord<Game>;
  #slot!: GameSlot<Game>;
  #unwatch?: () => void;
  /** The seed and setup that this view last asked for. */
  #asked?: { seed: string; setup: string };

  constructor(context: Context, rules: GameRules<Game>, listener: GameListener) {
    this.#context = context;
    this.#rules = rules;
    this.#listener = listener;
    context.lifetime.onEnd(() => this.#unwatch?.());
  }

  get game(): Game {
    return this.#record!.game;
  }

  get stage(): Stage {
    return this.#rules.stageOf(this.game);
  }

  get canUndo(): boolean {
    return !!this.#record?.replaced?.undo;
  }

  /** Takes up what is stored, and replaces it if it does not suit the page. */
  async open(): Promise<void> {
    const { page, lifetime } = this.#context;
    const asked = (this.#asked = { seed: page.seed, setup: this.#setup });
    const slot = new GameSlot(
      this.#context,
      this.#rules.name,
      gameFormat((data) => this.#rules.isGame(data)),
      asked.seed,
    );
    const before = this.#record;
    const stored = await slot.read();
    if (lifetime.over || asked !== this.#asked) return;
    // Whatever has happened here during the read is newer.
    if (stored && (this.#record === before || stored.seed !== before?.seed)) this.#follow(stored);
    this.#slot = slot;
    this.#unwatch?.();
    this.#unwatch = slot.watch({
      changed: (record) => this.#follow(record),
      displaced: () => slot.write(this.#record!),
    });
    this.settle();
  }

  /** Acts only when this view's own setup changes. Otherwise two views that differ would deal over each other forever. */
  configure(): void {
    const { page, loader } = this.#context;
    if (page.seed !== this.#asked!.seed || this.#setup !== this.#asked!.setup) loader.waitFor(this.open());
  }

  /** Sees to it that the game suits the page's seed and the present setup. */
  settle(): void {
    const record = this.#record;
    if (record && this.#suits(record)) return;
    if (record?.replaced?.shelved && this.#suits(record.replaced)) {
      return this.#install(this.#recordOf(record.replaced.game), 'stored', 'write');
    }
    // The page's seed fixes only the first game, so a later one does not go back to it.
    const kept = record?.seed === this.#slot.seed && this.#rules.seedOf?.(record.game);
    const game = this.#rules.deal(kept || this.#slot.seed || randomId(), record?.game);
    if (record) this.#replace(game, this.stage === 'in-play', true);
    else this.#install(this.#recordOf(game), 'first', 'draft');
  }

  /** Takes the game after a move. The game that it had replaced can then no longer be brought back. */
  move(game: Game): void {
    this.#save(this.#recordOf(game));
  }

  /** Takes a change that is no move, such as the time on the clock. */
  amend(game: Game): void {
    this.#save({ ...this.#record!, game });
  }

  /** The player asks for another game. */
  replace(game: Game, undo = this.stage !== 'dealt'): void {
    this.#replace(game, undo, false);
  }

  newGame(undo = this.#rules.isWorthUndo?.(this.game)): void {
    this.replace(this.#rules.deal(randomId(), this.game), undo);
  }

  undo(): void {
    if (!this.canUndo) return;
    const { game } = this.#record!.replaced!;
    this.#context.settings.choose(this.#rules.preferencesOf?.(game) ?? {});
    this.#install(this.#recordOf(game), 'undone', 'write');
  }

  withdrawUndo(): void {
    const record = this.#record!;
    if (record.replaced?.undo) this.#save({ ...record, replaced: { ...record.replaced, undo: false } });
  }

  get #setup(): string {
    return this.#rules.setup?.() ?? '';
  }

  #suits({ seed, setup, game }: Saved<Game>): boolean {
    const rules = this.#rules;
    // A game that has been played on under this very setup goes on, even if it could not have been dealt under it.
    const accepted = setup === this.#setup && rules.stageOf(game) === 'in-play';
    return seed === this.#slot.seed && (accepted || (rules.fits?.(game) ?? true));
  }

  #recordOf(game: Game): GameRecord<Game> {
    return { seed: this.#slot.seed, setup: this.#setup, game };
  }

  #replace(game: Game, undo: boolean, shelved: boolean): void {
    this.#listener.leaving();
    const { replaced: earlier, ...current } = this.#record!;
    // After two changes in a row, the way back still leads to the game that was being played.
    const keepsEarlier = earlier?.undo || (shelved && earlier?.shelved && this.stage === 'dealt');
    const replaced = keepsEarlier ? earlier : { ...current, undo, shelved };
    this.#install({ ...this.#recordOf(game), replaced }, 'replaced', shelved ? 'draft' : 'write');
  }

  #follow(record: GameRecord<Game>): void {
    if (JSON.stringify(record.game) !== JSON.stringify(this.#record?.game)) return this.#install(record, 'stored');
    // Each view gives its own player time to see Undo, so another view's timer does not withdraw it here.
    const replaced = record.replaced && this.canUndo ? this.#record!.replaced : record.replaced;
    this.#record = { ...record, replaced };
    this.#context.display.redraw();
  }

  /** The one way in which a game comes to be on show. */
  #install(record: GameRecord<Game>, how: Arrival, saving?: 'write' | 'draft'): void {
    this.#record = record;
    if (saving) this.#slot.write(record, saving === 'draft');
    this.#listener.arrived(how);
    this.#context.display.redraw();
  }

  #save(record: GameRecord<Game>): void {
    const { display } = this.#context;
    this.#record = record;
    display.later(() => this.#slot.write(this.#record!));
    display.redraw();
  }
}
