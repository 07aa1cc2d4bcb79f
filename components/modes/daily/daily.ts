import { html, nothing, type TemplateResult } from 'lit';
import { streakOf } from '../../../engine/calendar.js';
import type { KeyHandlers } from '../../board/keys.js';
import { DAILY_ANCHOR } from '../../common/anchors.js';
import { dailyText } from '../../locales/en/daily.js';
import { timedText } from '../../locales/en/timed.js';
import type { RenderHooks } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { clockText, dateText, localDate } from '../../widgets/format.js';
import { linkTo, shareBox, type ShareBox } from '../../widgets/share.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { Recorder, type RecorderNeeds } from '../parts/recorder.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { UndoOffer } from '../parts/undo.js';
import { PuzzleTable, puzzleTableStyles, type PuzzleTableNeeds } from '../puzzle/puzzle-table.js';
import { gameRules, recordRules, type DailyGame } from './game.js';
import { Midnight } from './midnight.js';
import { pictureOf } from './picture.js';

type Needs = PuzzleTableNeeds & SavedGameNeeds & RecorderNeeds;

export class DailyMode implements Mode {
  readonly styles = puzzleTableStyles;
  readonly hooks: readonly RenderHooks[];
  readonly #needs: Needs;
  readonly #saved: SavedGame<DailyGame>;
  readonly #table: PuzzleTable<DailyGame>;
  readonly #recorder: Recorder<DailyGame, 'daily'>;
  readonly #undo: UndoOffer<DailyGame>;
  readonly #share: ShareBox;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    this.#needs = needs;
    this.#saved = new SavedGame(needs, gameRules);
    this.#table = new PuzzleTable(needs, guide, this.#saved, () => {
      const { state, elapsedMs } = this.#saved.game;
      needs.events.emit('set-game-end', { date: state.date, hints: state.hints, elapsedMs });
    });
    this.#recorder = new Recorder(needs, this.#saved, recordRules);
    // For the streak, which the cards need not wait for.
    this.#saved.listen({ arrived: () => void this.#recorder.refresh() });
    this.#undo = new UndoOffer(needs, this.#saved);
    this.#share = shareBox(needs.words, needs.display);
    this.hooks = [this.#table.board, this.#undo, new Midnight(needs)];
  }

  get reloadable(): boolean {
    return this.#table.board.selected.length === 0;
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
  }

  state(): ModeState {
    return this.#table.state();
  }

  keys(): KeyHandlers {
    return this.#table.keys();
  }

  newGame(): boolean {
    this.#saved.newGame();
    return true;
  }

  pause(): boolean {
    return this.#table.clock.pause();
  }

  resume(): boolean {
    return this.#table.clock.resume();
  }

  render(): Screen {
    const table = this.#table;
    return {
      stats: table.stats(),
      actions: [table.actions(), this.#wayOn()],
      tools: this.#recorder.recordsButton(),
      stage: [table.stage(() => this.#result()), this.#cover()],
      offers: this.#undo.render(),
    };
  }

  get #t(): typeof dailyText {
    return this.#needs.words.of('daily', dailyText);
  }

  /** Of the days solved on this site, in whichever game. */
  get #streak(): number {
    return streakOf(this.#recorder.history.totals.days, localDate()).current;
  }

  get #isToday(): boolean {
    return this.#saved.game.state.date === localDate();
  }

  /** To today's puzzle, or once that is solved, to Puzzle. */
  #wayOn(): unknown {
    const [t, { settings, requests }] = [this.#t, this.#needs];
    if (!this.#isToday) return button(t.today, () => this.newGame());
    if (this.#saved.stage !== 'ended' || !settings.offered.includes('puzzle')) return nothing;
    return button(t.another, () => {
      settings.choose({ mode: 'puzzle' });
      if (!settings.isOwnPuzzle) requests.send('unplayed', () => true);
    });
  }

  #cover(): unknown {
    const streak = this.#streak;
    const date = dateText(this.#needs.words.language, this.#saved.game.state.date);
    return this.#table.clock.cover({
      title: date,
      intro: [this.#table.intro(), streak > 0 ? html`<p class="note">${this.#t.streak(streak)}</p>` : nothing],
      pausedNote: this.#isToday ? nothing : date,
    });
  }

  #result(): TemplateResult {
    const [t, streak, { game }] = [this.#t, this.#streak, this.#saved];
    const { elapsedMs, state, seenBefore } = game;
    const time = clockText(elapsedMs);
    const lines = [
      t.shareTitle(state.date),
      pictureOf(game),
      t.shareResult(time, state.hints),
      seenBefore && t.secondTry,
      streak > 0 && t.streak(streak),
      linkTo(this.#needs.page, DAILY_ANCHOR),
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
}
