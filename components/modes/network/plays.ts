import { FACE_DOWN, type CardId, type Handle } from '../../../engine/cards.js';
import type { Play, TableEvent } from '../../../engine/network/protocol.js';
import { LOCK_MS } from '../../../engine/goals.js';
import { thirdCard } from '../../../engine/sets.js';
import type { Cards } from '../../../engine/variant.js';
import type { Board } from '../../board/board.js';
import type { Find } from '../../board/effects.js';
import { playersText } from '../../locales/en/players.js';
import { timedText } from '../../locales/en/timed.js';
import type { Display } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { tellScored, type ScoredOutcome } from '../parts/scored-verdicts.js';
import { spokenDeal, Verdicts, type VerdictNeeds } from '../parts/verdicts.js';
import type { Client } from './client.js';
import type { TableState } from './table-state.js';
import { nameOf } from './words.js';

export type PlayNeeds = VerdictNeeds & { readonly display: Display };

const cardsOf = (play: Play | TableEvent): readonly Handle[] => ('cards' in play ? play.cards : []);

/** In a set, the two other cards give away the face-down one. */
function facesOfSet(cards: readonly Handle[]): CardId[] {
  const [a, b] = cards.filter((card) => card !== FACE_DOWN);
  return cards.map((card) => (card === FACE_DOWN ? thirdCard(a!, b!) : card));
}

/** Claims, Add cards and Finish: the player's own from press to verdict, and word of everyone else's. */
export class Plays {
  readonly #needs: PlayNeeds;
  readonly #client: Client;
  readonly #table: TableState;
  readonly #verdicts: Verdicts;
  readonly #unsettled = new Set<Play>();
  /** On the monotonic clock. The server's own lock began no later, so it has ended by then too. */
  #lockedUntil = 0;

  constructor(needs: PlayNeeds, client: Client, table: TableState, board: Board, guide: Guide) {
    this.#needs = needs;
    this.#client = client;
    this.#table = table;
    this.#verdicts = new Verdicts(needs, board, guide);
  }

  get possible(): boolean {
    return (
      this.#table.role === 'active' &&
      this.#table.running?.phase === 'playing' &&
      !this.#table.finished &&
      !this.#client.offline
    );
  }

  /** How much longer a wrong claim in a Race keeps the player from the next. */
  get lockedMs(): number {
    return this.possible ? this.#lockedUntil - performance.now() : 0;
  }

  /** The cards of claims that the server has not judged yet. The next set can be picked meanwhile. */
  get pending(): Handle[] {
    return [...this.#unsettled].flatMap(cardsOf);
  }

  readonly claim = (cards: readonly Handle[]): void => {
    void this.#send({ type: 'claim', game: this.#table.running!.id, cards, previous: this.#table.previous });
  };

  readonly add = (): void => {
    const { id, layoutVersion } = this.#table.running!;
    void this.#send({ type: 'add', game: id, layoutVersion });
  };

  /** `previous` is the last set as it was before these events. */
  tell(events: readonly TableEvent[], dealt: readonly Handle[], previous?: Cards): void {
    for (const event of events) {
      this.#tell(event, dealt, previous);
      if (previous && event.type === 'set') previous = event.cards;
    }
  }

  #tell(event: TableEvent, dealt: readonly Handle[], previous?: Cards): void {
    const { words, messages } = this.#needs;
    const { type } = event;
    if (type !== 'set' && type !== 'not-set' && type !== 'added' && type !== 'wrong-add' && type !== 'finished') return;
    const cards = cardsOf(event);
    const { id } = event.player;
    const way = { pile: id, player: this.#table.looksOf(id) };
    if (id === this.#client.me.id) {
      const matches = (play: Play): boolean =>
        cardsOf(play).length === cards.length &&
        cardsOf(play).every((card) => card === FACE_DOWN || cards.includes(card));
      this.#unsettled.delete([...this.#unsettled].find(matches)!);
      this.#tellOwn({ type, cards, previous, dealt }, way);
    } else if (event.type === 'set') {
      this.#verdicts.takenBy(nameOf(words, event.player), { cards: event.cards, previous }, dealt, way);
    } else if (type !== 'finished') {
      const news = words.of('players', playersText).plays[type](nameOf(words, event.player));
      messages.say(news, 'plain', spokenDeal(words, dealt));
    }
  }

  #tellOwn(outcome: ScoredOutcome, way?: Omit<Find, 'cards'>): void {
    const { words, messages } = this.#needs;
    const { type, cards = [], previous, dealt = [] } = outcome;
    const { locked } = words.of('timed', timedText);
    if (!this.#table.view.game?.goal || type === 'too-late')
      return tellScored(this.#needs, this.#verdicts, outcome, way);
    if (type === 'set') return this.#verdicts.set({ cards: cards as Cards, previous }, dealt, '', way);
    if (type === 'locked') return messages.say(locked);
    this.#lockedUntil = performance.now() + LOCK_MS;
    this.#verdicts.notSet({ cards, previous }, '', locked);
  }

  async #send(play: Play): Promise<void> {
    this.#unsettled.add(play);
    const type = (await this.#client.ask(play, this.#table.view.id))?.outcome;
    // Usually the update has told the verdict by now. It has not if the play was too late, or if the update was missed.
    if (this.#unsettled.delete(play) && type) {
      const cards = type === 'set' ? facesOfSet(cardsOf(play)) : cardsOf(play);
      this.#tellOwn({
        type,
        cards,
        previous: play.type === 'claim' ? play.previous : undefined,
      });
    }
    this.#needs.display.redraw();
  }
}
