import type { Store } from '../../storage/store.js';

const LAST_KEY = 'login:last';
const keyOf = (server: string): string => `login:server:${server}`;

const MUTES_KEPT = 200;

export interface Last {
  readonly server: string;
  readonly name: string;
}

export interface Login {
  readonly name: string;
  readonly token?: string;
  /** Player ids, oldest first. */
  readonly muted: readonly string[];
  /** The last table that an invitation led to. */
  readonly invite?: string;
}

// A schema library would take a seventh of this mode's download, for six fields.
const areTexts = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string');

const isLast = (data: unknown): data is Last => areTexts((data as Last).server, (data as Last).name);

function isLogin(data: unknown): data is Login {
  const { name, token = '', invite = '', muted } = data as Login;
  return Array.isArray(muted) && areTexts(name, token, invite, ...(muted as unknown[]));
}

/** What is remembered of each server. A token lies under the address that issued it, and is looked up by no other. */
export class Logins {
  readonly #store: Store;
  #changes: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  last(): Promise<Last | undefined> {
    return this.#store.read(LAST_KEY, isLast);
  }

  at(server: string): Promise<Login> {
    return this.#changes.then(() => this.#read(server));
  }

  admitted(server: string, name: string, token: string): void {
    void this.#store.write(LAST_KEY, { server, name });
    this.#change(server, () => ({ name, token }));
  }

  /** Leaves alone a newer token that another view has stored since. */
  forget(server: string, token: string | undefined): void {
    this.#change(server, (login) => (login.token === token ? { token: undefined } : {}));
  }

  followed(server: string, invite: string): void {
    this.#change(server, () => ({ invite }));
  }

  mute(server: string, player: string, on: boolean): void {
    this.#change(server, ({ muted }) => ({
      muted: [...muted.filter((other) => other !== player), ...(on ? [player] : [])].slice(-MUTES_KEPT),
    }));
  }

  async #read(server: string): Promise<Login> {
    return (await this.#store.read(keyOf(server), isLogin)) ?? { name: '', muted: [] };
  }

  /** One change at a time, each on what is stored by then. */
  #change(server: string, change: (login: Login) => Partial<Login>): void {
    this.#changes = this.at(server).then((login) => this.#store.write(keyOf(server), { ...login, ...change(login) }));
  }
}
