import { html, nothing, type TemplateResult } from 'lit';
import type { CoreText } from '../locales/en/core.js';
import { CLOSE_ICON, iconButton } from './buttons.js';
import type { Shell } from './shell.js';

export type Tone = 'plain' | 'good' | 'bad';

export interface Message {
  readonly text: string;
  readonly tone?: Tone;
  /** Added for screen readers: what sighted players see on the table. */
  readonly spoken?: string;
}

/** Trouble is put into words when it is shown, since the language may arrive after it. */
export type Problem = (t: CoreText) => string;

const UNDO_MS = 10_000;

/** What the game tells the player: one line under the table, and banners for trouble. */
export class Notices {
  /** What Undo does, while it is on offer. */
  undo?: () => void;
  readonly #shell: Shell;
  #message: Message = { text: '' };
  #problems: { problem: Problem; retries: (() => void)[] }[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  say(text: string, tone?: Tone, spoken = ''): void {
    // Screen readers pass over a message that reads the same as the last, so a repeat differs by a space.
    this.#message = { text: text && text === this.#message.text ? `${text}\u00a0` : text, tone, spoken: ` ${spoken}` };
    this.#shell.update();
  }

  /** Shows a banner until the player deals with it, and tells the page. */
  report(problem: Problem, retry?: () => void): void {
    const { t } = this.#shell;
    const message = problem(t);
    let entry = this.#problems.find((other) => other.problem(t) === message);
    if (!entry) this.#problems.push((entry = { problem, retries: [] }));
    if (retry) entry.retries.push(retry);
    this.#shell.emit('set-game-error', { message });
    this.#shell.update();
  }

  /** Withdraws offers to retry, when the player has moved on to something else. */
  dropRetries(): void {
    this.#problems = this.#problems.filter(({ retries }) => retries.length === 0);
  }

  /** Offers Undo for a moment; without an argument, withdraws the offer. */
  offerUndo(undo?: () => void): void {
    clearTimeout(this.#timer);
    this.undo = undo;
    this.#shell.update();
    if (!undo || document.hidden) return;
    this.#timer = setTimeout(() => {
      // The moment does not run out behind a dialog, or under the player's hand.
      const held = this.#shell.host.renderRoot.querySelector('dialog, .undo:hover, .undo:focus');
      this.offerUndo(held ? undo : undefined);
    }, UNDO_MS);
  }

  /** Starts the moment afresh when the player can see the offer again. It stands still while the page is hidden. */
  readonly renewUndo = (): void => this.offerUndo(this.undo);

  renderProblems(): TemplateResult[] {
    const { t, mode } = this.#shell;
    return this.#problems.map((entry) => {
      const { problem, retries } = entry;
      const dismiss = (): void => {
        this.#problems = this.#problems.filter((other) => other !== entry);
        this.#shell.update();
      };
      const retry = (): void => {
        dismiss();
        retries.forEach((again) => again());
      };
      // With no game on show, Retry is the only way on, so it cannot be dismissed.
      return html`<div class="problem" part="problem">
        <p role="alert">${problem(t)}</p>
        ${retries[0] ? html`<button @click=${retry}>${t.retry}</button>` : nothing}
        ${retries[0] && !mode ? nothing : html`<button @click=${dismiss}>${t.dismiss}</button>`}
      </div>`;
    });
  }

  renderLine(): TemplateResult {
    const { t, board } = this.#shell;
    const { text, tone, spoken } = this.#message;
    return html`<div class="line" part="message">
      <p role="status" class="${tone} ${text.length > 80 ? 'long' : ''}">
        ${text}<span class="spoken">${spoken}</span>
      </p>
      ${this.undo ? html`<button class="undo" @click=${this.undo}>${t.undo}</button>` : nothing}
      ${board.selected.length === 3 ? iconButton(t.clear, CLOSE_ICON, board.clear) : nothing}
    </div>`;
  }
}
