import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanText, nameKey } from '../../engine/network/limits.js';
import { parseCommand } from '../../engine/network/schema.js';
import { hostileFrame } from '../server/support/commands.js';
import { cases } from '../support/scope.js';

test.each([
  ['Straße', 'STRASSE'],
  ['STRAẞE', 'strasse'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['Å', 'a\u030a'],
  ['ﬁn', 'FIN'],
  ['Ann  Lee', '\u00a0ann\u2003lee\u200d '],
])('%s and %s are one name', (a, b) => {
  expect(nameKey(a)).toBe(nameKey(b));
});

test('cleaning twice changes nothing, and neither cleaning nor decomposing changes a name', () => {
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' })), (text) => {
    expect(cleanText(cleanText(text))).toBe(cleanText(text));
    expect(nameKey(cleanText(text))).toBe(nameKey(text));
    expect(nameKey(text.normalize('NFD'))).toBe(nameKey(text));
  });
  fc.assert(property, { numRuns: cases(1000), examples: [['a\ufeffb'], ['a\u0085b']] });
});

test('any frame is either a command or a refusal that can be sent', () => {
  const property = fc.property(hostileFrame, (frame) => {
    const parsed = parseCommand(frame);
    if ('code' in parsed) expect(String(parsed.id)).toMatch(/^[\w.:-]{1,32}$/);
    else expect({ password: '', ...JSON.parse(frame) }).toMatchObject(parsed);
  });
  fc.assert(property, { numRuns: cases(2000) });
});
