import { html, nothing, type TemplateResult } from 'lit';
import { newDaily } from '../../../engine/daily.js';
import type { KeyHandlers } from '../../board/keys.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import { timedText } from '../../locales/en/timed.js';
import type { RenderHooks } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { valueOf } from '../../widgets/fields.js';
import { clockText, dateText, localDate } from '../../widgets/format.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { Recorder, type RecorderNeeds } from '../parts/recorder.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { newTimedGame } from '../parts/timed-game.js';
import { UndoOffer } from '../parts/undo.js';
import { gameRules, recordRules } from './game.js';
import type { PuzzleGame } from './puzzle-game.js';
import { PuzzleTable, puzzleTableStyles, type PuzzleTableNeeds } from './puzzle-table.js';

type Needs = PuzzleTableNeeds & SavedGameNeeds & RecorderNeeds;

/** A year that is still being typed lies before this. */
const FIRST_DAY = '1900-01-01';

export class PuzzleMode implements Mode {
  readonly styles = puzzleTableStyles;
  readonly hooks: readonly RenderHooks[];
  readonly #needs: Needs;
  readonly #saved: SavedGame<PuzzleGame>;
  readonly #table: PuzzleTable<PuzzleGame>;
  readonly #recorder: Recorder<PuzzleGame, 'puzzle'>;
  readonly #undo: UndoOffer<PuzzleGame>;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    this.#needs = needs;
    this.#saved = new SavedGame(needs, gameRules(guide));
    this.#table = new PuzzleTable(needs, guide, this.#saved, () => {
      const { sets, hints } = this.#table.view;
      needs.events.emit('set-game-end', { sets, hints, elapsedMs: this.#saved.game.elapsedMs });
    });
    this.#recorder = new Recorder(needs, this.#saved, recordRules(guide));
    this.#undo = new UndoOffer(needs, this.#saved);
    this.hooks = [this.#table.board, this.#undo];
  }

  get reloadable(): boolean {
    return this.#table.board.selected.length === 0;
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
    if (this.#needs.requests.take('unplayed') && this.#saved.stage === 'ended') this.#saved.newGame(false);
  }

  state(): ModeState {
    return this.#table.state();
  }

  keys(): KeyHandlers {
    return { pause: this.#next, ...this.#table.keys() };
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
      actions: [table.actions(), button(this.#needs.words.t.newGame, () => this.newGame())],
      tools: this.#recorder.recordsButton(),
      stage: [table.stage(() => this.#result()), this.#cover()],
      offers: this.#undo.render(),
    };
  }

  get #t(): typeof puzzleText {
    return this.#needs.words.of('puzzle', puzzleText);
  }

  readonly #next = (): void => this.#table.clock.startAnother();

  #cover(): unknown {
    const [{ words }, { date }] = [this.#needs, this.#saved.game.state];
    return this.#table.clock.cover({
      title: date ? dateText(words.language, date) : words.t.modes.puzzle,
      intro: this.#table.intro(),
      extras: this.guide.name === 'classic' ? this.#earlierDaily(date) : nothing,
    });
  }

  #earlierDaily(date = ''): TemplateResult {
    return html`<label class="stack earlier note">
      ${this.#t.earlier}
      <input
        class="field"
        type="date"
        min=${FIRST_DAY}
        max=${localDate(-1)}
        .value=${date}
        @change=${(event: Event) => this.#pickDay(valueOf(event))}
      />
    </label>`;
  }

  #pickDay(date: string): void {
    if (date < FIRST_DAY) return;
    if (date.length > FIRST_DAY.length || date >= localDate())
      return this.#needs.messages.say(this.#t.notEarlier, 'bad');
    this.#saved.replace({ ...newTimedGame(), state: newDaily(date) });
    this.#needs.messages.say(this.#t.noStreak);
  }

  #result(): TemplateResult {
    const [t, { elapsedMs, state }] = [this.#t, this.#saved.game];
    const { hintsNoRecord } = this.#needs.words.of('timed', timedText);
    return html`<div class="panel result scrolls won">
      <h2>${t.solved} <span class="figure">${clockText(elapsedMs)}</span></h2>
      ${this.#recorder.verdict()}
      <p class="note">${state.date ? t.noStreak : state.hints > 0 ? hintsNoRecord : nothing}</p>
      <div class="buttons">
        <button class="primary large" part="primary" data-focus @click=${this.#next}>${t.next}</button>
      </div>
    </div>`;
  }
}
