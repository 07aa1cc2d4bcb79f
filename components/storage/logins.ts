import { writeClubs } from './clubs.js';
import type { Format } from './format.js';
import type { Store } from './store.js';

const LAST_KEY = 'login:last';
const keyOf = (server: string): string => `login:server:${server}`;

const MUTES_KEPT = 400;

export interface LastLogin {
  readonly server: string;
  readonly name: string;
}

export interface Login {
  readonly name: string;
  readonly token?: string;
  /** The token of a login that ended while the server was out of reach, for the next login to pass on. */
  readonly loggedOff?: string;
  /** Players' ids and, after `name:`, their names. Oldest first. */
  readonly muted: readonly string[];
  /** The last table that an invitation led to. */
  readonly invite?: string;
  /** What this server, and no other, knows the browser by. */
  readonly device?: string;
}

const isText = (value: unknown): boolean => typeof value === 'string';

const LAST: Format<LastLogin> = {
  version: 1,
  is: (data): data is LastLogin => isText((data as LastLogin).server) && isText((data as LastLogin).name),
};

const LOGIN: Format<Login> = {
  version: 1,
  is(data): data is Login {
    const { name, token = '', invite = '', loggedOff = '', device = '', muted } = data as Login;
    return [name, token, invite, loggedOff, device].every(isText) && Array.isArray(muted) && muted.every(isText);
  },
};

/** What is remembered of each server. A token lies under the address that issued it, and is looked up by no other. */
export class Logins {
  readonly #store: Store;
  #changes: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  last(): Promise<LastLogin | undefined> {
    return this.#store.read(LAST_KEY, LAST);
  }

  at(server: string): Promise<Login> {
    return this.#changes.then(() => this.#read(server));
  }

  admitted(server: string, name: string, token: string): void {
    void this.#store.write(LAST_KEY, LAST, { server, name });
    this.#change(server, () => ({ name, token, loggedOff: undefined }));
  }

  /** Leaves alone a newer token that another view has stored since. */
  forget(server: string, token: string | undefined, serverKnows = true): void {
    const loggedOff = serverKnows ? undefined : token;
    this.#change(server, (login) => (login.token === token ? { token: undefined, loggedOff } : {}));
  }

  nameDevice(server: string, device: string): void {
    this.#change(server, () => ({ device }));
  }

  followed(server: string, invite: string): void {
    this.#change(server, () => ({ invite }));
  }

  mute(server: string, marks: readonly string[], on: boolean): void {
    this.#change(server, ({ muted }) => ({
      muted: [...muted.filter((other) => !marks.includes(other)), ...(on ? marks : [])].slice(-MUTES_KEPT),
    }));
  }

  async #read(server: string): Promise<Login> {
    return (await this.#store.read(keyOf(server), LOGIN)) ?? { name: '', muted: [] };
  }

  /** One change at a time, each on what is stored by then. */
  #change(server: string, change: (login: Login) => Partial<Login>): void {
    this.#changes = this.at(server).then(async (login) => {
      const next = { ...login, ...change(login) };
      // Clubs belong to the player whom the token stands for.
      if (next.token !== login.token) await writeClubs(this.#store, server);
      return this.#store.write(keyOf(server), LOGIN, next);
    });
  }
}
