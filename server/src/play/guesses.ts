import type { Options } from '../options.js';
import { digest } from '../secrets.js';
import type { PlayerRow } from '../store/schema.js';
import type { Limiter, ServerStore } from '../store/store.js';
import type { Connection } from './connection.js';
import { checkRate } from './refusal.js';

const WINDOW_SECONDS = 600;
/** An address gets the guesses of this many browsers, and all addresses together those of twice as many. */
const BROWSERS_PER_ADDRESS = 5;
const DEVICES_KEPT = 5;

const markOf = ({ device }: Connection): string => digest(device).slice(0, 16);

/** The row, with this browser among those that have given the player's password. */
export function withDevice(row: PlayerRow, connection: Connection): PlayerRow {
  if (!connection.device || !row.password_hash) return row;
  const marks = new Set([markOf(connection), ...(row.devices?.split(' ') ?? [])]);
  return { ...row, devices: [...marks].slice(0, DEVICES_KEPT).join(' ') };
}

/**
 * Counts wrong passwords for a name: by browser, by address and in all. One browser cannot reach the two wider limits,
 * and a browser that has given the right password before is not held to them.
 */
export class Guesses {
  readonly #byBrowser: Limiter;
  readonly #byAddress: Limiter;
  readonly #inAll: Limiter;

  constructor(store: ServerStore, { wrongPasswords }: Options) {
    const limiter = (keyPrefix: string, browsers: number): Limiter =>
      store.limiter({ keyPrefix, points: wrongPasswords * browsers, duration: WINDOW_SECONDS });
    this.#byBrowser = limiter('guess', 1);
    this.#byAddress = limiter('guesses', BROWSERS_PER_ADDRESS);
    this.#inAll = limiter('name', 2 * BROWSERS_PER_ADDRESS);
  }

  /** A guess is counted before it is checked, so that many at once cannot slip past the limit. */
  async check(
    connection: Connection,
    target: string,
    holder: PlayerRow | undefined,
    isRight: () => Promise<boolean>,
  ): Promise<boolean> {
    const { address, device } = connection;
    const key = digest(target);
    const counts: [Limiter, string][] = [[this.#byBrowser, `${key} ${address} ${device}`]];
    if (!holder?.devices?.includes(markOf(connection)))
      counts.push([this.#byAddress, `${key} ${address}`], [this.#inAll, key]);
    for (const [limiter, name] of counts) checkRate('passwords', await limiter.take(name));
    if (!(await isRight())) return false;
    for (const [limiter, name] of counts) await limiter.giveBack(name);
    return true;
  }
}
