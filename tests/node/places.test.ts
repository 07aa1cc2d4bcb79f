import { expect, it } from 'vitest';
import { placeOf } from '../../components/board/fit.js';
import { codeOf, keyOf } from '../../components/board/places.js';
import { stepFrom } from '../../components/board/steps.js';
import { arrange } from '../../components/board/free-grid.js';

const upTo = (count) => Array.from({ length: count }, (_, at) => at);
const GRIDS = [3, 4, 5].flatMap((rows) => [3, 4, 5].map((columns) => [rows * columns, { rows, columns }]));

/** Each number of cards with its arrangement: wide and tall, with and without Chain's last set. */
const boards = (most) =>
  [true, false].flatMap((wide) =>
    [...upTo(most).map((at) => [at + 1, arrange(at + 1, wide)]), ...GRIDS].flatMap(([count, arrangement]) =>
      [0, 3].map((apart) => [upTo(count + apart), { ...arrangement, apart, aside: wide }]),
    ),
  );

it('each of up to 27 cards has a key of its own, and none is the key that pauses', () => {
  for (const [places, arrangement] of boards(27)) {
    const codes = places.map((place) => codeOf(keyOf(place, arrangement)));
    expect(new Set([...codes, 'KeyP']).size, JSON.stringify(arrangement)).toBe(places.length + 1);
  }
});

it('any number of cards has a place each, and the arrow keys reach them all', () => {
  for (const [places, arrangement] of boards(45)) {
    const spots = places.map((place) => placeOf(place, arrangement));
    expect(new Set(spots.map(String)).size).toBe(places.length);
    const lying = spots.slice(arrangement.apart);
    expect(lying.every(([row, column]) => row < arrangement.rows && column < arrangement.columns)).toBe(true);
    const reached = new Set([0]);
    for (const from of reached) {
      for (const step of ['up', 'down', 'left', 'right']) reached.add(stepFrom(from, step, places, arrangement));
    }
    expect(reached.size, JSON.stringify(arrangement)).toBe(places.length);
  }
});
