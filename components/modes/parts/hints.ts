import type { CardId } from '../../../engine/cards.js';
import { nextHint } from '../../../engine/hint.js';
import type { Cards } from '../../../engine/variant.js';
import type { Board } from '../../board/board.js';
import { cardNames } from '../../cards/words.js';
import { hintText } from '../../locales/en/hint.js';
import type { Messages } from '../../services/messages.js';
import type { Words } from '../../services/words.js';

interface HintNeeds {
  readonly words: Words;
  readonly messages: Messages;
}

/** Says what a hint marked among the `claims` that lie out or, without marks, that there was nothing to add. */
export function tellHint(
  { words, messages }: HintNeeds,
  board: Board,
  claims: readonly Cards[],
  marked: readonly CardId[] | undefined,
  remark = '',
): void {
  const t = words.of('hint', hintText);
  if (!marked) return messages.say(t.noMore);
  // A selection that does not go with the marks would make a wrong claim of them.
  const together = [...marked, ...board.selected];
  if (!claims.some((claim) => together.every((card) => claim.includes(card as CardId)))) board.clear();
  messages.say(`${t.marked(marked.length)} ${remark}`, 'plain', cardNames(words, marked));
}

/** A hint that no game keeps count of. Returns the marks to show from now on. */
export function freeHint(
  needs: HintNeeds,
  board: Board,
  claims: readonly Cards[],
  marked: readonly CardId[],
): readonly CardId[] {
  const next = nextHint(claims, board.selected, marked);
  tellHint(needs, board, claims, next);
  return next ?? marked;
}
