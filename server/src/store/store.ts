import { RateLimiterRes } from 'rate-limiter-flexible';
import { codeOf, Conflict, CorruptionError, messageOf, StoreError, UserError } from '../errors.js';
import type { Backend, Notice, Rate } from './backend.js';
import { onlyRowOf, writeChange, type Change } from './commit.js';
import { GroupCommit } from './group-commit.js';
import type { Database } from './schema.js';

const CORRUPT = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX001|XX002)/;

/** The clocks of several servers differ by less. */
const CLOCK_SLACK_MS = 5000;

export interface Location {
  readonly dataDir: string;
  readonly databaseUrl?: string | undefined;
}

export interface Limiter {
  /** Counts one try. Gives 0 if that is within the limit, or else the milliseconds until one is. */
  take(key: string): Promise<number>;
  /** The same, without counting. */
  peek(key: string): Promise<number>;
  giveBack(key: string): Promise<void>;
}

/** The database, with its failures told apart from faults of the program. */
export class ServerStore {
  readonly backend: Backend;
  /** Whether opening it made it. */
  readonly isNew: boolean;
  /** What the database said on meeting damage in its own files. Only whoever runs it can mend that. */
  corruption: string | undefined;
  /** The last commit's failure, if it failed. */
  failedWrite: { readonly message: string; readonly at: number } | undefined;

  /** How many commits this server has made. */
  commits = 0;

  readonly #groupCommit: GroupCommit;

  constructor(backend: Backend, isNew: boolean) {
    this.isNew = isNew;
    this.backend = backend;
    this.#groupCommit = new GroupCommit(backend);
  }

  /** Runs a function of this folder that takes the database. */
  async run<Args extends unknown[], Result>(
    query: (db: Database, ...args: Args) => Promise<Result>,
    ...args: Args
  ): Promise<Result> {
    try {
      return await query(this.backend.db, ...args);
    } catch (error) {
      throw error instanceof Conflict || error instanceof UserError ? error : this.#failure(error);
    }
  }

  /** Writes a change in one transaction, and only then publishes its notice. */
  async commit(change: Change, notice: Notice): Promise<void> {
    try {
      const row = onlyRowOf(change);
      // A row that its group had to pass over goes by itself, and so either waits for the lock or meets the conflict.
      const isWritten = row && (await this.#groupCommit.run({ row, notice }));
      if (!isWritten) await this.backend.transact((transaction) => writeChange(transaction, change), notice);
      this.failedWrite = undefined;
      this.commits++;
    } catch (error) {
      if (error instanceof Conflict) throw error;
      this.failedWrite = { message: messageOf(error), at: performance.now() };
      throw this.#failure(error);
    }
  }

  /** A limit that all servers of this database count together. */
  limiter(rate: Rate): Limiter {
    const limiter = this.backend.limiter(rate);
    const waitIn = (count: RateLimiterRes | null, most: number): number =>
      count && count.consumedPoints > most ? Math.max(1, count.msBeforeNext) : 0;
    const consume = (key: string): Promise<RateLimiterRes> =>
      limiter.consume(key).catch((refusal: unknown) => {
        if (refusal instanceof RateLimiterRes) return refusal;
        throw refusal;
      });
    /** A count that would last longer than any can is from before the system's clock was set back, and starts again. */
    const counted = async (
      key: string,
      read: (key: string) => Promise<RateLimiterRes | null>,
    ): Promise<RateLimiterRes | null> => {
      const count = await read(key);
      if ((count?.msBeforeNext ?? 0) <= rate.duration * 1000 + CLOCK_SLACK_MS) return count;
      await limiter.delete(key);
      return read(key);
    };
    return {
      take: (key) => this.run(async () => waitIn(await counted(key, consume), rate.points)),
      peek: (key) => this.run(async () => waitIn(await counted(key, limiter.get.bind(limiter)), rate.points - 1)),
      giveBack: async (key) => void (await this.run(() => limiter.reward(key))),
    };
  }

  #failure(error: unknown): StoreError {
    if (!CORRUPT.test(codeOf(error))) return new StoreError(messageOf(error));
    return new CorruptionError((this.corruption = messageOf(error)));
  }
}

/**
 * Opens PostgreSQL if there is a URL and SQLite otherwise, and brings the schema up to date.
 * @param noTimeouts Puts no time limit on statements.
 */
export async function openStore({ dataDir, databaseUrl }: Location, noTimeouts = false): Promise<ServerStore> {
  try {
    const { backend, isNew } = databaseUrl
      ? await (await import('./postgres.js')).openPostgres(databaseUrl, noTimeouts)
      : await (await import('./sqlite.js')).openSqlite(dataDir);
    return new ServerStore(backend, isNew);
  } catch (error) {
    if (error instanceof UserError) throw error;
    // The URL stays out of the message, since it can hold a password.
    throw new UserError(
      `Cannot open ${databaseUrl ? 'PostgreSQL' : `the database in ${dataDir}`}: ${messageOf(error)}`,
    );
  }
}
