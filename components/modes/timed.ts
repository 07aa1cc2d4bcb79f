import { html, nothing, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { Id, isNewBest, type Result } from '../../engine/results.js';
import { Count, Moment } from '../../engine/schemas.js';
import type { Status } from '../events.js';
import { timedText } from '../locales/en/timed.js';
import { randomId } from '../random-id.js';
import { History, type ModeHistory } from '../records/history.js';
import { clockText } from '../screens/format.js';
import { resultStyles } from '../screens/result-styles.js';
import { screenStyles } from '../screens/styles.js';
import { button, iconButton } from '../shell/buttons.js';
import { Clock } from './clock.js';
import { SoloMode } from './solo.js';

/** The fields that every timed game is saved with. */
export const TimedEntries = {
  id: Id,
  phase: v.picklist(['ready', 'playing', 'ended']),
  elapsedMs: Count,
  /** New at each Start and Resume, so that the record changes and any other view stops its clock. */
  stint: v.optional(Id),
  /** When the game ended, until its result is safely among the records. */
  unrecordedAt: v.optional(Moment),
};
export type Timed = v.InferOutput<v.ObjectSchema<typeof TimedEntries, undefined>>;

export const newTimed = (): Timed => ({ id: randomId(), phase: 'ready', elapsedMs: 0 });

const RECORDS_ICON = 'M5 20v-7M12 20V5M19 20V10';

/** What the timed modes share: the clock, the covered cards before Start and during Pause, and the records. */
export abstract class TimedMode<Game extends Timed> extends SoloMode<Game> {
  protected readonly history = new History(this.shell.store);
  protected readonly clock = new Clock(() => this.#tick());
  /** Whether the ended game on show beat all earlier ones. */
  protected newBest = false;

  /** The ended game as the records keep it. */
  protected abstract result(at: number): Result;
  /** The cards have just been uncovered. */
  protected abstract uncovered(): void;
  /** What a player who comes back to the paused game should know. */
  protected pausedNote?(): string;
  /** The ended game is on show, and these records include it. */
  protected recorded?(history: ModeHistory): void;

  protected get status(): Status {
    const { phase } = this.game;
    return phase === 'playing' && !this.clock.running ? 'paused' : phase;
  }

  protected get covered(): boolean {
    return this.status === 'ready' || this.status === 'paused';
  }

  protected get timedText(): typeof timedText {
    return this.shell.text('timed', timedText);
  }

  override start(): Promise<void> {
    this.shell.adopt(screenStyles, resultStyles);
    document.addEventListener('visibilitychange', this.#onHide);
    addEventListener('pagehide', this.#onHide);
    return super.start();
  }

  override stop(): void {
    this.pause();
    super.stop();
    document.removeEventListener('visibilitychange', this.#onHide);
    removeEventListener('pagehide', this.#onHide);
  }

  pause(): boolean {
    if (!this.clock.running) return false;
    this.clock.halt();
    this.save();
    this.shell.board.clear();
    this.shell.notices.say('', 'plain', this.timedText.paused);
    return true;
  }

  resume(): boolean {
    return this.status === 'paused' && this.#uncover();
  }

  keydown(event: KeyboardEvent): boolean {
    return event.code === 'KeyP' && (event.repeat || this.pause() || (this.covered && this.#uncover()));
  }

  protected inProgress(): boolean {
    return this.game.phase === 'playing';
  }

  protected override replace(game: Game, offerUndo: boolean): void {
    this.pause();
    super.replace(game, offerUndo);
  }

  protected override save(): void {
    this.game = { ...this.game, elapsedMs: this.clock.elapsedMs };
    super.save();
  }

  protected arrived(): void {
    this.newBest = false;
    this.clock.halt(this.game.elapsedMs);
    if (this.game.phase === 'ended') void this.#record();
  }

  /** Takes the state after the last move. */
  protected finish(game: Game): void {
    this.clock.halt();
    this.commit({ ...game, phase: 'ended', unrecordedAt: Date.now() });
    this.shell.effects.play('win');
    void this.#record();
  }

  protected clockStat(): TemplateResult {
    return html`<span role="timer" aria-label=${this.timedText.time}>${clockText(this.clock.elapsedMs)}</span>`;
  }

  protected pauseButton(): TemplateResult {
    return button(this.timedText.pause, () => this.pause(), this.status !== 'playing');
  }

  protected recordsButton(): TemplateResult {
    const { shell } = this;
    return iconButton(this.timedText.records, RECORDS_ICON, () =>
      shell.lazy(
        () => import('../records/dialog.js'),
        ({ open }) => open(shell),
      ),
    );
  }

  /** The panel over covered cards. `intro` and `extras` stand above and below Start. */
  protected cover(title: string, intro: unknown, extras?: unknown): unknown {
    if (!this.covered) return nothing;
    const t = this.timedText;
    const ready = this.status === 'ready';
    return html`<div class="veil">
      <div class="panel">
        <h2>${ready ? title : t.paused}</h2>
        ${ready ? intro : this.pausedNote?.() || nothing}
        <div class="buttons">
          <button class="primary large" data-focus @click=${() => this.#uncover()}>
            ${ready ? t.start : t.resume}
          </button>
        </div>
        ${ready ? extras : nothing}
      </div>
    </div>`;
  }

  #uncover(): boolean {
    if (document.hidden || this.shell.dialog) return false;
    // The cards may have waited under their cover since yesterday.
    this.configure();
    if (this.status === 'ready') this.shell.emit('set-game-start', {});
    this.clock.run();
    this.commit({ ...this.game, phase: 'playing', stint: randomId() });
    this.uncovered();
    return true;
  }

  #tick(): void {
    // The page may have hidden the element rather than the tab.
    if (this.shell.host.getClientRects().length === 0) this.pause();
    // A popup can close without any event, so the time is saved as it passes.
    else this.save();
    this.shell.update();
  }

  /** Runs again whenever an ended game is shown, in case the page closed before the result was written. */
  async #record(): Promise<void> {
    const { id, unrecordedAt } = this.game;
    const result = this.result(unrecordedAt ?? 0);
    const saved = unrecordedAt !== undefined && (await this.history.add(result));
    const history = await this.history.read(result.mode);
    if (this.stopped || this.game.id !== id) return;
    if (saved) this.commit({ ...this.game, unrecordedAt: undefined });
    this.newBest = history.results.some((kept) => kept.id === id && isNewBest(history.totals, kept));
    this.recorded?.(history);
    this.shell.update();
  }

  readonly #onHide = (event: Event): void => {
    if (document.hidden || event.type === 'pagehide') this.pause();
  };
}
