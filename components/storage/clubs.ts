import type { Membership } from '../../engine/network/club-protocol.js';
import type { Format } from './format.js';
import type { Store } from './store.js';

const PREFIX = 'login:clubs:';

/** What one server last said of the player's clubs. There is no record while the player is in none. */
export interface KnownClubs {
  readonly clubs: readonly Membership[];
  /** The day that each club's `solved` is about. */
  readonly date: string;
  /** The dates of the Daily times that the server has had. */
  readonly sent: readonly string[];
}

const FORMAT: Format<KnownClubs> = {
  version: 1,
  is: (data): data is KnownClubs =>
    Array.isArray((data as KnownClubs).sent) &&
    (data as KnownClubs).clubs.every(({ id, name }) => typeof id === 'string' && typeof name === 'string'),
};

export const serversWithClubs = async (store: Store): Promise<string[]> =>
  (await store.keys(PREFIX)).filter((key) => !key.includes('#')).map((key) => key.slice(PREFIX.length));

export const readClubs = (store: Store, server: string): Promise<KnownClubs | undefined> =>
  store.read(PREFIX + server, FORMAT);

export const writeClubs = (store: Store, server: string, known?: KnownClubs): Promise<unknown> =>
  known?.clubs.length ? store.write(PREFIX + server, FORMAT, known) : store.remove(PREFIX + server);
