import type { Lifetime } from '../../common/lifetime.js';
import type { Preferences } from '../../common/preferences.js';
import { randomId } from '../../common/random-id.js';
import type { Display } from '../../services/display.js';
import type { Loader } from '../../services/loader.js';
import type { Page } from '../../services/page.js';
import type { Settings } from '../../services/settings.js';
import type { Format } from '../../storage/format.js';
import { GameSlot, type GameRecord, type GameSlotNeeds, type Saved } from './game-record.js';

/** How far a game has come. Only one that is merely `dealt` can be replaced without loss. */
export type Stage = 'dealt' | 'in-play' | 'ended';

/** How a game came to be on show: as the `first` deal, as one that `replaced` another, by Undo, or from storage. */
export type Arrival = 'first' | 'replaced' | 'undone' | 'stored';

/** What a mode's games are like. */
export interface GameRules<Game> {
  /** What it is saved as. Each mode and variant has one game. */
  readonly name: string;
  readonly format: Format<GameRecord<Game>>;
  /** `last` is the game that the new one follows. */
  deal(seed: string, last?: Game): Game;
  stageOf(game: Game): Stage;
  /** Whatever a deal depends on besides its seed, as text. */
  setup(): string;
  /** Whether a game can go on under the present setup. */
  fits(game: Game): boolean;
  /** What a game was dealt from, where it keeps that. Another setup then deals from the same. */
  seedOf?(game: Game): string;
  /** The preferences that a game was dealt with, which Undo brings back with it. */
  preferencesOf?(game: Game): Partial<Preferences>;
}

export interface SavedGameNeeds extends GameSlotNeeds {
  readonly page: Page;
  readonly settings: Settings;
  readonly loader: Loader;
  readonly display: Display;
  readonly lifetime: Lifetime;
}

export interface GameListener {
  /** The game is about to be replaced. It can still be amended. */
  leaving?(): void;
  /** Another game is on show, or the same one as another view has left it. */
  arrived?(how: Arrival): void;
  moved?(): void;
}

/**
 * A solo mode's one game, through its life: dealt, in play, ended, and replaced with Undo. What is on show is always
 * what is stored, Undo included, so a reload, another mode and another view all find the same.
 */
export class SavedGame<Game> {
  readonly #needs: SavedGameNeeds;
  readonly #rules: GameRules<Game>;
  readonly #listeners: GameListener[] = [];
  #record?: GameRecord<Game>;
  #slot!: GameSlot<Game>;
  #unwatch?: () => void;
  /** The seed and setup that this view last asked for. */
  #asked?: { seed: string; setup: string };

  constructor(needs: SavedGameNeeds, rules: GameRules<Game>) {
    this.#needs = needs;
    this.#rules = rules;
    needs.lifetime.onEnd(() => this.#unwatch?.());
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

  listen(listener: GameListener): void {
    this.#listeners.push(listener);
  }

  /** Takes up what is stored, and replaces it if it does not suit the page. */
  async open(): Promise<void> {
    const { page, lifetime } = this.#needs;
    const { name, format } = this.#rules;
    const asked = (this.#asked = { seed: page.seed, setup: this.#rules.setup() });
    const slot = new GameSlot(this.#needs, name, format, asked.seed);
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
    const { page, loader } = this.#needs;
    if (page.seed !== this.#asked!.seed || this.#rules.setup() !== this.#asked!.setup) loader.waitFor(this.open());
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

  /** Takes the game after a move, which ends the one that it replaced. */
  move(game: Game): void {
    this.#save(this.#recordOf(game));
    for (const listener of this.#listeners) listener.moved?.();
  }

  /** Takes a change that is no move, such as the time on the clock. */
  amend(game: Game): void {
    this.#save({ ...this.#record!, game });
  }

  /** The player asks for another game. */
  replace(game: Game, undo = this.stage !== 'dealt'): void {
    this.#replace(game, undo, false);
  }

  newGame(undo?: boolean): void {
    this.replace(this.#rules.deal(randomId(), this.game), undo);
  }

  undo(): void {
    if (!this.canUndo) return;
    const { game } = this.#record!.replaced!;
    this.#needs.settings.choose(this.#rules.preferencesOf?.(game) ?? {});
    this.#install(this.#recordOf(game), 'undone', 'write');
  }

  withdrawUndo(): void {
    const record = this.#record!;
    if (record.replaced?.undo) this.#save({ ...record, replaced: { ...record.replaced, undo: false } });
  }

  #suits({ seed, setup, game }: Saved<Game>): boolean {
    const rules = this.#rules;
    // A game that has been played on under this very setup goes on, even if it could not have been dealt under it.
    const accepted = setup === rules.setup() && rules.stageOf(game) === 'in-play';
    return seed === this.#slot.seed && (accepted || rules.fits(game));
  }

  #recordOf(game: Game): GameRecord<Game> {
    return { seed: this.#slot.seed, setup: this.#rules.setup(), game };
  }

  #replace(game: Game, undo: boolean, shelved: boolean): void {
    for (const listener of this.#listeners) listener.leaving?.();
    const { replaced: earlier, ...current } = this.#record!;
    // After two changes in a row, the way back still leads to the game that was being played.
    const keepsEarlier = earlier?.undo || (shelved && earlier?.shelved && this.stage === 'dealt');
    const replaced = keepsEarlier ? earlier : { ...current, undo, shelved };
    this.#install({ ...this.#recordOf(game), replaced }, 'replaced', shelved ? 'draft' : 'write');
  }

  #follow(record: GameRecord<Game>): void {
    if (JSON.stringify(record.game) !== JSON.stringify(this.#record?.game)) return this.#install(record, 'stored');
    this.#record = record;
    this.#needs.display.redraw();
  }

  /** The one way in which a game comes to be on show. */
  #install(record: GameRecord<Game>, how: Arrival, saving?: 'write' | 'draft'): void {
    this.#record = record;
    if (saving) this.#slot.write(record, saving === 'draft');
    for (const listener of this.#listeners) listener.arrived?.(how);
    this.#needs.display.redraw();
  }

  #save(record: GameRecord<Game>): void {
    this.#record = record;
    this.#slot.write(record);
    this.#needs.display.redraw();
  }
}
