import { once } from 'node:events';
import pg from 'pg';
import type { Listener, Notice } from './backend.js';
import { SocketGroup } from './postgres-sockets.js';

export const CHANNEL = 'set_game';
/** A payload holds under 8,000 bytes, and a code point takes at most four. */
const PART = /[^]{1,1990}/gu;
const CLOCK_SAMPLES = 8;
const ECHO_MS = 3000;

/**
 * Each part says how many follow. One transaction's notifications arrive together and in order, but PostgreSQL drops any
 * that equals an earlier one, so each also names its table.
 */
export function payloadsOf(notice: Notice): string[] {
  const parts = JSON.stringify(notice).match(PART)!;
  return parts.map((part, index) => `${parts.length - 1 - index}:${notice.tables[0]?.table ?? ''} ${part}`);
}

/** The one connection that hears notices. Reading the clock over it also shows that it is alive. */
export class NotificationClient {
  readonly #config: pg.ClientConfig;
  readonly #pool: pg.Pool;
  readonly #listener: Listener;
  readonly #sockets = new SocketGroup();
  #client: pg.Client | undefined;
  #samples: { roundTrip: number; offset: number }[] = [];
  #hasHeard = false;

  constructor(config: pg.ClientConfig, pool: pg.Pool, listener: Listener) {
    this.#config = { ...config, stream: this.#sockets.create };
    this.#pool = pool;
    this.#listener = listener;
  }

  async clockOffset(): Promise<number> {
    try {
      const client = this.#client ?? (await this.#connect());
      const sent = performance.now();
      const { rows } = await client.query<{ ms: number }>(
        'select (extract(epoch from clock_timestamp()) * 1000)::float8 as ms',
      );
      const roundTrip = performance.now() - sent;
      const sample = { roundTrip, offset: rows[0]!.ms - sent - roundTrip / 2 };
      this.#samples = [...this.#samples, sample].slice(-CLOCK_SAMPLES);
      // The quickest reading has the least room for error.
      return this.#samples.reduce((best, next) => (next.roundTrip < best.roundTrip ? next : best)).offset;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    // This says goodbye at once, and no answer is waited for.
    this.#client?.end().catch(() => undefined);
    this.#sockets.destroyAll();
    this.#client = undefined;
    this.#samples = [];
  }

  async #connect(): Promise<pg.Client> {
    const client = (this.#client = new pg.Client(this.#config));
    let text = '';
    client.on('error', () => this.#client === client && this.close());
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel !== CHANNEL) return;
      text += payload.slice(payload.indexOf(' ') + 1);
      if (!payload.startsWith('0:')) return;
      const notice = JSON.parse(text) as Notice;
      text = '';
      this.#listener.notice(notice);
    });
    await client.connect();
    if (!this.#hasHeard) await this.#checkHearing(client);
    await client.query(`listen ${CHANNEL}`);
    this.#listener.gap();
    return client;
  }

  /** A pooler in transaction mode accepts LISTEN and passes nothing on, which would leave every command unanswered. */
  async #checkHearing(client: pg.Client): Promise<void> {
    await client.query(`listen ${CHANNEL}_echo`);
    const heard = once(client, 'notification', { signal: AbortSignal.timeout(ECHO_MS) }).catch(() => undefined);
    await this.#pool.query(`notify ${CHANNEL}_echo`);
    if (!(await heard))
      throw new Error('Notifications do not arrive. A pooler such as PgBouncer must be in session mode.');
    this.#hasHeard = true;
  }
}
