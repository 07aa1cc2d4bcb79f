import { FACE_DOWN, type CardId, type Handle } from '../../../engine/cards.js';
import type { Play, TableEvent } from '../../../engine/network/protocol.js';
import { LOCK_MS } from '../../../engine/goals.js';
import { thirdCard } from '../../../engine/sets.js';
import type { Cards } from '../../../engine/variant.js';
import type { Board } from '../../board/board.js';
import type { Context } from '../../services/context.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { comment, type Mover, type MoveReport } from '../../host/commentary.js';
import { Verdicts } from '../../host/verdicts.js';
import type { Client } from './client.js';
import type { TableState } from './table-state.js';
import { nameOf } from './words.js';

const cardsOf = (play: Play | TableEvent): readonly Handle[] => ('cards' in play ? play.cards : []);

/** In a set, the two other cards give away the face-down one. */
function facesOfSet(cards: readonly Handle[]): CardId[] {
  const [a, b] = cards.filter((card) => card !== FACE_DOWN);
  return cards.map((card) => (card === FACE_DOWN ? thirdCard(a!, b!) : card));
}

/** Claims, Add cards and Finish: the player's own from press to verdict, and word of everyone else's. */
export class Plays {
  readonly #context: Context;
  readonly #client: Client;
  readonly #table: TableState;
  readonly #verdicts: Verdicts;
  readonly #unsettled = new Set<Play>();
  /** On the monotonic clock. The server's own lock began no later, so it has ended by then too. */
  #lockedUntil = 0;

  constructor(context: Context, client: Client, table: TableState, board: Board, variantUI: VariantUI) {
    this.#context = context;
    this.#client = client;
    this.#table = table;
    this.#verdicts = new Verdicts(context, board, variantUI);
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
    const { type } = event;
    if (type !== 'set' && type !== 'not-set' && type !== 'added' && type !== 'wrong-add' && type !== 'finished') return;
    const cards = cardsOf(event);
    const { player } = event;
    const isOwn = player.id === this.#client.me.id;
    const matches = (play: Play): boolean =>
      cardsOf(play).length === cards.length &&
      cardsOf(play).every((card) => card === FACE_DOWN || cards.includes(card));
    if (isOwn) this.#unsettled.delete([...this.#unsettled].find(matches)!);
    const rival = isOwn ? undefined : (): string => nameOf(this.#context.words, player);
    this.#comment({ type, cards, previous, dealt }, { pile: player.id, player: this.#table.looksOf(player.id), rival });
  }

  #comment(outcome: MoveReport, mover?: Mover): void {
    const isRace = !!this.#table.view.game?.goal;
    if (isRace && outcome.type === 'not-set' && !mover?.rival) this.#lockedUntil = performance.now() + LOCK_MS;
    comment(this.#verdicts, outcome, isRace ? 'locks' : 'points', mover);
  }

  async #send(play: Play): Promise<void> {
    this.#unsettled.add(play);
    const type = (await this.#client.ask(play, this.#table.view.id))?.outcome;
    // Usually the update has told the verdict by now. It has not if the play was too late, or if the update was missed.
    if (this.#unsettled.delete(play) && type) {
      const cards = type === 'set' ? facesOfSet(cardsOf(play)) : cardsOf(play);
      this.#comment({ type, cards, previous: play.type === 'claim' ? play.previous : undefined });
    }
    this.#context.display.redraw();
  }
}
