import { cleanText, isNameWithin, lengthOf, LIMITS } from '../../engine/network/limits.js';
import { Refusal } from './play/refusal.js';

/** The name as it will be shown. @throws Refusal */
export function checkedName(typed: string): string {
  if (!isNameWithin(typed, LIMITS.name)) throw new Refusal('bad-name');
  return cleanText(typed);
}

/** @throws Refusal */
export function checkPassword(password: string, newAccount: boolean): void {
  const length = lengthOf(password);
  if (length > LIMITS.password || (newAccount && length < LIMITS.accountPassword)) throw new Refusal('bad-password');
}
