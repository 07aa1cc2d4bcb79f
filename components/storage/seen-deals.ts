import { seededRandom } from '../../engine/random.js';
import { nameFor, type VariantName } from '../../engine/catalogue.js';
import type { Format } from './format.js';
import type { Store } from './store.js';

const KEY = 'result:deals';
const KEPT_DEALS = 1000;
const SEVERAL_GAMES = '';

/** A deal's fingerprint and the id of the one game in which it was seen. */
type Sighting = readonly [fingerprint: string, gameId: string];

const isSighting = (data: unknown): data is Sighting =>
  Array.isArray(data) && data.length === 2 && data.every((part) => typeof part === 'string');

/** Oldest first. */
const FORMAT: Format<Sighting[]> = { version: 1, is: (data) => Array.isArray(data) && data.every(isSighting) };

function fingerprintOf(deal: string): string {
  const random = seededRandom(deal);
  return [random(2 ** 30), random(2 ** 30)].map((part) => part.toString(32)).join('');
}

/** Relaxed and Standard shuffle alike, so either shows the other's deal. */
export const deckDeal = (variant: VariantName, seed: string): string => `${nameFor('standard', variant)} ${seed}`;

/** The id of the game that has shown a deal's cards, if exactly one has. */
export async function gameOfDeal(store: Store, deal: string): Promise<string | undefined> {
  const fingerprint = fingerprintOf(deal);
  return (await store.read(KEY, FORMAT))?.find(([other]) => other === fingerprint)?.[1];
}

/** Notes that a game has shown its cards. Resolves to whether another game has too, before it or while it was paused. */
export async function noteDeal(store: Store, deal: string, gameId: string): Promise<boolean> {
  const fingerprint = fingerprintOf(deal);
  const seen = (await store.read(KEY, FORMAT)) ?? [];
  const at = seen.findIndex(([other]) => other === fingerprint);
  if (at < 0) {
    await store.write(KEY, FORMAT, [...seen.slice(1 - KEPT_DEALS), [fingerprint, gameId]]);
    return false;
  }
  const [, seenIn] = seen[at]!;
  if (seenIn === gameId) return false;
  if (seenIn !== SEVERAL_GAMES) await store.write(KEY, FORMAT, seen.with(at, [fingerprint, SEVERAL_GAMES]));
  return true;
}
