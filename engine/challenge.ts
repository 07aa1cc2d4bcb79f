/** A deal of Standard and the score to beat on it. */
export interface Challenge {
  readonly seed: string;
  readonly lastCard: 'face-up' | 'face-down';
  readonly score: number;
}

/** `missing`: the text holds no code. `damaged`: it is cut off or mistyped. `newer`: a later release made it. */
export type ChallengeFault = 'missing' | 'damaged' | 'newer' | 'too-long';

export const LONGEST_CHALLENGE_TEXT = 10_000;

const VERSION = 1;
/** Douglas Crockford's base 32, which has no letters that look like digits. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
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

export function encodeChallenge({ seed, lastCard, score }: Challenge): string {
  // Half of a surrogate pair cannot be percent-encoded, but JSON spells it out.
  const text = encodeURIComponent(
    `${score}${lastCard === 'face-down' ? 'd' : 'u'}${JSON.stringify(seed).slice(1, -1)}`,
  );
  const digits = regroup(
    [...text].map((character) => character.charCodeAt(0)),
    7,
    5,
    true,
  );
  return `SET${VERSION}-${[...digits, ...checkDigits(digits)].map((digit) => DIGITS[digit]).join('')}`;
}

function decodeBody(body: string): Challenge | undefined {
  const all = [...body.replace(/O/g, '0').replace(/[IL]/g, '1')].map((character) => DIGITS.indexOf(character));
  const digits = all.slice(0, -CHECK_DIGITS);
  if (all.includes(-1) || checkDigits(digits).join() !== all.slice(-CHECK_DIGITS).join()) return undefined;
  try {
    const text = decodeURIComponent(String.fromCharCode(...regroup(digits, 5, 7, false)));
    const [, score, lastCard, seed] = /^(-?\d{1,9})([ud])(.+)$/s.exec(text)!;
    return {
      seed: JSON.parse(`"${seed}"`) as string,
      lastCard: lastCard === 'd' ? 'face-down' : 'face-up',
      score: Number(score),
    };
  } catch {
    return undefined;
  }
}

/** Finds a code in whatever was pasted: a link, a whole message, any case, or a code that mail has wrapped. */
export function decodeChallenge(text: string): Challenge | ChallengeFault {
  if (text.length > LONGEST_CHALLENGE_TEXT) return 'too-long';
  const plain = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/\p{Pd}/gu, '-');
  let fault: ChallengeFault = 'missing';
  for (const { 1: version, 2: rest } of plain.matchAll(/SET(\d+)(?=[\s-]([\s\w-]*))/g)) {
    fault = Number(version) > VERSION ? 'newer' : 'damaged';
    let body = '';
    // Words may follow the code, so each longer run of pieces is tried until the check digits agree.
    for (const piece of Number(version) === VERSION ? rest!.split(/[\s-]+/, 40) : []) {
      const challenge = decodeBody((body += piece));
      if (challenge) return challenge;
    }
  }
  return fault;
}
