import Sqlite from 'better-sqlite3';
import { Kysely } from 'kysely';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { UserError } from '../errors.js';
import type { Backend, Listener } from './backend.js';
import type { Schema } from './schema.js';
import { sqliteDialect } from './sqlite-driver.js';

export function sqlitePath(dataDir: string): string {
  return join(dataDir, 'set-game.db');
}

/** Two servers on one file would not hear each other. The system drops this lock however the process ends. */
function lockFolder(dataDir: string): Sqlite.Database {
  const lock = new Sqlite(join(dataDir, 'server.lock'), { timeout: 1000 });
  try {
    lock.pragma('journal_mode = memory');
    return lock.exec('begin exclusive');
  } catch {
    lock.close();
    throw new UserError(`Another server is using ${dataDir}. Stop it, or give this one its own --data-dir.`);
  }
}

export function openSqlite(dataDir: string): Backend {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(sqlitePath(dataDir));
  sqlite.pragma('journal_mode = wal');
  // A commit survives the death of the process. A power cut can lose the last ones, but never damages the file.
  sqlite.pragma('synchronous = normal');
  sqlite.pragma('foreign_keys = on');
  sqlite.pragma('busy_timeout = 0');
  const db = new Kysely<Schema>({ dialect: sqliteDialect(sqlite) });
  let listener: Listener | undefined;
  let lock: Sqlite.Database | undefined;
  return {
    db,
    shared: false,
    async transact(write, notice, oneStatement) {
      await (oneStatement ? write(db) : db.transaction().execute(write));
      listener?.notice(notice);
    },
    listen(next) {
      lock = lockFolder(dataDir);
      listener = next;
    },
    clockOffset: () => Promise.resolve(performance.timeOrigin),
    limiter: (rate) => new RateLimiterMemory(rate),
    async close() {
      await db.destroy();
      lock?.close();
    },
  };
}
