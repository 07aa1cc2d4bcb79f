import { html, nothing, type TemplateResult } from 'lit';
import type { Handle } from '../../../engine/cards.js';
import { cardNames } from '../../cards/words.js';
import { Timer, type Lifetime } from '../../common/lifetime.js';
import type { Dialogs } from '../../services/dialogs.js';
import type { RenderHooks } from '../../services/display.js';
import type { Messages } from '../../services/messages.js';
import type { Words } from '../../services/words.js';
import type { Arrival, SavedGame } from './saved-game.js';

const UNDO_MS = 10_000;

export interface UndoNeeds {
  readonly words: Words;
  readonly messages: Messages;
  readonly dialogs: Dialogs;
  readonly lifetime: Lifetime;
}

/** Says that the game was replaced, and offers Undo until the player has had a moment to see that. */
export class UndoOffer<Game> implements RenderHooks {
  readonly #needs: UndoNeeds;
  readonly #saved: SavedGame<Game>;
  readonly #timer: Timer;
  #button?: Element | null;
  #outOfSight = false;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#outOfSight = !entries.at(-1)!.isIntersecting;
    this.#keepTime();
  });

  /** `cardsInSight` are read out after a new deal. */
  constructor(needs: UndoNeeds, saved: SavedGame<Game>, cardsInSight: () => readonly Handle[] = () => []) {
    this.#needs = needs;
    this.#saved = saved;
    this.#timer = new Timer(needs.lifetime);
    needs.lifetime.listen(document, 'visibilitychange', () => this.#keepTime());
    needs.lifetime.onEnd(() => this.#sight.disconnect());
    saved.listen({ arrived: (how) => this.#arrived(how, cardsInSight) });
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#saved.canUndo) return nothing;
    return html`<button class="undo" @click=${() => this.#saved.undo()}>${this.#needs.words.t.undo}</button>`;
  }

  afterRender(root: ParentNode): void {
    const button = this.#saved.canUndo ? root.querySelector('.undo') : null;
    if (button !== this.#button) this.#sight.disconnect();
    if (button) this.#sight.observe(button);
    this.#button = button;
    this.#keepTime();
  }

  /** The moment does not run out out of sight, behind a dialog, or under the player's hand. */
  #keepTime(): void {
    const unseen = document.hidden || this.#outOfSight || this.#needs.dialogs.current;
    if (!this.#saved.canUndo || unseen) return this.#timer.clear();
    if (this.#timer.isSet) return;
    const runOut = (): void =>
      this.#button?.matches(':hover, :focus') ? this.#keepTime() : this.#saved.withdrawUndo();
    this.#timer.set(runOut, UNDO_MS);
  }

  #arrived(how: Arrival, cardsInSight: () => readonly Handle[]): void {
    const { words, messages } = this.#needs;
    this.#timer.clear();
    messages.showLastSet();
    if (how === 'undone') messages.say(words.t.undone);
    else if (how !== 'replaced' && !this.#saved.canUndo) messages.clear();
    else messages.say(words.t.newDeal, 'plain', cardNames(words, cardsInSight()));
  }
}
