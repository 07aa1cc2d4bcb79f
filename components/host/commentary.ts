// What is said of a move in Standard or a Race: alone, in Versus and at a network table.
import { FACE_DOWN } from '../../engine/cards.js';
import { PENALTY, SET_POINTS } from '../../engine/score.js';
import type { Cards } from '../../engine/variant.js';
import { cardNames } from '../cards/words.js';
import { playersText } from '../locales/en/players.js';
import { scoringText } from '../locales/en/scoring.js';
import { timedText } from '../locales/en/timed.js';
import type { Phrase } from '../services/messages.js';
import { pointsText } from '../widgets/format.js';
import type { PlayerLooks } from '../widgets/players.js';
import { spokenDeal, type Judged, type Verdicts } from './verdicts.js';

export const COST = `(${pointsText(-PENALTY)})`;
const GAIN = `(${pointsText(SET_POINTS, true)})`;

/** What came of a move. Types that are not named below pass without a word. */
export interface MoveReport extends Partial<Judged> {
  readonly type: string;
}

/** What a mistake brings: it costs `points`, `locks` the cards for a moment, or `bars` the player's buzzer or ends their turn. */
export type Penalty = 'points' | 'locks' | 'bars';

/** Who made a move, in a game of several. */
export interface Mover {
  /** Where their sets fly to: the value of a `data-pile` attribute. */
  readonly pile: string;
  readonly player?: PlayerLooks;
  /** The name of a computer, or of a person at another device. */
  readonly rival?: Phrase;
}

function tellOfRival({ context, board, variantUI }: Verdicts, outcome: MoveReport, mover: Mover, name: Phrase): void {
  const { words, messages, sound } = context;
  const { type, cards = [], previous, dealt } = outcome;
  if (type !== 'set' && type !== 'not-set' && type !== 'added' && type !== 'wrong-add') return;
  messages.say(
    () => words.of('players', playersText).plays[type](name()),
    'plain',
    () => `${type === 'set' ? `${cardNames(words, cards)}.` : ''} ${spokenDeal(words, dealt)}`,
  );
  if (type !== 'set') return;
  board.showFlight({ ...mover, cards, byRival: true });
  messages.showLastSet(variantUI.explain(words, cards as Cards, previous));
  sound.play('tick');
}

export function comment(verdicts: Verdicts, outcome: MoveReport, penalty: Penalty, mover?: Mover): void {
  if (mover?.rival) return tellOfRival(verdicts, outcome, mover, mover.rival);
  const { words, messages, sound } = verdicts.context;
  const claim = { cards: [], ...outcome };
  const t = (): typeof scoringText => words.of('scoring', scoringText);
  const locked: Phrase = () => words.of('timed', timedText).locked;
  const cost: Phrase = () => (outcome.cards?.includes(FACE_DOWN) ? `${COST} ${t().noReason}` : COST);
  switch (outcome.type) {
    case 'set':
      return verdicts.set(claim, penalty === 'points' ? () => GAIN : undefined, mover);
    case 'not-set':
      return verdicts.notSet(claim, penalty === 'points' ? cost : undefined, penalty === 'locks' ? locked : undefined);
    case 'added':
      return messages.say(
        () => t().added,
        'good',
        () => spokenDeal(words, outcome.dealt),
      );
    case 'wrong-add':
      sound.play('wrong');
      return messages.say(() => `${t().stillASet} ${COST}`, 'bad');
    case 'too-late':
      return messages.say(() => t().tooLate);
    case 'locked':
      return messages.say(locked);
    case 'time-up':
      return messages.say(() => words.of('timed', timedText).timeUp);
  }
}
