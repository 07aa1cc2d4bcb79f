import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import type { Cards } from '../../../engine/variant.js';
import type { Board } from '../../board/board.js';
import type { Find } from '../../board/effects.js';
import { cardNames, visibleCard } from '../../cards/words.js';
import { playersText } from '../../locales/en/players.js';
import type { Events } from '../../services/events.js';
import type { Messages } from '../../services/messages.js';
import type { Sound } from '../../services/sound.js';
import type { Words } from '../../services/words.js';
import type { Guide } from '../../variants/guide.js';

export interface VerdictNeeds {
  readonly words: Words;
  readonly messages: Messages;
  readonly sound: Sound;
  readonly events: Pick<Events, 'emit'>;
}

/** What a screen reader hears of newly dealt cards. */
export function spokenDeal(words: Words, dealt: readonly Handle[]): string {
  return dealt.length > 0 ? words.t.dealt(cardNames(words, dealt)) : '';
}

/** Cards that were claimed, and the last set at that moment. */
export interface Judged<Card extends Handle = Handle> {
  readonly cards: readonly Card[];
  readonly previous?: Cards;
}

/** Tells the player, by sight and sound, and the page how a claim came out. */
export class Verdicts {
  readonly #needs: VerdictNeeds;
  readonly #board: Board;
  readonly #guide: Guide;

  constructor(needs: VerdictNeeds, board: Board, guide: Guide) {
    this.#guide = guide;
    this.#needs = needs;
    this.#board = board;
  }

  /** `remark` follows the verdict. The set goes to the pile beside the message, unless it has another `way`. */
  set({ cards, previous }: Judged<number>, dealt: readonly Handle[], remark = '', way?: Omit<Find, 'cards'>): void {
    const { words, messages, sound, events } = this.#needs;
    this.#board.showFind({ cards, pile: 'own', ...way });
    const explanation = this.#guide.explain(words, cards, previous);
    messages.showLastSet(explanation);
    const worthSaying = explanation.reasons().length > 0 ? explanation : undefined;
    messages.say(`${explanation.verdict()} ${remark}`, 'good', spokenDeal(words, dealt), worthSaying);
    sound.play('set');
    events.emit('set-game-claim', { cards: cards.map(visibleCard), valid: true });
  }

  /** Another player has taken a set. */
  takenBy(name: string, { cards, previous }: Judged<number>, dealt: readonly Handle[], way: Omit<Find, 'cards'>): void {
    const { words, messages, sound } = this.#needs;
    const spoken = `${cardNames(words, cards)}. ${spokenDeal(words, dealt)}`;
    this.#board.showFind({ cards, ...way, byRival: true });
    messages.say(words.of('players', playersText).plays.set(name), 'plain', spoken);
    messages.showLastSet(this.#guide.explain(words, cards, previous));
    sound.play('tick');
  }

  notSet({ cards, previous }: Judged, remark = '', spoken = ''): void {
    const { words, messages, sound, events } = this.#needs;
    this.#board.showWrong(cards);
    // Any reason would give the face-down card away.
    const explanation = cards.includes(FACE_DOWN) ? undefined : this.#guide.explain(words, cards as Cards, previous);
    messages.say(`${explanation?.verdict() ?? words.t.notSet} ${remark}`, 'bad', spoken, explanation);
    sound.play('wrong');
    events.emit('set-game-claim', { cards: cards.map(visibleCard), valid: false });
  }
}
