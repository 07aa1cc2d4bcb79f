import { relative, resolve } from 'node:path';
import { OPTIONS, type Options } from './options.js';

const quoted = (word: string): string => (/^[\w./:@-]+$/.test(word) ? word : `"${word.replace(/["$`]/g, '\\$&')}"`);

/** What to type, in the present folder, to run this program. In a clone, `set-game-server` is on no PATH. */
export function program(): string {
  const script = resolve(process.argv[1]!);
  const near = relative('.', script);
  return `node ${quoted(near.startsWith('..') ? script : near)}`;
}

/** What to type to run a command on this same database. */
export function commandLine(words: string, { dataDir, databaseUrl }: Options): string {
  // A database's address can hold a password.
  if (databaseUrl) return `${program()} ${words}, with the same DATABASE_URL`;
  return `${program()} ${words}${dataDir === OPTIONS.dataDir.initial ? '' : ` --data-dir ${quoted(dataDir)}`}`;
}

/** For a database that opening has made, since its place may have been mistyped. */
export function newDatabaseNote({ dataDir, databaseUrl }: Options): string {
  const place = databaseUrl ? 'at that DATABASE_URL' : `in ${resolve(dataDir)}`;
  return `There was no database ${place}, so this is a new one.`;
}
