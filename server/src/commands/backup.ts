import Sqlite from 'better-sqlite3';
import { chmod, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../errors.js';
import type { Options } from '../options.js';
import { copyDatabase } from '../store/copy.js';
import { sqlitePath } from '../store/sqlite.js';
import { openStore } from '../store/store.js';

/** One read transaction, which holds no writer up. The database is not upgraded, so this can go before an upgrade. */
function snapshotSqlite(dataDir: string, folder: string): void {
  if (!existsSync(sqlitePath(dataDir))) throw new UserError(`There is no database in ${dataDir} to back up.`);
  const source = new Sqlite(sqlitePath(dataDir), { readonly: true });
  try {
    source.prepare('vacuum into ?').run(sqlitePath(folder));
  } finally {
    source.close();
  }
}

async function snapshotPostgres(url: string, folder: string): Promise<void> {
  const source = await (await import('../store/postgres.js')).openPostgresToRead(url);
  try {
    const { backend } = await openStore({ dataDir: folder });
    await copyDatabase(source.db, backend.db).finally(() => backend.close());
  } finally {
    await source.close();
  }
}

function pathFor(target: string): string {
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder && /[\\/]$/.test(target)) throw new UserError(`There is no folder ${target}.`);
  const path = isFolder ? join(target, `set-game-${new Date().toJSON().slice(0, 19).replaceAll(':', '')}Z.db`) : target;
  if (existsSync(path)) throw new UserError(`${path} already exists. Name a new file, or a folder.`);
  if (!existsSync(dirname(path))) throw new UserError(`There is no folder ${dirname(path)}.`);
  return path;
}

/** Writes the whole database to one SQLite file, which gets its name only once it is complete and on the disk. */
export async function backup({ dataDir, databaseUrl }: Options, words: readonly string[]): Promise<void> {
  if (words.length !== 1 || !words[0]) throw new UserError('Use: backup <file or folder>');
  let folder: string | undefined;
  try {
    const path = pathFor(words[0]);
    folder = await mkdtemp(`${path}.partial-`);
    if (databaseUrl) await snapshotPostgres(databaseUrl, folder);
    else snapshotSqlite(dataDir, folder);
    // It holds password hashes and chat.
    await chmod(sqlitePath(folder), 0o600);
    const file = await open(sqlitePath(folder), 'r+');
    await file.sync().finally(() => file.close());
    await rename(sqlitePath(folder), path);
    console.log(`Backed up to ${path}`);
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`The backup failed: ${messageOf(error)}`);
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
