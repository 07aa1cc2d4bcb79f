import { FACE_DOWN, type Handle } from '../../engine/cards.js';
import type { Cards } from '../../engine/variant.js';
import type { Board } from '../board/board.js';
import type { Flight } from '../board/effects.js';
import { cardNames, visibleCards } from '../cards/words.js';
import type { Context } from '../services/context.js';
import type { Phrase } from '../services/messages.js';
import type { Words } from '../services/words.js';
import type { VariantUI } from '../variants/variant-ui.js';

/** What a screen reader hears of newly dealt cards. */
export const spokenDeal = (words: Words, dealt: readonly Handle[] = []): string =>
  dealt.length > 0 ? words.t.dealt(cardNames(words, dealt)) : '';

/** Cards that were claimed, the last set at that moment, and the cards that came in their place. */
export interface Judged {
  readonly cards: readonly Handle[];
  readonly previous?: Cards;
  readonly dealt?: readonly Handle[];
}

/** Tells the player, by sight and sound, and the page how a claim came out. */
export class Verdicts {
  readonly context: Context;
  readonly board: Board;
  readonly variantUI: VariantUI;
  readonly #isPractice: boolean;

  /** A claim that `isPractice` is not reported to the page. */
  constructor(context: Context, board: Board, variantUI: VariantUI, isPractice = false) {
    this.context = context;
    this.board = board;
    this.variantUI = variantUI;
    this.#isPractice = isPractice;
  }

  /** `remark` follows the verdict. The set flies to the pile beside the message, unless `flight` says otherwise. */
  set({ cards, previous, dealt }: Judged, remark?: Phrase, flight?: Omit<Flight, 'cards'>): void {
    const { words, messages, sound } = this.context;
    const explanation = this.variantUI.explain(words, cards as Cards, previous);
    this.board.showFlight({ cards, pile: 'own', ...flight });
    messages.showLastSet(explanation);
    messages.say(
      () => `${explanation.verdict()} ${remark?.() ?? ''}`,
      'good',
      () => spokenDeal(words, dealt),
      explanation.reasons?.().length ? explanation : undefined,
    );
    sound.play('set');
    this.#report(cards, true);
  }

  notSet({ cards, previous }: Judged, remark?: Phrase, spoken?: Phrase): void {
    const { words, messages, sound } = this.context;
    // Any reason would give the face-down card away.
    const explanation = cards.includes(FACE_DOWN) ? undefined : this.variantUI.explain(words, cards as Cards, previous);
    this.board.showWrong(cards);
    messages.say(() => `${explanation?.verdict() ?? words.t.notSet} ${remark?.() ?? ''}`, 'bad', spoken, explanation);
    sound.play('wrong');
    this.#report(cards, false);
  }

  #report(cards: readonly Handle[], valid: boolean): void {
    const { events, words } = this.context;
    if (!this.#isPractice) events.emit('set-game-claim', { cards: visibleCards(words.deck, cards), valid });
  }
}
