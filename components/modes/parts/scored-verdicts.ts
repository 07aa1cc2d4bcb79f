import { html, type TemplateResult } from 'lit';
import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import { PENALTY, SET_POINTS } from '../../../engine/score.js';
import type { Cards } from '../../../engine/variant.js';
import type { Find } from '../../board/effects.js';
import { scoringText } from '../../locales/en/scoring.js';
import type { Words } from '../../services/words.js';
import { pointsText } from '../../widgets/format.js';
import { spokenDeal, type VerdictNeeds, type Verdicts } from './verdicts.js';

export const COST = `(${pointsText(-PENALTY)})`;
const GAIN = `(${pointsText(SET_POINTS, true)})`;

/** What came of the player's own move. */
export interface ScoredOutcome {
  readonly type: string;
  readonly cards?: readonly Handle[];
  /** The last set when the move was made. */
  readonly previous?: Cards;
  readonly dealt?: readonly Handle[];
}

/** Tells of a claim or an Add cards under the rules of Standard, whether alone or at a network table. */
export function tellScored(
  needs: VerdictNeeds,
  verdicts: Verdicts,
  outcome: ScoredOutcome,
  way?: Omit<Find, 'cards'>,
): void {
  const { words, messages, sound } = needs;
  const { type, cards = [], previous, dealt = [] } = outcome;
  const t = words.of('scoring', scoringText);
  switch (type) {
    case 'set':
      return verdicts.set({ cards: cards as Cards, previous }, dealt, GAIN, way);
    case 'not-set':
      return verdicts.notSet({ cards, previous }, cards.includes(FACE_DOWN) ? `${COST} ${t.noReason}` : COST);
    case 'added':
      return messages.say(t.added, 'good', spokenDeal(words, dealt));
    case 'wrong-add':
      sound.play('wrong');
      return messages.say(`${t.stillASet} ${COST}`, 'bad');
    case 'too-late':
      return messages.say(t.tooLate);
  }
}

/** Add cards, or Finish once the deck is empty. */
export function addButton(words: Words, deckCount: number, add: (() => unknown) | undefined): TemplateResult {
  const { addCards, finish } = words.of('scoring', scoringText);
  const [label, other] = deckCount > 0 ? [addCards, finish] : [finish, addCards];
  return html`<button data-also=${other} aria-disabled=${!add} @click=${add}>${label}</button>`;
}
