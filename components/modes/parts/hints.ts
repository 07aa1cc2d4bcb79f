import type { CardId, Handle } from '../../../engine/cards.js';
import { nextHint } from '../../../engine/hint.js';
import { findSets } from '../../../engine/sets.js';
import { cardNames } from '../../cards/words.js';
import { hintText } from '../../locales/en/hint.js';
import type { Messages } from '../../services/messages.js';
import type { Words } from '../../services/words.js';

interface HintNeeds {
  readonly words: Words;
  readonly messages: Messages;
}

/** Says what a hint marked or, without marks, that there was nothing to add. */
export function tellHint({ words, messages }: HintNeeds, marked: readonly CardId[] | undefined, remark = ''): void {
  const t = words.of('hint', hintText);
  if (marked) messages.say(`${t.marked(marked.length)} ${remark}`.trim(), 'plain', cardNames(words, marked));
  else messages.say(t.noMore);
}

/** A hint that no game keeps count of. Returns the marks to show from now on. */
export function freeHint(
  needs: HintNeeds,
  cards: readonly CardId[],
  selected: readonly Handle[],
  marked: readonly CardId[],
): readonly CardId[] {
  const next = nextHint(findSets(cards), selected, marked);
  tellHint(needs, next);
  return next ?? marked;
}
