import { expect, it } from 'vitest';
import { TRANSLATIONS } from '../../components/locales/index.js';
import { asText, resultsAsCsv } from '../../components/modes/network/hosting/csv.js';
import { Words } from '../../components/services/words.js';

it.each([
  '=1+1',
  '+49 170',
  '-x',
  '@Ann',
  '007',
  '1/2',
  '1e5',
  'TRUE',
  'wahr',
  'May 5',
  'Sept-2',
  'März 3',
  '＝cmd',
  "'Ann",
  '(5)',
  '$5',
])('keeps %j as text', (name) => expect(asText(name, 'de')).toBe(`'${name}`));

it.each(['Ann', 'Otter 42', 'May', 'Marta 2', '太郎', 'Ann=1'])('leaves %j as it is', (name) =>
  expect(asText(name, 'en')).toBe(name),
);

it('writes the best first, quoted, with the separators of the region', async () => {
  const standing = { sets: 5, score: 5, wrongClaims: 0, wrongAdds: 0, left: false };
  const players = [
    { ...standing, name: 'Ann "A"; B, C', finishedMs: 61_500, wrongClaims: 2 },
    { ...standing, name: '=Bob', finishedMs: 9870 },
    { ...standing, name: 'Cy', finishedMs: null, sets: 1, score: 1, left: true, late: true },
  ];
  const words = new Words(
    () => undefined,
    () => undefined,
    () => undefined,
  );
  expect(resultsAsCsv(words, { players }, 'en-US').split('\r\n')).toEqual([
    '\ufeff"Player","Rank","Sets","Mistakes","Score","Seconds","Left early","Late"',
    `"'=Bob",1,5,0,5,9.87,0,0`,
    '"Ann ""A""; B, C",2,5,2,5,61.50,0,0',
    '"Cy",3,1,0,1,,1,1',
    '',
  ]);
  words.speak('de', (await TRANSLATIONS.de()).default);
  const bobIn = (region) => resultsAsCsv(words, { players }, region).split('\r\n')[1].slice(7);
  expect(['de-DE', 'de-CH', 'es-MX', 'nl', 'it'].map(bobIn)).toEqual([
    ';1;5;0;5;9,87;0;0',
    ';1;5;0;5;9.87;0;0',
    ',1,5,0,5,9.87,0,0',
    ';1;5;0;5;9,87;0;0',
    ';1;5;0;5;9,87;0;0',
  ]);
});
