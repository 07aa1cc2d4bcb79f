import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import type { Outcome, Play, TableEvent } from '../../../engine/network/protocol.js';
import { cardNames } from '../../cards/words.js';
import { showNotSet, showSet, spokenDeal } from '../verdicts.js';
import type { Room } from './room.js';
import type { Visit } from './visit.js';
import { isolate } from './words.js';

// The server does the scoring. Importing the figures would bring the whole reducer along.
const GAIN = '(+10)';
const COST = '(−10)';

const cardsOf = (play: Play | TableEvent): readonly Handle[] => ('cards' in play ? play.cards : []);

/** Claims, Add cards and Finish: the player's own from press to verdict, and word of everyone else's. */
export class Plays {
  readonly #visit: Visit;
  readonly #room: Room;
  readonly #unsettled = new Set<Play>();

  constructor(visit: Visit, room: Room) {
    this.#visit = visit;
    this.#room = room;
  }

  /** The cards of claims that the server has not judged yet. */
  get pending(): Handle[] {
    return [...this.#unsettled].flatMap(cardsOf);
  }

  readonly claim = (cards: readonly Handle[]): void => {
    // The next set can be picked while this one is on its way.
    this.#visit.shell.board.clear();
    void this.#send({ type: 'claim', game: this.#room.running!.id, cards });
  };

  readonly add = (): void => {
    const { id, layoutVersion } = this.#room.running!;
    void this.#send({ type: 'add', game: id, layoutVersion });
  };

  tell(event: TableEvent, dealt: readonly Handle[]): void {
    const { shell, me, t } = this.#visit;
    const { type } = event;
    if (type !== 'set' && type !== 'not-set' && type !== 'added' && type !== 'wrong-add' && type !== 'finished') return;
    const cards = cardsOf(event);
    if (event.player.id === me.id) {
      const matches = (play: Play): boolean =>
        cardsOf(play).length === cards.length &&
        cardsOf(play).every((card) => card === FACE_DOWN || cards.includes(card));
      this.#unsettled.delete([...this.#unsettled].find(matches)!);
      this.#verdict(type, cards, dealt);
    } else if (type !== 'finished') {
      const taken = type === 'set' ? `${cardNames(shell, cards)}. ` : '';
      shell.notices.say(t.plays[type](isolate(event.player.name)), 'plain', taken + spokenDeal(shell, dealt));
      if (type === 'set') shell.effects.play('tick');
    }
  }

  async #send(play: Play): Promise<void> {
    this.#unsettled.add(play);
    const answer = await this.#room.ask(play);
    // Usually the update has told the verdict by now. It has not if the play was too late, or if the update was missed.
    if (this.#unsettled.delete(play) && answer?.outcome) this.#verdict(answer.outcome, cardsOf(play), []);
    this.#visit.shell.update();
  }

  #verdict(outcome: Outcome, cards: readonly Handle[], dealt: readonly Handle[]): void {
    const { shell, t } = this.#visit;
    const { board, notices } = shell;
    const { selected } = board;
    switch (outcome) {
      case 'set':
        showSet(shell, cards, dealt, `${shell.t.set} ${GAIN}`);
        board.selected = selected;
        return;
      case 'not-set':
        return showNotSet(shell, cards, `${shell.t.notSet} ${COST}`);
      case 'added':
        return notices.say(t.added, 'good', spokenDeal(shell, dealt));
      case 'wrong-add':
        shell.effects.play('wrong');
        return notices.say(`${t.stillASet} ${COST}`, 'bad');
      case 'too-late':
        return notices.say(t.tooLate);
    }
  }
}
