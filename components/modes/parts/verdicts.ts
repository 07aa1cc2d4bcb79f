import { FACE_DOWN, type Handle, type Triple } from '../../../engine/cards.js';
import type { Board } from '../../board/board.js';
import type { Find } from '../../board/effects.js';
import { cardNames, visibleCard } from '../../cards/words.js';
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

  /** `remark` follows the verdict. The set goes to the pile beside the message, unless it has another `way`. */
  set(cards: Triple, dealt: readonly Handle[], remark = '', way?: Omit<Find, 'cards'>): void {
    const { words, messages, sound, events } = this.#needs;
    this.#board.showFind({ cards, pile: 'own', ...way });
    messages.showLastSet(cards);
    messages.say(`${words.t.set} ${remark}`, 'good', spokenDeal(words, dealt));
    sound.play('set');
    events.emit('set-game-claim', { cards: cards.map(visibleCard), valid: true });
  }

  notSet(cards: Triple<Handle>, remark = ''): void {
    const { words, messages, sound, events } = this.#needs;
    this.#board.showWrong(cards);
    // Any reason would give the face-down card away.
    messages.say(`${words.t.notSet} ${remark}`, 'bad', '', cards.includes(FACE_DOWN) ? undefined : (cards as Triple));
    sound.play('wrong');
    events.emit('set-game-claim', { cards: cards.map(visibleCard), valid: false });
  }
}
