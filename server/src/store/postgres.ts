import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { codeOf, messageOf, UserError } from '../errors.js';
import type { Backend, TableWrite } from './backend.js';
import { isCurrent, isOutdated, migrate } from './migrations.js';
import { CHANNEL, NotificationClient, payloadsOf } from './postgres-listener.js';
import { SocketGroup } from './postgres-sockets.js';
import type { Database, Schema } from './schema.js';

const APPLICATION = 'set-game-server';
const TIMEOUT_MS = 5000;
/** PostgreSQL gives up before this end does, or a statement that waits for a lock would go on waiting unheard. */
const STATEMENT_MS = 3000;
const READ_ONLY = '25006';
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_/;

/** Whether the other end has gone silent, or has become a standby. New connections may reach its successor. */
const isFailover = (error: unknown): boolean => codeOf(error) === READ_ONLY || /read timeout/.test(messageOf(error));

/** Takes a `search_path` out of the address's `options`, to be set by a statement. */
function withoutSearchPath(address: string): [connectionString: string, searchPath?: string] {
  const url = URL.parse(address);
  const path = /^\s*(?:-c\s*|--)search_path=(\S+)\s*$/.exec(url?.searchParams.get('options') ?? '')?.[1];
  if (!path) return [address];
  url!.searchParams.delete('options');
  return [url!.href, path];
}

/** One statement, and so one round trip. It passes over locked rows, so that no table waits for another's. */
async function updateAndNotify(db: Database, writes: readonly TableWrite[]): Promise<TableWrite[]> {
  const rows = writes.map(
    ({ row: { id, revision, state, due, stamped } }, write) =>
      sql`(${sql.lit(write)}, ${id}, ${revision}::integer, ${state}, ${due}::bigint, ${stamped}::bigint)`,
  );
  const parts = writes.flatMap(({ notice }, write) =>
    payloadsOf(notice).map((part, place) => sql`(${sql.lit(write)}, ${sql.lit(place)}, ${part})`),
  );
  const { rows: notified } = await sql<{ write: number }>`
    with wanted (write, id, revision, state, due, stamped) as (values ${sql.join(rows)}),
      free as (select wanted.* from wanted join tables using (id, revision) for no key update of tables skip locked),
      written as (
        update tables set revision = free.revision + 1, state = free.state, due = free.due, stamped = free.stamped
        from free where tables.id = free.id returning write)
    select write, pg_notify(${CHANNEL}, part)
    from written join (values ${sql.join(parts)}) as parts (write, place, part) using (write)
    order by write, place`.execute(db);
  return writes.filter((_, at) => notified.some(({ write }) => write === at));
}

function connect(address: string, noTimeouts: boolean): Backend {
  const [connectionString, searchPath] = withoutSearchPath(address);
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config: pg.ClientConfig = {
    connectionString,
    types,
    application_name: APPLICATION,
    keepAlive: true,
    keepAliveInitialDelayMillis: TIMEOUT_MS,
    connectionTimeoutMillis: TIMEOUT_MS,
    ...(!noTimeouts && { query_timeout: TIMEOUT_MS }),
  };
  // These are set by statements, since PgBouncer refuses them as startup parameters. The second keeps a server that
  // freezes in mid-commit from holding its locks.
  const settings = `set statement_timeout = ${noTimeouts ? 0 : STATEMENT_MS};
    set idle_in_transaction_session_timeout = ${TIMEOUT_MS};
    ${searchPath ? `select set_config('search_path', ${pg.escapeLiteral(searchPath)}, false)` : ''}`;
  const sockets = new SocketGroup();
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does wait for it.
  const pool = new pg.Pool({ ...config, stream: sockets.create, onConnect: (client) => client.query(settings) });
  // A broken connection fails its query, which is where it is reported. Unheard, the event would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Schema>({
    dialect: new PostgresDialect({ pool }),
    log: (event) => (event.level === 'error' && isFailover(event.error) ? sockets.destroyAll() : undefined),
  });
  let notifications: NotificationClient | undefined;
  return {
    db,
    shared: true,
    // This server hears its own notices like any other's, which gives all of them one order.
    transact: (write, notice) =>
      db.transaction().execute(async (transaction) => {
        await write(transaction);
        const parts = payloadsOf(notice);
        await sql`select pg_notify(${CHANNEL}, part) from unnest(${parts}::text[]) part`.execute(transaction);
      }),
    writeTables: (writes) => updateAndNotify(db, writes),
    listen(listener) {
      notifications = new NotificationClient(config, pool, listener);
    },
    clockOffset: () =>
      notifications!.clockOffset().catch((error: unknown) => {
        sockets.destroyAll();
        throw error;
      }),
    idle: () => Promise.resolve(),
    readAhead: () => Promise.resolve(),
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
      notifications?.close();
      await db.destroy();
      sockets.destroyAll();
    },
  };
}

/** Refuses a database that cannot hold every name. Gives the schema where the tables are, or are to be made. */
async function inspect(db: Database): Promise<string> {
  const { rows } = await sql<{ encoding: string; schema: string | null }>`
    select current_setting('server_encoding') as encoding, coalesce(
      (select nspname from pg_class join pg_namespace space on space.oid = relnamespace
       where pg_class.oid = to_regclass('leases')),
      current_schema()) as schema`.execute(db);
  const { encoding, schema } = rows[0]!;
  // SQL_ASCII stores any bytes as they come.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new UserError(
      `The PostgreSQL database has the encoding ${encoding}, which cannot hold every name and chat line. ` +
        'Make one with "createdb --encoding=UTF8 --template=template0", and move any data over with pg_dump.',
    );
  }
  if (schema === null) throw new UserError("PostgreSQL's search_path names no schema that this user may use.");
  return schema;
}

/** Whether any server is running, which shows by the connection over which it reads the clock. */
async function hasServers(db: Database): Promise<boolean> {
  const { rows } = await sql`
    select from pg_stat_activity where datname = current_database() and pid != pg_backend_pid()
      and application_name = ${APPLICATION} and query like '%clock_timestamp%' and query not like '%pg_stat%'`.execute(
    db,
  );
  return rows.length > 0;
}

/**
 * Brings the schema up to date and connects.
 * @param noTimeouts Lets statements take any time, as a copy may need.
 */
export async function openPostgres(url: string, noTimeouts = false): Promise<{ backend: Backend; isNew: boolean }> {
  const migrating = connect(url, true);
  try {
    const schema = await inspect(migrating.db);
    // In this order, a server of this release that has just upgraded the database is not taken for an earlier one.
    if ((await hasServers(migrating.db)) && (await isOutdated(migrating.db, schema))) {
      throw new UserError('A server of an earlier release is using the database. Stop them all, and then upgrade.');
    }
    const { isNew } = await migrate(migrating.db, schema);
    return { backend: connect(url, noTimeouts), isNew };
  } catch (error) {
    if (!UNTRUSTED.test(codeOf(error))) throw error;
    throw new UserError(
      `PostgreSQL's TLS certificate is not trusted: ${messageOf(error)}. In the database's address, name the ` +
        'certificate to trust with sslrootcert=<file>, or use sslmode=no-verify to encrypt without checking it.',
    );
  } finally {
    await migrating.close();
  }
}

/** Connects without changing anything, and without a time limit. */
export async function openPostgresToRead(url: string): Promise<Backend> {
  const backend = connect(url, true);
  try {
    if (await isCurrent(backend.db, await inspect(backend.db))) return backend;
    throw new UserError('That PostgreSQL database is empty, or of another release. pg_dump can back it up.');
  } catch (error) {
    await backend.close();
    throw error;
  }
}
