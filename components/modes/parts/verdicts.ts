import type { Handle } from '../../../engine/cards.js';
import type { Board } from '../../board/board.js';
import { cardNames, visibleCard, whyNotSet } from '../../cards/words.js';
import type { Events } from '../../services/events.js';
import type { Messages } from '../../services/messages.js';
import type { Sound } from '../../services/sound.js';
import type { Words } from '../../services/words.js';

export interface VerdictNeeds {
  readonly words: Words;
  readonly messages: Messages;
  readonly sound: Sound;
  readonly events: Events;
}

/** What a screen reader hears of newly dealt cards. */
export function spokenDeal(words: Words, dealt: readonly Handle[]): string {
  return dealt.length > 0 ? words.t.dealt(cardNames(words, dealt)) : '';
}

/** Tells the player, by sight and sound, and the page how a claim came out. */
export class Verdicts {
  readonly #needs: VerdictNeeds;
  readonly #board: Board;

  constructor(needs: VerdictNeeds, board: Board) {
    this.#needs = needs;
    this.#board = board;
  }

  /** `remark` follows the verdict. */
  set(cards: readonly Handle[], dealt: readonly Handle[], remark = ''): void {
    const { words, messages, sound, events } = this.#needs;
    messages.say(`${words.t.set} ${remark}`.trim(), 'good', spokenDeal(words, dealt));
    sound.play('set');
    events.emit('set-game-claim', { cards: cards.map(visibleCard), valid: true });
  }

  notSet(cards: readonly Handle[], remark = ''): void {
    const { words, messages, sound, events } = this.#needs;
    this.#board.showWrong(cards);
    messages.say([words.t.notSet, remark, whyNotSet(words, cards)].filter(Boolean).join(' '), 'bad');
    sound.play('wrong');
    events.emit('set-game-claim', { cards: cards.map(visibleCard), valid: false });
  }
}
