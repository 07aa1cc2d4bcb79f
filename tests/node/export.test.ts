import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeText, readBackup, writeBackup } from '../../components/storage/export-file.js';

const text = readFileSync(new URL('../fixtures/export-v1.json', import.meta.url), 'utf8');
const { preferences, records } = JSON.parse(text);
const read = (bytes) => readBackup(decodeText(Buffer.from(bytes)));
const changed = (change) => {
  const data = JSON.parse(text);
  change(data);
  return readBackup(JSON.stringify(data));
};

describe('an export', () => {
  it('of version 1 is read whole, and written the same', () => {
    expect(read(text)).toEqual({ preferences, options: [], days: [], missed: [], records });
    expect(JSON.parse(writeBackup(read(text)))).toEqual(JSON.parse(text));
  });

  it.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', text.replaceAll('\n', '\r')],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['one line', JSON.stringify(JSON.parse(text))],
    ['no-break spaces', text.replaceAll(' ', '\u00a0')],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('still reads with %s', (_, bytes) =>
    expect(read(bytes)).toEqual({ preferences, options: [], days: [], missed: [], records }),
  );

  it('is called cut off wherever it is cut', () => {
    for (let length = 1; length < text.length - 1; length += 37)
      expect(read(text.slice(0, length))).toEqual({ fault: 'cutOff' });
  });

  it.each([
    ['empty', ' \n'],
    ['foreign', '{"name":"set-game"}'],
    ['foreign', 'null'],
    ['foreign', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1])],
    ['malformed', text.replace(',', ';')],
    ['newer', '{"format":"set-game","version":2}'],
    ['tooLarge', text + ' '.repeat(5_000_000)],
  ])('is refused as %s', (fault, bytes) => expect(read(bytes)).toEqual({ fault }));

  it.each([undefined, null, 'plaid'])('does not take %s for the name of a color', (name) => {
    expect(changed((data) => (data.preferences.colors[0].name = name))).toEqual({
      fault: 'invalid',
      where: 'preferences.colors',
    });
  });

  it('keeps values that the first release lacks where that does not look, and passes over later ones', () => {
    const backup = { preferences: { palette: 'classic', rows: 3 }, options: [], days: [], missed: [], records: [] };
    expect(JSON.parse(writeBackup(backup)).preferences).toEqual({ rows: 3 });
    expect(read(writeBackup(backup))).toEqual(backup);
    expect(changed((data) => (data.laterPreferences = { lang: 'nl', haptics: 1 }))).toEqual({
      preferences,
      options: [],
      days: [],
      missed: [],
      records,
    });
  });

  it('leaves out keys that it does not know', () => {
    expect(changed((data) => (data.preferences.colors[0].note = data.records[0].note = 'mine'))).toEqual({
      preferences,
      options: [],
      days: [],
      missed: [],
      records,
    });
  });

  it.each([
    ['verify', false, 'overall', { count: 100, wrong: 500, medianMs: 900 }],
    ['verify', false, 'kinds.fill', { count: 5, wrong: 6, medianMs: 900 }],
    ['standard', false, 'sets', 28],
    ['standard', false, 'score', 271],
    ['standard', false, 'sightings.set-1', { chances: 1, taken: 2, expected: 0, variance: 0 }],
    ['standard', true, 'bests.time.value', -1],
    ['standard', true, 'days.0', [9, 3]],
  ])('refuses a record of %s (summed: %s) whose %s cannot be', (mode, summed, path, value) => {
    const at = records.findIndex((each) => each.mode === mode && each.summed === summed);
    const keys = path.split('.');
    const last = keys.pop();
    expect(changed((data) => (keys.reduce((part, key) => part[key], data.records[at].data)[last] = value))).toEqual({
      fault: 'invalid',
      where: `records.${at}.data.${path}`,
    });
  });

  it('names the first impossible value', () => {
    expect(changed((data) => (data.records[1].data.elapsedMs = -1))).toEqual({
      fault: 'invalid',
      where: 'records.1.data.elapsedMs',
    });
    expect(changed((data) => (data.records[1].source = 'a:b'))).toEqual({
      fault: 'invalid',
      where: 'records.1.source',
    });
    expect(changed((data) => (data.preferences.rows = 9))).toEqual({ fault: 'invalid', where: 'preferences.rows' });
    expect(
      changed((data) => (data.preferences.colors = [0, 1, 2].map(() => ({ value: 'url(x)', name: 'red' })))),
    ).toMatchObject({ fault: 'invalid' });
  });
});
