import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import type { Play, TableEvent } from '../../../engine/network/protocol.js';
import { cardNames } from '../../cards/words.js';
import type { Display } from '../../services/display.js';
import { tellScored } from '../parts/scored-verdicts.js';
import { spokenDeal, type VerdictNeeds, type Verdicts } from '../parts/verdicts.js';
import type { Client } from './client.js';
import type { TableState } from './table-state.js';
import { isolate, textOf } from './words.js';

export type PlayNeeds = VerdictNeeds & { readonly display: Display };

const cardsOf = (play: Play | TableEvent): readonly Handle[] => ('cards' in play ? play.cards : []);

/** Claims, Add cards and Finish: the player's own from press to verdict, and word of everyone else's. */
export class Plays {
  readonly #needs: PlayNeeds;
  readonly #client: Client;
  readonly #table: TableState;
  readonly #verdicts: Verdicts;
  readonly #unsettled = new Set<Play>();

  constructor(needs: PlayNeeds, client: Client, table: TableState, verdicts: Verdicts) {
    this.#needs = needs;
    this.#client = client;
    this.#table = table;
    this.#verdicts = verdicts;
  }

  get possible(): boolean {
    return this.#table.role === 'active' && this.#table.running?.phase === 'playing' && !this.#client.offline;
  }

  /** The cards of claims that the server has not judged yet. The next set can be picked meanwhile. */
  get pending(): Handle[] {
    return [...this.#unsettled].flatMap(cardsOf);
  }

  readonly claim = (cards: readonly Handle[]): void => {
    void this.#send({ type: 'claim', game: this.#table.running!.id, cards });
  };

  readonly add = (): void => {
    const { id, layoutVersion } = this.#table.running!;
    void this.#send({ type: 'add', game: id, layoutVersion });
  };

  tell(event: TableEvent, dealt: readonly Handle[]): void {
    const { words, messages, sound } = this.#needs;
    const { type } = event;
    if (type !== 'set' && type !== 'not-set' && type !== 'added' && type !== 'wrong-add' && type !== 'finished') return;
    const cards = cardsOf(event);
    if (event.player.id === this.#client.me.id) {
      const matches = (play: Play): boolean =>
        cardsOf(play).length === cards.length &&
        cardsOf(play).every((card) => card === FACE_DOWN || cards.includes(card));
      this.#unsettled.delete([...this.#unsettled].find(matches)!);
      tellScored(this.#needs, this.#verdicts, { type, cards, dealt });
    } else if (type !== 'finished') {
      const taken = type === 'set' ? `${cardNames(words, cards)}. ` : '';
      messages.say(textOf(words).plays[type](isolate(event.player.name)), 'plain', taken + spokenDeal(words, dealt));
      if (type === 'set') sound.play('tick');
    }
  }

  async #send(play: Play): Promise<void> {
    this.#unsettled.add(play);
    const type = (await this.#client.ask(play, this.#table.view.id))?.outcome;
    // Usually the update has told the verdict by now. It has not if the play was too late, or if the update was missed.
    if (this.#unsettled.delete(play) && type) tellScored(this.#needs, this.#verdicts, { type, cards: cardsOf(play) });
    this.#needs.display.redraw();
  }
}
