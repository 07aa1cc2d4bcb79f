import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeChallenge, encodeChallenge } from '../../engine/challenge.js';

const challenge = { seed: 'k3v9q0a1m7c2', lastCard: 'face-down', score: -135 };
const code = encodeChallenge(challenge);

describe('a challenge code', () => {
  it('of version 1 is what it always has been', () =>
    expect(code).toMatchInlineSnapshot(`"SET1-BB2SPQ4TV7V77HC62RXNQRV4J5AXW"`));

  it('carries any seed, option and score', () => {
    const seed = fc.string({
      unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)),
      minLength: 1,
    });
    const any = fc.record({
      seed,
      lastCard: fc.constantFrom('face-up', 'face-down'),
      score: fc.integer({ min: -99_999, max: 270 }),
    });
    fc.assert(fc.property(any, (given) => void expect(decodeChallenge(encodeChallenge(given))).toEqual({ ...given })));
  });

  it.each([
    ['in a link', `https://example.com/set1-games/?a=1#${code}`],
    ['in a message', `Beat this: ${code}. Good luck`],
    ['followed by words', `${code} is the code`],
    ['in lower case', code.toLowerCase()],
    ['wrapped by mail', `${code.slice(0, 20)}\r\n  ${code.slice(20)}`],
    ['with a typographic dash', code.replace('-', '–')],
    ['with letters for digits', `SET1-${code.slice(5).replace(/0/g, 'O').replace(/1/g, 'l')}`],
    ['in full-width letters', code.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
  ])('is read %s', (_, text) => expect(decodeChallenge(text)).toEqual(challenge));

  it('is called damaged when cut anywhere or changed in any one place', () => {
    for (let at = 5; at < code.length; at++) {
      expect(decodeChallenge(code.slice(0, at))).toBe('damaged');
      expect(decodeChallenge(code.slice(0, at) + (code[at] === '7' ? '8' : '7') + code.slice(at + 1))).toBe('damaged');
    }
  });

  it('names other faults', () => {
    expect(['hello', 'SET9-ABCDEFG', 'x'.repeat(10_001)].map(decodeChallenge)).toEqual([
      'missing',
      'newer',
      'too-long',
    ]);
  });
});
