import { existsSync } from 'node:fs';
import { UserError } from '../errors.js';
import type { Options } from '../options.js';
import { copyDatabase } from '../store/copy.js';
import { sqlitePath } from '../store/sqlite.js';
import { openStore } from '../store/store.js';

export async function copyToPostgres({ dataDir, databaseUrl }: Options): Promise<void> {
  if (!databaseUrl) throw new UserError('Say where to copy to, with --database-url or DATABASE_URL.');
  if (!existsSync(sqlitePath(dataDir))) throw new UserError(`There is no database in ${dataDir} to copy.`);
  const source = await openStore({ dataDir });
  try {
    // This takes a server's lock, so that no game goes on in the old database while it is copied.
    source.backend.listen({ notice: () => undefined, gap: () => undefined });
    const target = await openStore({ dataDir, databaseUrl }, true);
    const counts = await source.run(copyDatabase, target.backend.db).finally(() => target.backend.close());
    const { players, tables, games } = counts;
    console.log(`Copied to PostgreSQL. Players: ${players}, tables: ${tables}, results: ${games}.`);
  } finally {
    await source.backend.close();
  }
}
