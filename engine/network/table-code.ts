// A table's code is the first 30 bits of its id, in six characters that can be read aloud.
import { DIGITS, readDigits } from '../digits.js';
import type { TableId } from './protocol.js';

const LENGTH = 6;

export function codeOf(id: TableId): string {
  const digits = (parseInt(id.slice(0, 8), 16) >>> 2).toString(32).padStart(LENGTH, '0');
  return [...digits].map((digit) => DIGITS[parseInt(digit, 32)]).join('');
}

/** The code as `codeOf` writes it, if the text is one: in any case or width, and with any spaces or punctuation. */
export function readTableCode(typed: string): string | undefined {
  const digits = readDigits(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{P}\p{Cf}]/gu, ''),
  );
  return digits.length === LENGTH && !digits.includes(-1) ? digits.map((digit) => DIGITS[digit]).join('') : undefined;
}

/** The first and last id that have a code. */
export function idsWith(code: string): [first: TableId, last: TableId] {
  const start = readDigits(code).reduce((sum, digit) => sum * 32 + digit, 0) * 4;
  const id = (prefix: number, rest: string): string => prefix.toString(16).padStart(8, '0').padEnd(24, rest);
  return [id(start, '0'), id(start + 3, 'f')];
}

/** In a link to another device, this stands between the table's id and the pass. */
export const PASS_SIGN = '~';

/** Whether an invitation, by id or by code, is to this table. */
export const leadsTo = (invitation: string, id: TableId): boolean =>
  invitation.toLowerCase().split(PASS_SIGN)[0] === id || readTableCode(invitation) === codeOf(id);
