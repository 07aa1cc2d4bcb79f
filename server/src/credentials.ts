import { cleanText, lengthOf, LIMITS, nameKey } from '../../engine/network/limits.js';
import { Refusal } from './play/refusal.js';

/** The name as it will be shown. @throws Refusal */
export function checkedName(typed: string): string {
  const name = cleanText(typed);
  if (!nameKey(name) || lengthOf(name) > LIMITS.name) throw new Refusal('bad-name');
  return name;
}

/** @throws Refusal */
export function checkPassword(password: string, newAccount: boolean): void {
  const length = lengthOf(password);
  if (length > LIMITS.password || (newAccount && length < LIMITS.accountPassword)) throw new Refusal('bad-password');
}
