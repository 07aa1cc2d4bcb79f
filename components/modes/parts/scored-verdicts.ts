import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import { PENALTY, SET_POINTS } from '../../../engine/standard.js';
import { scoringText } from '../../locales/en/scoring.js';
import { pointsText } from '../../widgets/format.js';
import { spokenDeal, type VerdictNeeds, type Verdicts } from './verdicts.js';

export const COST = `(${pointsText(-PENALTY)})`;
const GAIN = `(${pointsText(SET_POINTS, true)})`;

/** What came of the player's own move. */
export interface ScoredOutcome {
  readonly type: string;
  readonly cards?: readonly Handle[];
  readonly dealt?: readonly Handle[];
}

/** Tells of a claim or an Add cards under the rules of Standard, whether alone or at a network table. */
export function tellScored(needs: VerdictNeeds, verdicts: Verdicts, outcome: ScoredOutcome): void {
  const { words, messages, sound } = needs;
  const { type, cards = [], dealt = [] } = outcome;
  const t = words.of('scoring', scoringText);
  switch (type) {
    case 'set':
      return verdicts.set(cards, dealt, GAIN);
    case 'not-set':
      return verdicts.notSet(cards, cards.includes(FACE_DOWN) ? `${COST} ${t.noReason}` : COST);
    case 'added':
      return messages.say(t.added, 'good', spokenDeal(words, dealt));
    case 'wrong-add':
      sound.play('wrong');
      return messages.say(`${t.stillASet} ${COST}`, 'bad');
    case 'too-late':
      return messages.say(t.tooLate);
  }
}
