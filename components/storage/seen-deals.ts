import * as v from 'valibot';
import { seededRandom } from '../../engine/random.js';
import type { Format } from './format.js';
import type { Store } from './store.js';

const KEY = 'result:deals';
const KEPT_DEALS = 1000;

/** Each deal's fingerprint and the id of the game in which it was first seen, oldest first. */
const Schema = v.array(v.tuple([v.string(), v.string()]));
const FORMAT: Format<v.InferOutput<typeof Schema>> = { version: 1, is: (data) => v.is(Schema, data) };

function fingerprintOf(deal: string): string {
  const random = seededRandom(deal);
  return [random(2 ** 30), random(2 ** 30)].map((part) => part.toString(32)).join('');
}

/** Notes that a game has shown its cards. Resolves to whether another game had shown the same ones before. */
export async function noteDeal(store: Store, deal: string, gameId: string): Promise<boolean> {
  const fingerprint = fingerprintOf(deal);
  const seen = (await store.read(KEY, FORMAT)) ?? [];
  const first = seen.find(([other]) => other === fingerprint);
  if (!first) await store.write(KEY, FORMAT, [...seen.slice(1 - KEPT_DEALS), [fingerprint, gameId]]);
  return !!first && first[1] !== gameId;
}
