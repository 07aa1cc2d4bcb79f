// Text as a code of the form SET<version>-<digits>, which survives being typed, mailed and pasted.
import { DIGITS, readDigits } from './digits.js';

/** `missing`: the text holds no code. `damaged`: it is cut off or mistyped. `newer`: a later release made it. */
export type CodeFault = 'missing' | 'damaged' | 'newer' | 'too-long';

export const LONGEST_TEXT = 10_000;

const CHECK_DIGITS = 5;

/** Repacks digits of `from` bits each as digits of `to` bits each, dropping or padding an incomplete last one. */
function regroup(digits: readonly number[], from: number, to: number, pad: boolean): number[] {
  const bits = digits.map((digit) => digit.toString(2).padStart(from, '0')).join('');
  const groups = bits.match(new RegExp(`.{${pad ? 1 : to},${to}}`, 'g')) ?? [];
  return groups.map((group) => parseInt(group.padEnd(to, '0'), 2));
}

/** A remainder by a prime just under 32^5, so any one wrong digit or swapped pair changes it. */
function checkDigits(digits: readonly number[]): number[] {
  const remainder = digits.reduce((sum, digit) => (sum * 7919 + digit + 1) % 33_554_393, 1);
  return regroup([remainder], 5 * CHECK_DIGITS, 5, false);
}

/** `text` must be well formed: half of a surrogate pair cannot be encoded. */
export function writeCode(version: number, text: string): string {
  const characters = [...encodeURIComponent(text)].map((character) => character.charCodeAt(0));
  const digits = regroup(characters, 7, 5, true);
  return `SET${version}-${[...digits, ...checkDigits(digits)].map((digit) => DIGITS[digit]).join('')}`;
}

/** Makes sense of the text in a code of one version. It throws if the text has none. */
export type CodeReader<Content> = (text: string) => Content | 'newer';

function readBody<Content>(body: string, read: CodeReader<Content>): Content | 'newer' | undefined {
  const all = readDigits(body);
  const digits = all.slice(0, -CHECK_DIGITS);
  if (all.includes(-1) || checkDigits(digits).join() !== all.slice(-CHECK_DIGITS).join()) return undefined;
  try {
    return read(decodeURIComponent(String.fromCharCode(...regroup(digits, 5, 7, false))));
  } catch {
    return undefined;
  }
}

/**
 * Finds a code in whatever was pasted: a link, a whole message, any case, or a code that mail has wrapped.
 * `readers` are for versions 1 and up.
 */
export function readCode<Content>(text: string, readers: readonly CodeReader<Content>[]): Content | CodeFault {
  if (text.length > LONGEST_TEXT) return 'too-long';
  const plain = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/\p{Pd}/gu, '-');
  let fault: CodeFault = 'missing';
  for (const { 1: version, 2: rest } of plain.matchAll(/SET(\d+)(?=[\s-]([\s\w-]*))/g)) {
    fault = Number(version) > readers.length ? 'newer' : 'damaged';
    const read = readers[Number(version) - 1];
    let body = '';
    // Words may follow the code, so each longer run of pieces is tried until the check digits agree.
    for (const piece of read ? rest!.split(/[\s-]+/, 40) : []) {
      const content = readBody((body += piece), read!);
      if (content) return content;
    }
  }
  return fault;
}
