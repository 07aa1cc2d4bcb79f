import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Backend, Listener, Notice } from './backend.js';
import type { Schema } from './schema.js';

const CHANNEL = 'set_game';
const TIMEOUT_MS = 5000;
/** PostgreSQL gives up before this end does, or a statement that waits for a lock would go on waiting unheard. */
const STATEMENT_MS = 3000;
/** A payload holds under 8,000 bytes, and a code point takes at most four. */
const PART = /[^]{1,1990}/gu;
const CLOCK_SAMPLES = 8;

/** Each part says how many follow. One transaction's notifications arrive together and in order. */
function split(notice: Notice): string[] {
  const parts = JSON.stringify(notice).match(PART)!;
  return parts.map((part, index) => `${parts.length - 1 - index} ${part}`);
}

/** The one connection that hears notices. Reading the clock over it also shows that it is alive. */
class Line {
  readonly #config: pg.ClientConfig;
  readonly #listener: Listener;
  #client: pg.Client | undefined;
  #samples: { roundTrip: number; offset: number }[] = [];

  constructor(config: pg.ClientConfig, listener: Listener) {
    this.#config = config;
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

  async #connect(): Promise<pg.Client> {
    const client = (this.#client = new pg.Client(this.#config));
    let text = '';
    client.on('error', () => this.#client === client && this.close());
    client.on('notification', ({ payload = '' }) => {
      text += payload.slice(payload.indexOf(' ') + 1);
      if (!payload.startsWith('0 ')) return;
      const notice = JSON.parse(text) as Notice;
      text = '';
      this.#listener.notice(notice);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    this.#listener.gap();
    return client;
  }

  close(): void {
    this.#client?.end().catch(() => undefined);
    this.#client = undefined;
    this.#samples = [];
  }
}

/** @param patient Lets statements take any time, as a migration or a copy may need. */
export function openPostgres(connectionString: string, patient = false): Backend {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config: pg.ClientConfig = {
    connectionString,
    types,
    application_name: 'set-game-server',
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    ...(!patient && { query_timeout: TIMEOUT_MS, statement_timeout: STATEMENT_MS }),
    // A server that freezes in mid-commit must not keep its tables locked.
    idle_in_transaction_session_timeout: TIMEOUT_MS,
  };
  const pool = new pg.Pool(config);
  // A broken connection fails its query, which is where it is reported. Unheard, the event would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  let line: Line | undefined;
  return {
    db,
    shared: true,
    // This server hears its own notices like any other's, which gives all of them one order.
    transact: (write, notice) =>
      db.transaction().execute(async (transaction) => {
        await write(transaction);
        await sql`select pg_notify(${CHANNEL}, part) from unnest(${split(notice)}::text[]) part`.execute(transaction);
      }),
    listen(listener) {
      line = new Line(config, listener);
    },
    clockOffset: () => line!.clockOffset(),
    limiter: (rate) =>
      new RateLimiterPostgres({
        ...rate,
        storeClient: pool,
        storeType: 'pool',
        tableName: 'rate_limits',
        tableCreated: true,
        clearExpiredByTimeout: false,
      }),
    async close() {
      line?.close();
      await db.destroy();
    },
  };
}
