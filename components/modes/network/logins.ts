import * as v from 'valibot';
import type { Store } from '../../storage/store.js';

const LAST_KEY = 'login:last';
const keyOf = (server: string): string => `login:server:${server}`;

const MUTES_KEPT = 200;

const Last = v.object({ server: v.string(), name: v.string() });
const Login = v.object({
  name: v.string(),
  token: v.optional(v.string()),
  /** Player ids, oldest first. */
  muted: v.array(v.string()),
  /** The last table that an invitation led to. */
  invite: v.optional(v.string()),
});
export type Last = v.InferOutput<typeof Last>;
export type Login = v.InferOutput<typeof Login>;

/** What is remembered of each server. A token lies under the address that issued it, and is looked up by no other. */
export class Logins {
  readonly #store: Store;
  #changes: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  last(): Promise<Last | undefined> {
    return this.#store.read(LAST_KEY, (data) => v.is(Last, data));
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
    return (await this.#store.read(keyOf(server), (data) => v.is(Login, data))) ?? { name: '', muted: [] };
  }

  /** One change at a time, each on what is stored by then. */
  #change(server: string, change: (login: Login) => Partial<Login>): void {
    this.#changes = this.at(server).then((login) => this.#store.write(keyOf(server), { ...login, ...change(login) }));
  }
}
