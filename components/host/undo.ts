import { html, nothing, type TemplateResult } from 'lit';
import type { Handle } from '../../engine/cards.js';
import { cardNames } from '../cards/words.js';
import type { Context } from '../services/context.js';
import type { RenderHooks } from '../services/display.js';
import type { Arrival, SavedGame } from './saved-game.js';
import type { UndoExpiry } from './undo-expiry.js';

/** Says that the game was replaced, and offers Undo until the player has had a moment to see that. */
export class UndoOffer<Game> implements RenderHooks {
  readonly #context: Context;
  readonly #saved: SavedGame<Game>;
  /** `null` while it loads, which it does when Undo is first on offer. Without it the offer stays. */
  #expiry?: UndoExpiry | null;

  constructor(context: Context, saved: SavedGame<Game>) {
    this.#context = context;
    this.#saved = saved;
  }

  /** Says how a game came to be on show. `cards` are read out after a new deal. */
  arrived(how: Arrival, cards: readonly Handle[]): void {
    const { words, messages } = this.#context;
    this.#expiry?.restart();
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
    return html`<button part="button" class="undo" @click=${() => this.#saved.undo()}>
      ${this.#context.words.t.undo}
    </button>`;
  }

  afterRender(root: ParentNode): void {
    const button = this.#saved.canUndo ? root.querySelector('.undo') : null;
    if (button && this.#expiry === undefined) this.#context.loader.waitFor(this.#loadExpiry().catch(() => undefined));
    this.#expiry?.follow(button);
  }

  async #loadExpiry(): Promise<void> {
    this.#expiry = null;
    const { UndoExpiry } = await import('./undo-expiry.js');
    this.#expiry = new UndoExpiry(this.#context, () => this.#saved.withdrawUndo());
    this.#context.display.redraw();
  }
}
