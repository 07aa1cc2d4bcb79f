import { html, nothing, type TemplateResult } from 'lit';
import type { Handle } from '../../engine/cards.js';
import { cardNames } from '../cards/words.js';
import { Timer } from '../common/lifetime.js';
import type { Context } from '../services/context.js';
import type { RenderHooks } from '../services/display.js';
import type { Arrival, SavedGame } from './saved-game.js';

const UNDO_MS = 10_000;

/** Says that the game was replaced, and offers Undo until the player has had a moment to see that. */
export class UndoOffer<Game> implements RenderHooks {
  readonly #context: Context;
  readonly #saved: SavedGame<Game>;
  readonly #timer: Timer;
  #button?: Element | null;
  #outOfSight = false;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#outOfSight = !entries.at(-1)!.isIntersecting;
    this.#keepTime();
  });

  constructor(context: Context, saved: SavedGame<Game>) {
    this.#context = context;
    this.#saved = saved;
    this.#timer = new Timer(context.lifetime);
    context.lifetime.listen(document, 'visibilitychange', () => this.#keepTime());
    context.lifetime.onEnd(() => this.#sight.disconnect());
  }

  /** Says how a game came to be on show. `cards` are read out after a new deal. */
  arrived(how: Arrival, cards: readonly Handle[]): void {
    const { words, messages } = this.#context;
    this.#timer.clear();
    messages.showLastSet();
    if (how === 'undone') messages.say(() => words.t.undone);
    else if (how !== 'replaced' && !this.#saved.canUndo) messages.clear();
    else
      messages.say(
        () => words.t.newDeal,
        'plain',
        () => cardNames(words, cards),
      );
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#saved.canUndo) return nothing;
    return html`<button class="undo" @click=${() => this.#saved.undo()}>${this.#context.words.t.undo}</button>`;
  }

  afterRender(root: ParentNode): void {
    const button = this.#saved.canUndo ? root.querySelector('.undo') : null;
    if (button !== this.#button) this.#sight.disconnect();
    if (button) this.#sight.observe(button);
    this.#button = button;
    this.#keepTime();
  }

  /** The ten seconds start again if the button is out of sight, behind a dialog, or under the pointer. */
  #keepTime(): void {
    const unseen = document.hidden || this.#outOfSight || this.#context.dialogs.current;
    if (!this.#saved.canUndo || unseen) return this.#timer.clear();
    if (this.#timer.isSet) return;
    const runOut = (): void =>
      this.#button?.matches(':hover, :focus') ? this.#keepTime() : this.#saved.withdrawUndo();
    this.#timer.set(runOut, UNDO_MS);
  }
}
