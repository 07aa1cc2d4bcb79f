import type { CardId } from '../../engine/cards.js';
import { nextHint } from '../../engine/hint.js';
import { findSets } from '../../engine/sets.js';
import { cardNames } from '../cards/words.js';
import { hintText } from '../locales/en/hint.js';
import type { Shell } from '../shell/shell.js';

/** Says what a hint marked, or that there was nothing to add. */
export function showHint(shell: Shell, marked: readonly CardId[] | undefined, cost = ''): void {
  const t = shell.text('hint', hintText);
  if (marked) shell.notices.say(`${t.marked(marked.length)} ${cost}`, 'plain', cardNames(shell, marked));
  else shell.notices.say(t.noMore);
}

/** A hint that no game keeps count of. Returns the marks to show from now on. */
export function freeHint(shell: Shell, cards: readonly CardId[], marked: readonly CardId[]): readonly CardId[] {
  const next = nextHint(findSets(cards), shell.board.selected, marked);
  showHint(shell, next);
  return next ?? marked;
}
