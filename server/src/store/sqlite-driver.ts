import type Sqlite from 'better-sqlite3';
import { CompiledQuery, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors.js';

const LOCK_PATIENCE_MS = 1000;
const LOCK_POLL_MS = 10;

const BEGIN = CompiledQuery.raw('begin immediate');
const COMMIT = CompiledQuery.raw('commit');

/**
 * Kysely's own driver prepares each statement anew, wakes every waiter for each turn (quadratic in a mass reconnect)
 * and stops the event loop while another process holds the lock. This one does none of the three.
 */
class QueuedDriver implements Driver, DatabaseConnection {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #turn: Promise<void> = Promise.resolve();
  #release: (() => void) | undefined;
  #lockedSince: number | undefined;

  constructor(sqlite: Sqlite.Database) {
    this.#sqlite = sqlite;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const previous = this.#turn;
    let release!: () => void;
    this.#turn = new Promise((resolve) => (release = resolve));
    await previous;
    this.#release = release;
    return this;
  }

  releaseConnection(): Promise<void> {
    return Promise.resolve(this.#release?.());
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(BEGIN);
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(COMMIT);
  }

  rollbackTransaction(): Promise<void> {
    // SQLite has already rolled back after some errors, a full disk among them.
    if (this.#sqlite.inTransaction) this.#sqlite.exec('rollback');
    return Promise.resolve();
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    for (;;) {
      try {
        return this.#run(query);
      } catch (error) {
        if (!codeOf(error).startsWith('SQLITE_BUSY')) throw error;
        // The patience is shared, so a long lock costs the whole queue one wait and not one each.
        this.#lockedSince ??= performance.now();
        if (performance.now() - this.#lockedSince > LOCK_PATIENCE_MS) throw error;
        await sleep(LOCK_POLL_MS);
      }
    }
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)));
    if (statement.reader) return { rows: statement.all(parameters) as Row[] };
    const { changes } = statement.run(parameters);
    this.#lockedSince = undefined;
    return { rows: [], numAffectedRows: BigInt(changes) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  async destroy(): Promise<void> {
    await this.#turn;
    this.#sqlite.close();
  }
}

/** SQLite does roll back changes of schema, so a migration that is cut short leaves nothing behind. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(sqlite: Sqlite.Database): Dialect {
  return {
    createDriver: () => new QueuedDriver(sqlite),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
