import { html, type TemplateResult } from 'lit';
import type { TimedModeName } from '../../engine/catalogue.js';
import { addTotals, categoryName, isNewBest, type Category, type ResultOf } from '../../engine/results.js';
import { Timer } from '../common/lifetime.js';
import { timedText } from '../locales/en/timed.js';
import type { Context } from '../services/context.js';
import { History, type ModeHistory } from '../storage/history.js';
import { gameOfDeal, noteDeal } from '../storage/seen-deals.js';
import type { Action } from '../widgets/buttons.js';
import { dotPlot } from '../widgets/dot-plot.js';
import { clockText, pointsText } from '../widgets/format.js';
import { measured, measuresOf, measureText } from '../widgets/measures.js';
import type { SavedGame } from './saved-game.js';
import type { TimedGame } from './timed-game.js';

/** What is usual for the player is the median of this many games, and is told once there are the fewest. */
const USUAL_GAMES = { most: 20, fewest: 3 };

const NO_HISTORY = { results: [], totals: addTotals([]) };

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
  /** The last that was read, with the name of its category. */
  #read?: { readonly name: string; readonly history: ModeHistory<ResultOf<Mode>> };
  #watched?: { readonly name: string; readonly stop: () => void };
  readonly #timer: Timer;
  /** The last game whose cards were noted as seen. */
  #noted?: string;
  #seenIn?: string;

  constructor(context: Context, saved: SavedGame<Game>, rules: RecordRules<Game, Mode>) {
    this.#context = context;
    this.#saved = saved;
    this.#rules = rules;
    this.#store = new History(context.store);
    this.#timer = new Timer(context.lifetime);
    context.lifetime.onEnd(() => this.#watched?.stop());
  }

  /** Empty until it has been read. The cards do not wait for that. */
  get history(): ModeHistory<ResultOf<Mode>> {
    return this.#read?.name === categoryName(this.#category) ? this.#read.history : NO_HISTORY;
  }

  /** The result of the other game in which the player had these very cards, if there was one. */
  get earlier(): ResultOf<Mode> | undefined {
    return this.history.results.find(({ id }) => id === this.#seenIn && id !== this.#saved.game.id);
  }

  arrived(): void {
    this.#seenIn = undefined;
    this.#follow(false);
    void this.#lookUpDeal(this.#saved.game);
  }

  moved(): void {
    this.#follow(true);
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
    const { words } = this.#context;
    const t = words.of('timed', timedText);
    const [measure] = measuresOf(this.#category);
    const text = (value: number): string => measureText(words, this.#category, measure!, value);
    const best = this.history.totals.bests[measure!];
    const values = this.#latest.toSorted((a, b) => a - b);
    const usually = values.length < USUAL_GAMES.fewest ? '' : ` · ${t.usually(text(values[values.length >> 1]!))}`;
    return best && t.best(text(best.value)) + usually;
  }

  /** For the ended game's result: how it stands to the earlier ones, or that it could set no record. */
  verdict(): TemplateResult {
    const t = this.#context.words.of('timed', timedText);
    if (this.#isBest) return html`<p class="best">${t.newBest}</p>`;
    return html`<p class="note">${this.#saved.game.seenBefore ? t.seenNoRecord : (this.usual() ?? '\u00a0')}</p>`;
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

  recordsAction(): Action {
    const context = this.#context;
    const press = (): unknown =>
      context.loader.load(
        () => import('../dialogs/records.js'),
        ({ openRecords }) => openRecords(context, this.#category),
      );
    return { label: context.words.of('timed', timedText).records, press };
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

  #follow(justPlayed: boolean): void {
    const { game } = this.#saved;
    this.#watch();
    // An ended game comes here each time that it is shown, in case the page closed before its result was written.
    if (game.phase === 'ended') void this.#record(game, justPlayed);
    else if (game.phase === 'playing' && game.id !== this.#noted) void this.#noteDeal(game);
  }

  #noteDeal(game: Game): Promise<boolean> {
    this.#noted = game.id;
    return noteDeal(this.#context.store, this.#rules.dealOf(game), game.id);
  }

  async #record(game: Game, justPlayed: boolean): Promise<void> {
    const rules = this.#rules;
    const dealtBefore = await this.#noteDeal(game);
    if (game.unrecordedAt !== undefined) {
      const playedBefore = rules.playedBefore?.(game, await this.#store.read(rules.categoryOf(game)));
      const seenBefore = game.seenBefore || dealtBefore || !!playedBefore;
      const result = rules.resultOf(game, game.unrecordedAt);
      const isStored = await this.#store.add({ ...result, ranked: result.ranked && !seenBefore });
      if (this.#saved.game === game && !this.#context.lifetime.over) {
        this.#saved.amend({ ...game, seenBefore, unrecordedAt: isStored ? undefined : game.unrecordedAt });
      }
    }
    await this.#refresh();
    if (justPlayed && this.#isBest && !this.#context.lifetime.over) this.#context.sound.play('best');
  }
}
