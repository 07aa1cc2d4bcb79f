import { html, nothing, type TemplateResult } from 'lit';
import type { KeyHandlers } from '../../board/keys.js';
import type { Status } from '../../common/events.js';
import type { Lifetime } from '../../common/lifetime.js';
import { randomId } from '../../common/random-id.js';
import { timedText } from '../../locales/en/timed.js';
import type { Dialogs } from '../../services/dialogs.js';
import type { Display } from '../../services/display.js';
import type { Events } from '../../services/events.js';
import type { Focus } from '../../services/focus.js';
import type { Messages } from '../../services/messages.js';
import { button } from '../../widgets/buttons.js';
import { clockFigure } from '../../widgets/clock.js';
import { friendButton, type FriendNeeds } from '../../widgets/play-friend.js';
import type { SavedGame } from './saved-game.js';
import { Stopwatch } from './stopwatch.js';
import type { TimedGame } from './timed-game.js';

export interface ClockNeeds extends FriendNeeds {
  readonly messages: Messages;
  readonly events: Events;
  readonly dialogs: Dialogs;
  readonly display: Display;
  readonly focus: Focus;
  readonly lifetime: Lifetime;
}

/** What the panel over the covered cards says. */
export interface Cover {
  readonly title: string;
  /** Above Start. */
  readonly intro: unknown;
  /** The mode's options, between the two. */
  readonly options?: unknown;
  /** Below Start. */
  readonly extras?: unknown;
  /** What a player who comes back to the paused game should know. */
  readonly pausedNote?: unknown;
}

/** A solo game's clock. The cards are covered whenever it stands: before Start, and from Pause until Resume. */
export class Clock<Game extends TimedGame> {
  readonly #needs: ClockNeeds;
  readonly #saved: SavedGame<Game>;
  readonly #uncovered: () => void;
  readonly #stopwatch: Stopwatch;

  /** `uncovered` is called when the cards have just come into sight, and `ticked` at each full second of play. */
  constructor(needs: ClockNeeds, saved: SavedGame<Game>, uncovered: () => void, ticked?: () => void) {
    const { lifetime } = needs;
    this.#needs = needs;
    this.#saved = saved;
    this.#uncovered = uncovered;
    this.#stopwatch = new Stopwatch(lifetime, () => {
      this.#tick();
      ticked?.();
    });
    saved.listen({ leaving: () => this.pause(), arrived: () => this.#stopwatch.halt(saved.game.elapsedMs) });
    lifetime.listen(document, 'visibilitychange', () => document.hidden && this.pause());
    lifetime.listen(window, 'pagehide', () => this.pause());
    lifetime.onEnd(() => this.pause());
  }

  get status(): Status {
    const { phase } = this.#saved.game;
    return phase === 'playing' && !this.#stopwatch.running ? 'paused' : phase;
  }

  get covered(): boolean {
    return this.status === 'ready' || this.status === 'paused';
  }

  get elapsedMs(): number {
    return this.#stopwatch.elapsedMs;
  }

  /** When the player did something, which on a busy device is well before the page hears of it. */
  timeOf({ timeStamp }: Event): number {
    return Math.min(this.#stopwatch.at(timeStamp), this.elapsedMs);
  }

  /** Saves a move with the time at which it was made. */
  move(game: Game): void {
    this.#saved.move({ ...game, elapsedMs: this.elapsedMs });
  }

  /** The same for the last move, or for an end at the time that the rules set. */
  finish(game: Game, elapsedMs?: number): void {
    this.#stopwatch.halt(elapsedMs);
    this.move({ ...game, phase: 'ended', unrecordedAt: Date.now() });
  }

  pause(): boolean {
    if (!this.#stopwatch.running) return false;
    this.#stopwatch.halt();
    this.#saveTime();
    this.#needs.messages.announce(this.#t.paused);
    return true;
  }

  resume(): boolean {
    return this.status === 'paused' && this.#uncover();
  }

  /** Deals again and starts at once, for the way on from a result. */
  startAnother(): void {
    this.#saved.newGame();
    this.#uncover();
  }

  keys(): KeyHandlers {
    return this.status === 'ended' ? {} : { pause: () => this.pause() || this.#uncover() };
  }

  figure(limitMs?: number): TemplateResult {
    return clockFigure(this.#needs.words, this.elapsedMs, limitMs);
  }

  pauseButton(): TemplateResult {
    return button(this.#t.pause, () => this.pause(), this.status !== 'playing');
  }

  cover({ title, intro, options, extras, pausedNote }: Cover): TemplateResult | typeof nothing {
    if (!this.covered) return nothing;
    const t = this.#t;
    const ready = this.status === 'ready';
    return html`<div class="veil">
      <div class="panel scrolls">
        <h2>${ready ? title : t.paused}</h2>
        ${ready ? [intro, options] : pausedNote}
        <div class="buttons">
          <button class="primary large" part="primary" data-focus @click=${() => this.#uncover()}>
            ${ready ? t.start : t.resume}
          </button>
          ${ready ? friendButton(this.#needs) : nothing}
        </div>
        ${ready ? extras : nothing}
      </div>
    </div>`;
  }

  get #t(): typeof timedText {
    return this.#needs.words.of('timed', timedText);
  }

  #uncover(): boolean {
    const { dialogs, events, focus } = this.#needs;
    if (!this.covered || document.hidden || dialogs.current) return false;
    if (this.status === 'ready') {
      // The cards may have waited under their cover since yesterday.
      this.#saved.settle();
      events.emit('set-game-start', {});
    }
    this.#stopwatch.run();
    this.move({ ...this.#saved.game, phase: 'playing', runId: randomId() });
    focus.moveAfterRender();
    this.#uncovered();
    return true;
  }

  #tick(): void {
    // The page may have hidden the element rather than the tab.
    if (!this.#needs.display.isShown()) this.pause();
    // A popup can close without any event, so the time is saved as it passes.
    else this.#saveTime();
  }

  #saveTime(): void {
    this.#saved.amend({ ...this.#saved.game, elapsedMs: this.elapsedMs });
  }
}
