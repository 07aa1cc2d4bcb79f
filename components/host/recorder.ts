import { html, nothing, type TemplateResult } from 'lit';
import type { TimedModeName } from '../../engine/catalogue.js';
import { categoryName, isNewBest, type Category, type ResultOf } from '../../engine/results.js';
import { Timer } from '../common/lifetime.js';
import { timedText } from '../locales/en/timed.js';
import type { Context } from '../services/context.js';
import { History, type ModeHistory } from '../storage/history.js';
import { gameOfDeal, noteDeal } from '../storage/seen-deals.js';
import { dotPlot } from '../widgets/dot-plot.js';
import { clockText, pointsText } from '../widgets/format.js';
import { measured, measuresOf, measureText } from '../widgets/measures.js';
import type { SavedGame } from './saved-game.js';
import { NO_HISTORY, type TimedGame } from './timed-game.js';
import { comparisonOf } from '../widgets/usual.js';

/** What is usual for the player is the median of this many games, and is told once there are the fewest. */
const USUAL_GAMES = { most: 20, fewest: 3 };

/** How a mode's games go into the records. */
export interface RecordRules<Game, Mode extends TimedModeName> {
  categoryOf(game: Game): Category<Mode>;
  /** Text that is the same for two games, of whatever mode, exactly if they deal the same cards. */
  dealOf(game: Game): string;
  /** An ended game as the records keep it. */
  resultOf(game: Game, at: number): ResultOf<Mode>;
  /** Whether the records show that these cards were played in another game, perhaps on another device. */
  playedBefore?(game: Game, history: ModeHistory<ResultOf<Mode>>): boolean;
}

/** Puts each ended game into the records once, and keeps the history of its category at hand. */
export class Recorder<Game extends TimedGame, Mode extends TimedModeName> {
  readonly #context: Context;
  readonly #saved: SavedGame<Game>;
  readonly #rules: RecordRules<Game, Mode>;
  readonly #store: History;
  readonly #recorded: (game: Game) => Promise<unknown>;
  /** The last that was read, with the name of its category. */
  #read?: { readonly name: string; readonly history: ModeHistory<ResultOf<Mode>> };
  #watched?: { readonly name: string; readonly stop: () => void };
  readonly #timer: Timer;
  /** The last game whose cards were noted as seen. */
  #noted?: string;
  #seenIn?: string;

  /** `recorded` gets each ended game once it is known whether its cards had been seen before. */
  constructor(
    context: Context,
    saved: SavedGame<Game>,
    rules: RecordRules<Game, Mode>,
    recorded: (game: Game) => Promise<unknown>,
  ) {
    this.#recorded = recorded;
    this.#context = context;
    this.#saved = saved;
    this.#rules = rules;
    this.#store = new History(context.store);
    this.#timer = new Timer(context.lifetime);
    context.lifetime.onEnd(() => this.#watched?.stop());
  }

  get history(): ModeHistory<ResultOf<Mode>> {
    return this.#read?.name === categoryName(this.#category) ? this.#read.history : NO_HISTORY;
  }

  /** The result of the other game in which the player had these very cards, if there was one. */
  get earlier(): ResultOf<Mode> | undefined {
    return this.history.results.find(({ id }) => id === this.#seenIn && id !== this.#saved.game.id);
  }

  arrived(): void {
    this.#seenIn = undefined;
    this.keep(this.#saved.game);
    void this.#lookUpDeal(this.#saved.game);
  }

  moved(): void {
    this.keep(this.#saved.game, true);
  }

  /** Records a game that has ended, and notes the cards of one that has shown them. */
  keep(game: Game, justPlayed = false): void {
    this.#watch();
    // An ended game comes here each time that it is shown, in case the page closed before its result was written.
    if (game.phase === 'ended') void this.#record(game, justPlayed);
    else if (
      (game.phase === 'playing' || this.#context.settings.preferences.cover === 'off') &&
      game.id !== this.#noted
    )
      void this.#noteDeal(game);
  }

  async #lookUpDeal(game: Game): Promise<void> {
    const id = await gameOfDeal(this.#context.store, this.#rules.dealOf(game));
    if (game.id === this.#saved.game.id) this.#seenIn = id;
    this.#context.display.redraw();
  }

  async #refresh(): Promise<void> {
    const category = this.#category;
    const name = categoryName(category);
    const history = await this.#store.read(category);
    if (name === categoryName(this.#category)) this.#read = { name, history };
    this.#context.display.redraw();
  }

  /** The player's best and what is usual for them, as far as there have been games. */
  usual(): string | undefined {
    const t = this.#context.words.of('timed', timedText);
    const usual = this.#usual;
    return this.#best && this.#best + (usual === undefined ? '' : ` · ${t.usually(this.#text(usual))}`);
  }

  /** For the ended game's result: how it stands to the earlier ones, or that it could set no record. */
  verdict(): TemplateResult {
    const t = this.#context.words.of('timed', timedText);
    const lines = this.#saved.game.seenBefore ? [t.seenNoRecord] : [this.#comparison, !this.#isBest && this.#best];
    const note = lines.filter(Boolean).join(' · ') || (!this.#isBest && '\u00a0');
    return html`${this.#isBest ? html`<p class="best">${t.newBest}</p>` : nothing}${note ? html`<p class="note">${note}</p>` : nothing}`;
  }

  /** The ended game among the latest ones. */
  plot(): TemplateResult | undefined {
    const values = this.#latest;
    const last = this.history.results.at(-1);
    if (values.length < USUAL_GAMES.fewest || last?.id !== this.#saved.game.id || !last.ranked) return undefined;
    const label = this.#context.words.of('timed', timedText).latest;
    return measuresOf(this.#category)[0] === 'time'
      ? dotPlot(label, values, 1000, clockText)
      : dotPlot(label, values, 1, (value) => pointsText(value));
  }

  #text(value: number): string {
    return measureText(this.#context.words, this.#category, measuresOf(this.#category)[0]!, value);
  }

  get #best(): string | undefined {
    const best = this.history.totals.bests[measuresOf(this.#category)[0]!];
    return best && this.#context.words.of('timed', timedText).best(this.#text(best.value));
  }

  /** Of the games before the one on show. */
  get #usual(): number | undefined {
    const earlier = this.history.results.filter(({ id, ranked }) => ranked && id !== this.#saved.game.id);
    const values = earlier
      .slice(-USUAL_GAMES.most)
      .map(measured)
      .sort((a, b) => a - b);
    return values.length < USUAL_GAMES.fewest ? undefined : values[values.length >> 1];
  }

  get #comparison(): string | undefined {
    const result = this.history.results.find(({ id }) => id === this.#saved.game.id);
    const usual = this.#usual;
    if (!result || usual === undefined) return undefined;
    const own = measured(result);
    const comparison = measuresOf(this.#category)[0] === 'time' ? comparisonOf(usual, own) : comparisonOf(own, usual);
    return this.#context.words.of('timed', timedText).compared[comparison](this.#text(usual));
  }

  get #latest(): number[] {
    return this.history.results
      .filter(({ ranked }) => ranked)
      .slice(-USUAL_GAMES.most)
      .map(measured);
  }

  get #category(): Category<Mode> {
    return this.#rules.categoryOf(this.#saved.game);
  }

  get #isBest(): boolean {
    const { results, totals } = this.history;
    return results.some((result) => result.id === this.#saved.game.id && isNewBest(totals, result));
  }

  #watch(): void {
    const name = categoryName(this.#category);
    if (name === this.#watched?.name || this.#context.lifetime.over) return;
    this.#watched?.stop();
    void this.#refresh();
    // An import writes hundreds of keys, and one look afterwards is enough.
    this.#watched = { name, stop: this.#store.watch(this.#category, () => this.#timer.set(() => this.#refresh(), 0)) };
  }

  #noteDeal(game: Game): Promise<boolean> {
    this.#noted = game.id;
    return noteDeal(this.#context.store, this.#rules.dealOf(game), game.id);
  }

  #keepForGood(category: Category): Promise<void> {
    const { loader, store } = this.#context;
    return loader.load(
      () => import('./progress.js'),
      async ({ keepForGood }) => keepForGood(store, await this.#store.entries(category)),
    );
  }

  async #record(game: Game, justPlayed: boolean): Promise<void> {
    const rules = this.#rules;
    const dealtBefore = await this.#noteDeal(game);
    if (game.unrecordedAt !== undefined) {
      const playedBefore = rules.playedBefore?.(game, await this.#store.read(rules.categoryOf(game)));
      const seenBefore = game.seenBefore || dealtBefore || !!playedBefore;
      const result = rules.resultOf(game, game.unrecordedAt);
      const isStored = await this.#store.add({ ...result, ranked: result.ranked && !seenBefore && !game.wasFaceUp });
      await this.#recorded({ ...game, seenBefore });
      await this.#keepForGood(rules.categoryOf(game));
      if (this.#saved.game === game && !this.#context.lifetime.over) {
        this.#saved.amend({ ...game, seenBefore, unrecordedAt: isStored ? undefined : game.unrecordedAt });
      }
    }
    await this.#refresh();
    if (justPlayed && this.#isBest && !this.#context.lifetime.over) this.#context.sound.play('best');
  }
}
