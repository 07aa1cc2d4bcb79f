import Sqlite from 'better-sqlite3';
import { Kysely, sql } from 'kysely';
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { codeOf, messageOf, UserError } from '../errors.js';
import type { Backend, Listener, TableWrite } from './backend.js';
import { updateTable } from './commit.js';
import { isOutdated, migrate } from './migrations.js';
import type { Database, Schema } from './schema.js';
import { Checkpoints, FALLBACK_PAGES } from './sqlite-checkpoints.js';
import { sqliteDialect } from './sqlite-driver.js';
import { SqliteThread } from './sqlite-thread.js';

export function sqlitePath(dataDir: string): string {
  return join(dataDir, 'set-game.db');
}

/** SQLite opens a file that it may not write as read-only, without a word, and such a lock file locks nothing. */
function checkWritable(paths: readonly string[]): void {
  for (const path of paths.filter((each) => existsSync(each))) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch (error) {
      throw new UserError(
        `Cannot write to ${path} (${codeOf(error)}), which belongs to user ${statSync(path).uid}. ` +
          'Run this as the owner of the data folder, or give the folder and its files to this user.',
      );
    }
  }
}

/** Two servers on one file would not hear each other. The system drops this lock however the process ends. */
function lockFolder(dataDir: string): Sqlite.Database {
  const path = join(dataDir, 'server.lock');
  checkWritable([path]);
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(path, { timeout: 1000 });
    lock.pragma('journal_mode = memory');
    return lock.exec('begin exclusive');
  } catch (error) {
    lock?.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw new UserError(`Cannot lock ${path}: ${messageOf(error)}`);
    throw new UserError(`Another server is using ${dataDir}. Stop it, or give this one its own --data-dir.`);
  }
}

async function updateEach(db: Database, writes: readonly TableWrite[]): Promise<TableWrite[]> {
  const written: TableWrite[] = [];
  for (const write of writes) if ((await updateTable(db, write.row)).numAffectedRows) written.push(write);
  return written;
}

function connect(dataDir: string): Backend {
  const path = sqlitePath(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  checkWritable([dataDir, path, `${path}-wal`, `${path}-shm`]);
  const sqlite = new Sqlite(path);
  sqlite.pragma('journal_mode = wal');
  // A commit survives the death of the process. A power cut can lose the last ones, but never damages the file.
  sqlite.pragma('synchronous = normal');
  sqlite.pragma('foreign_keys = on');
  sqlite.pragma('busy_timeout = 0');
  const db = new Kysely<Schema>({ dialect: sqliteDialect(sqlite) });
  let thread: SqliteThread | undefined;
  let checkpoints: Checkpoints | undefined;
  let listener: Listener | undefined;
  let lock: Sqlite.Database | undefined;
  return {
    db,
    shared: false,
    async transact(write, notice) {
      await db.transaction().execute(write);
      listener?.notice(notice);
    },
    async writeTables(writes) {
      const writeAll = (within: Database): Promise<TableWrite[]> => updateEach(within, writes);
      // One statement is a transaction by itself.
      const written = await (writes.length === 1 ? writeAll(db) : db.transaction().execute(writeAll));
      for (const { notice } of written) listener?.notice(notice);
      return written;
    },
    listen(next) {
      lock = lockFolder(dataDir);
      listener = next;
      sqlite.pragma(`wal_autocheckpoint = ${FALLBACK_PAGES}`);
      thread = new SqliteThread(path);
      checkpoints = new Checkpoints(db, thread, path);
    },
    clockOffset: () => Promise.resolve(performance.timeOrigin),
    // This writes nothing, but fails if another process keeps the database locked.
    idle: () => db.transaction().execute(() => Promise.resolve()),
    async readAhead(rows) {
      const query = rows.compile(db);
      // Play waits for the last pass of a checkpoint, which must not queue behind this.
      while (checkpoints?.running) await checkpoints.running;
      await thread?.get(query.sql, query.parameters);
    },
    limiter: (rate) => new RateLimiterMemory(rate),
    async close() {
      await (checkpoints ? checkpoints.close() : db.destroy());
      lock?.close();
    },
  };
}

/** Opens the database in a folder, or makes it, and brings the schema up to date. */
export async function openSqlite(dataDir: string): Promise<{ backend: Backend; isNew: boolean }> {
  const backend = connect(dataDir);
  let lock: Sqlite.Database | undefined;
  try {
    // A server of an earlier release must not have the schema changed under it.
    if (await isOutdated(backend.db)) lock = lockFolder(dataDir);
    const { isNew } = await migrate(backend.db);
    // This only gives back the room that an upgrade has freed, so a disk too full for it is no reason to stop.
    if (lock) await sql`vacuum`.execute(backend.db).catch(() => undefined);
    return { backend, isNew };
  } catch (error) {
    await backend.close();
    throw error;
  } finally {
    lock?.close();
  }
}
