import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf, StoreError, UserError } from './errors.js';
import { program } from './invocation.js';
import { describeOptions, FLAGS, readOptions } from './options.js';
import { Refusal } from './play/refusal.js';

const HELP = `set-game-server: the play page and the network server for <set-game>

Usage: ${program()} [command] [options]

  (no command)               Run the server
  user add <name>            Make an account; the password is asked for, or piped in
  user passwd <name>         Change a password, and end that user's logins
  user remove <name>         Delete an account, and end its logins
  user list                  Print the accounts' names
  user bar <name> <time>     Keep a guest or an account out for a time, such as 12h or 7d
  user unbar <name>          Let them in again
  user erase <name>          Delete all that is stored about a guest or an account
  table list, club list      Print the tables with their codes, or only the clubs
  table show <code>          Print who is at a table or in a club, with their ids
  table close <code>         Send everyone away and delete it; a club goes with its games
  lobby on|off               Whether the lobby lists tables and people
  backup <file or folder>    Copy the database to a new SQLite file, also while the server runs
  copy-to-postgres           Copy the database in --data-dir to the empty one at --database-url
  --help, --version

Each option is a flag and an environment variable. The flag wins.
${describeOptions()}`;

function parse(): { values: Record<string, unknown>; positionals: string[] } {
  try {
    const options = { ...FLAGS, help: { type: 'boolean', short: 'h' }, version: { type: 'boolean' } } as const;
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${messageOf(error).split(/\.\s/)[0]}. See ${program()} --help.`);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = parse();
  const [command, ...rest] = positionals;
  if (values.help || command === 'help') return console.log(HELP);
  if (values.version) {
    const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
    return console.log((JSON.parse(manifest) as { version: string }).version);
  }
  const options = readOptions(values, process.env);
  if (command === undefined) return (await import('./commands/serve.js')).serve(options);
  if (command === 'user') return (await import('./commands/user.js')).user(options, rest);
  if (command === 'table' || command === 'club')
    return (await import('./commands/tables.js')).tables(options, command, rest);
  if (command === 'lobby') return (await import('./commands/tables.js')).lobby(options, rest);
  if (command === 'backup') return (await import('./commands/backup.js')).backup(options, rest);
  if (command === 'copy-to-postgres' && rest.length === 0) {
    return (await import('./commands/copy.js')).copyToPostgres(options);
  }
  throw new UserError(`Unknown command "${positionals.join(' ')}". See ${program()} --help.`);
}

main().catch((error: unknown) => {
  if (error instanceof StoreError) console.error(`The database failed: ${error.message}`);
  else console.error(error instanceof UserError || error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
});
