import { hasBuzzers, type VersusEvent, type VersusState } from '../../../engine/versus.js';
import type { Board } from '../../board/board.js';
import { playersText } from '../../locales/en/players.js';
import { scoringText } from '../../locales/en/scoring.js';
import { timedText } from '../../locales/en/timed.js';
import { versusText } from '../../locales/en/versus.js';
import type { Guide } from '../../variants/guide.js';
import { looksAt } from '../../widgets/players.js';
import { Verdicts, type VerdictNeeds } from '../parts/verdicts.js';
import { nameOf } from './players.js';

/** Tells the players what has just happened. */
export class Commentary {
  readonly #needs: VerdictNeeds;
  readonly #board: Board;
  readonly #verdicts: Verdicts;

  constructor(needs: VerdictNeeds, board: Board, guide: Guide) {
    this.#needs = needs;
    this.#board = board;
    this.#verdicts = new Verdicts(needs, board, guide);
  }

  tell(event: VersusEvent, state: VersusState): void {
    const { words, messages, sound } = this.#needs;
    if (event.type === 'time-up') return messages.say(words.of('timed', timedText).timeUp);
    const { player } = event;
    const [t, name, isPerson] = [words.of('versus', versusText), nameOf(words, state, player), player < state.people];
    const way = { pile: `${player}`, player: looksAt(player) };
    switch (event.type) {
      case 'set':
        if (isPerson) this.#verdicts.set(event, event.dealt, '', way);
        else this.#verdicts.takenBy(name, event, event.dealt, way);
        break;
      case 'not-set':
        if (isPerson) this.#verdicts.notSet(event, '', hasBuzzers(state) ? '' : words.of('timed', timedText).locked);
        else messages.say(words.of('players', playersText).plays['not-set'](name));
        break;
      case 'buzzed':
        this.#board.clear();
        sound.play('tick');
        messages.say(t.buzzed(name));
        break;
      case 'silent':
        sound.play('wrong');
        messages.say(t.silent(name), 'bad');
        break;
      case 'too-late':
        messages.say(words.of('scoring', scoringText).tooLate);
    }
  }
}
