import { RateLimiterRes } from 'rate-limiter-flexible';
import { Conflict, messageOf, StoreError, UserError } from '../errors.js';
import type { Backend, Notice, Rate } from './backend.js';
import { isOneStatement, writeChange, type Change } from './commit.js';
import { migrate } from './migrations.js';
import type { Database } from './schema.js';

export interface Location {
  readonly dataDir: string;
  readonly databaseUrl?: string | undefined;
}

export interface Limiter {
  /** Counts one try. Gives 0 if that is within the limit, or else the milliseconds until one is. */
  take(key: string): Promise<number>;
  giveBack(key: string): Promise<void>;
}

/** The database, with its failures told apart from faults of the program. */
export class ServerStore {
  readonly backend: Backend;
  /** The last commit's failure, if it failed. */
  failedWrite: { readonly message: string; readonly at: number } | undefined;

  /** How many commits this server has made. */
  commits = 0;

  constructor(backend: Backend) {
    this.backend = backend;
  }

  /** Runs a function of this folder that takes the database. */
  async run<Args extends unknown[], Result>(
    query: (db: Database, ...args: Args) => Promise<Result>,
    ...args: Args
  ): Promise<Result> {
    try {
      return await query(this.backend.db, ...args);
    } catch (error) {
      throw error instanceof Conflict || error instanceof UserError ? error : new StoreError(messageOf(error));
    }
  }

  /** Writes a change in one transaction, and only then publishes its notice. */
  async commit(change: Change, notice: Notice): Promise<void> {
    try {
      await this.backend.transact((transaction) => writeChange(transaction, change), notice, isOneStatement(change));
      this.failedWrite = undefined;
      this.commits++;
    } catch (error) {
      if (error instanceof Conflict) throw error;
      this.failedWrite = { message: messageOf(error), at: performance.now() };
      throw new StoreError(this.failedWrite.message);
    }
  }

  /** A limit that all servers of this database count together. */
  limiter(rate: Rate): Limiter {
    const limiter = this.backend.limiter(rate);
    const waitFor = (refusal: unknown): number => {
      if (refusal instanceof RateLimiterRes) return Math.max(1, refusal.msBeforeNext);
      throw refusal;
    };
    return {
      take: (key) => this.run(() => limiter.consume(key).then(() => 0, waitFor)),
      giveBack: async (key) => void (await this.run(() => limiter.reward(key))),
    };
  }
}

/**
 * Opens PostgreSQL if there is a URL and SQLite otherwise, and brings the schema up to date.
 * @param patient Puts no time limit on statements.
 */
export async function openStore({ dataDir, databaseUrl }: Location, patient = false): Promise<ServerStore> {
  let backend: Backend | undefined;
  try {
    if (databaseUrl) {
      const { openPostgres } = await import('./postgres.js');
      const migrating = openPostgres(databaseUrl, true);
      await migrate(migrating.db).finally(() => migrating.close());
      backend = openPostgres(databaseUrl, patient);
    } else {
      backend = (await import('./sqlite.js')).openSqlite(dataDir);
      await migrate(backend.db);
    }
    return new ServerStore(backend);
  } catch (error) {
    await backend?.close();
    if (error instanceof UserError) throw error;
    // The URL stays out of the message, since it can hold a password.
    throw new UserError(
      `Cannot open ${databaseUrl ? 'PostgreSQL' : `the database in ${dataDir}`}: ${messageOf(error)}`,
    );
  }
}
