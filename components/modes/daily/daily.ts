import { html, nothing, type TemplateResult } from 'lit';
import { streakOf } from '../../../engine/calendar.js';
import type { CardId, Handle } from '../../../engine/cards.js';
import { DAILY_SETS, reduceDaily, viewDaily, type DailyMove, type DailyView } from '../../../engine/daily.js';
import { findSets } from '../../../engine/sets.js';
import { Board, type BoardNeeds } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { dailyText } from '../../locales/en/daily.js';
import { timedText } from '../../locales/en/timed.js';
import type { RenderHooks } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { clockText, dateText, localDate } from '../../widgets/format.js';
import { resultStyles } from '../../widgets/result-styles.js';
import { shareBox, type ShareBox } from '../../widgets/share.js';
import { smallCards } from '../../widgets/small-cards.js';
import { widgetStyles } from '../../widgets/styles.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { Clock, type ClockNeeds } from '../parts/clock.js';
import { tellHint } from '../parts/hints.js';
import { Recorder, type RecorderNeeds } from '../parts/recorder.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { UndoOffer } from '../parts/undo.js';
import { Verdicts, type VerdictNeeds } from '../parts/verdicts.js';
import { gameRules, recordRules, type Puzzle } from './game.js';
import { Midnight } from './midnight.js';
import { dailyStyles } from './styles.js';

type Needs = BoardNeeds & SavedGameNeeds & ClockNeeds & RecorderNeeds & VerdictNeeds;

export class DailyMode implements Mode {
  readonly styles = [widgetStyles, ...resultStyles, dailyStyles];
  readonly hooks: readonly RenderHooks[];
  readonly #needs: Needs;
  readonly #saved: SavedGame<Puzzle>;
  readonly #clock: Clock<Puzzle>;
  readonly #recorder: Recorder<Puzzle, 'daily'>;
  readonly #undo: UndoOffer<Puzzle>;
  readonly #board: Board;
  readonly #verdicts: Verdicts;
  readonly #share: ShareBox;
  /** Which of the found sets was just claimed again. */
  #again?: number;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    const { words, messages, display } = needs;
    const claim = (cards: readonly Handle[]): void => this.#move({ type: 'claim', cards: cards as CardId[] });
    this.#needs = needs;
    this.#saved = new SavedGame(needs, gameRules);
    this.#clock = new Clock(needs, this.#saved, () => messages.announce(cardNames(words, this.#view.layout)));
    this.#recorder = new Recorder(needs, this.#saved, recordRules);
    this.#undo = new UndoOffer(needs, this.#saved);
    this.#board = new Board(needs, () => {
      const { layout, marked, solved } = this.#view;
      const { covered, status } = this.#clock;
      return {
        variant: guide.variant,
        layout,
        marked,
        covered,
        timed: status === 'playing',
        claim: solved ? undefined : claim,
      };
    });
    this.#verdicts = new Verdicts(needs, this.#board, guide);
    this.#share = shareBox(words, display);
    this.#saved.listen({ arrived: () => this.#arrived() });
    this.hooks = [this.#board, this.#undo, new Midnight(needs)];
  }

  get reloadable(): boolean {
    return this.#board.selected.length === 0;
  }

  start(): Promise<void> {
    // For the streak, which the cards need not wait for.
    void this.#recorder.refresh();
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
  }

  state(): ModeState {
    const { status, covered, elapsedMs } = this.#clock;
    return { status, cards: covered ? [] : this.#view.layout, deckCount: 0, elapsedMs };
  }

  keys(): KeyHandlers {
    return { ...this.#board.keys(), ...this.#clock.keys() };
  }

  newGame(): boolean {
    this.#saved.newGame();
    return true;
  }

  pause(): boolean {
    return this.#clock.pause();
  }

  resume(): boolean {
    return this.#clock.resume();
  }

  render(): Screen {
    const { words } = this.#needs;
    const t = this.#t;
    const { found, solved } = this.#view;
    const playing = [
      button(words.t.hint, () => this.#move({ type: 'hint', selected: this.#board.selected }), this.#clock.covered),
      this.#clock.pauseButton(),
    ];
    return {
      stats: html`<b>${t.found(found.length)}</b>${this.#clock.figure()}`,
      actions: [solved ? nothing : playing, this.#isToday ? nothing : button(t.today, () => this.newGame())],
      tools: this.#recorder.recordsButton(),
      stage: html`<div class="daily">${this.#board.render()}${solved ? this.#result() : nothing}${this.#found()}</div>
        ${this.#cover()}`,
      offers: this.#undo.render(),
    };
  }

  get #t(): typeof dailyText {
    return this.#needs.words.of('daily', dailyText);
  }

  get #view(): DailyView {
    return viewDaily(this.#saved.game.state);
  }

  /** Of the days solved on this site, in whichever game. */
  get #streak(): number {
    return streakOf(this.#recorder.history.totals.days, localDate()).current;
  }

  get #isToday(): boolean {
    return this.#view.date === localDate();
  }

  #cover(): unknown {
    const [t, streak] = [this.#t, this.#streak];
    const date = dateText(this.#needs.words.language, this.#view.date);
    return this.#clock.cover({
      title: date,
      intro: html`<p>${t.intro}</p>
        ${streak > 0 ? html`<p class="note">${t.streak(streak)}</p>` : nothing}`,
      pausedNote: this.#isToday ? nothing : date,
    });
  }

  #found(): TemplateResult {
    const { covered } = this.#clock;
    const slot = (at: number): TemplateResult => {
      const set = covered ? undefined : this.#view.found[at]?.toSorted((a, b) => a - b);
      return html`<li data-pile=${at} class=${at === this.#again ? 'again' : ''}>
        ${set ? smallCards(this.#needs.words, set) : html`<span class="spoken">${this.#t.notFound}</span>`}
      </li>`;
    };
    return html`<ol class="found" aria-label=${this.#t.foundSets} ?inert=${covered}>
      ${Array.from({ length: DAILY_SETS }, (_, at) => slot(at))}
    </ol>`;
  }

  #result(): TemplateResult {
    const [t, streak] = [this.#t, this.#streak];
    const { elapsedMs, state, seenBefore } = this.#saved.game;
    const time = clockText(elapsedMs);
    const lines = [
      t.shareTitle(state.date),
      t.shareResult(time, state.hints),
      seenBefore && t.secondTry,
      streak > 0 && t.streak(streak),
    ];
    return html`<div class="panel result scrolls won">
      <h2 tabindex="-1" data-focus>${t.solved} <span class="figure">${time}</span></h2>
      ${this.#recorder.verdict()} ${this.#share(t.yourResult, lines.filter(Boolean).join('\n'), t.copyResult)}
      <p class="note">
        ${state.hints > 0 ? this.#needs.words.of('timed', timedText).hintsNoRecord : nothing}
        ${this.#isToday ? t.tomorrow : nothing}
      </p>
    </div>`;
  }

  #arrived(): void {
    this.#again = undefined;
    this.#board.clear();
  }

  #move(move: DailyMove): void {
    const { messages, sound, events } = this.#needs;
    const { game } = this.#saved;
    const { state, outcome } = reduceDaily(game.state, move);
    const { solved, date, hints, found } = viewDaily(state);
    if (outcome.type === 'refused') return;
    this.#again = outcome.type === 'found-before' ? outcome.index : undefined;
    if (outcome.type === 'set')
      this.#verdicts.set(outcome, [], this.#t.found(found.length), { pile: `${found.length - 1}` });
    else if (outcome.type === 'not-set') this.#verdicts.notSet(outcome);
    else if (outcome.type === 'found-before') messages.say(this.#t.foundBefore);
    else
      tellHint(this.#needs, this.#board, findSets(state.layout), outcome.type === 'hint' ? outcome.marked : undefined);
    if (!solved) return this.#clock.move({ ...game, state });
    this.#clock.finish({ ...game, state });
    sound.play('win');
    events.emit('set-game-end', { date, hints, elapsedMs: this.#clock.elapsedMs });
  }
}
