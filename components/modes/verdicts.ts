import type { Handle } from '../../engine/cards.js';
import { cardNames, faults, visibleCard } from '../cards/words.js';
import type { Shell } from '../shell/shell.js';

/** What a screen reader hears of newly dealt cards. */
export function spokenDeal(shell: Shell, dealt: readonly Handle[]): string {
  return dealt.length > 0 ? shell.t.dealt(cardNames(shell, dealt)) : '';
}

/** Tells the player, by sight and sound, and the page that a claim was a set. */
export function showSet(shell: Shell, cards: readonly Handle[], dealt: readonly Handle[], text = shell.t.set): void {
  shell.board.clear();
  shell.notices.say(text, 'good', spokenDeal(shell, dealt));
  shell.effects.play('set');
  shell.emit('set-game-claim', { cards: cards.map(visibleCard), valid: true });
}

/** The same for a wrong claim, with the reason. The selection is left as it is. */
export function showNotSet(shell: Shell, cards: readonly Handle[], text = shell.t.notSet): void {
  shell.board.wrong = cards;
  shell.notices.say(`${text} ${faults(shell, cards)}`, 'bad');
  shell.effects.play('wrong');
  shell.emit('set-game-claim', { cards: cards.map(visibleCard), valid: false });
}
