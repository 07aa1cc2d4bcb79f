import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { checkedName, checkPassword } from '../credentials.js';
import { UserError } from '../errors.js';
import type { Options } from '../options.js';
import { hashPassword } from '../secrets.js';
import { accountNamed, accountNames, addAccount, changePassword, removeAccount } from '../store/accounts.js';
import { bar, erasePlayer, findPlayer } from '../store/moderation.js';
import type { ServerStore } from '../store/store.js';
import { NOT_RUNNING, runAction } from './actions.js';

/** Asks twice without echo on a terminal, and otherwise takes the first line. An argument would show in `ps`. */
async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  const output = new Writable({ write: (_chunk, _encoding, next) => next() });
  const reader = createInterface({ input: process.stdin, output, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new UserError('No password was given. Type it at the prompt, or pipe it in.');
    return line.value;
  };
  try {
    const password = await ask('Password: ');
    checkPassword(password, true);
    if (terminal && password !== (await ask('Again: '))) throw new UserError('The two passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}

const UNITS = { minute: 60_000, hour: 3_600_000, day: 86_400_000, week: 604_800_000, year: 31_536_000_000 };

/** Such as `30m`, `12 hours` or `7d`. */
function readDuration(typed: string): number {
  const [, count, unit = '?'] = /^(\d{1,3}(?:\.\d+)?)\s*([a-z]+?)s?$/.exec(typed.trim().toLowerCase()) ?? [];
  const ms = Number(count) * (Object.entries(UNITS).find(([name]) => name.startsWith(unit))?.[1] ?? 0);
  if (ms > 0) return Math.round(ms);
  throw new UserError(`"${typed}" is no length of time. Give one such as 30m, 12h, 7d, 2w or 1y.`);
}

const ACTIONS = {
  async add(store: ServerStore, typed: string): Promise<string> {
    const name = checkedName(typed);
    await store.run(addAccount, name, await hashPassword(await readPassword()));
    return `Added ${name}.`;
  },
  async passwd(store: ServerStore, typed: string): Promise<string> {
    const { name } = await store.run(accountNamed, typed);
    await store.run(changePassword, name, await hashPassword(await readPassword()));
    return `Changed the password of ${name}, and ended their logins.`;
  },
  async remove(store: ServerStore, typed: string): Promise<string> {
    const { name } = await store.run(accountNamed, typed);
    return `Removed ${name}, and ended their logins. ${(await store.run(removeAccount, name)) ? '' : NOT_RUNNING}`.trim();
  },
  async bar(store: ServerStore, typed: string, time: string): Promise<string> {
    const until = Date.now() + readDuration(time);
    const { id, name } = await store.run(findPlayer, typed);
    await store.run(bar, id, until);
    return `Barred ${name} until ${new Date(until).toJSON()}.`;
  },
  async unbar(store: ServerStore, typed: string): Promise<string> {
    const { id, name } = await store.run(findPlayer, typed);
    await store.run(bar, id, null);
    return `${name} can connect again.`;
  },
  async erase(store: ServerStore, typed: string): Promise<string> {
    const { id, name } = await store.run(findPlayer, typed);
    return `Erased ${name}. ${(await store.run(erasePlayer, id)) ? '' : NOT_RUNNING}`.trim();
  },
  async list(store: ServerStore): Promise<string> {
    return (await store.run(accountNames)).join('\n');
  },
};

const USAGE =
  'Use: user add|passwd|remove|erase|unbar <name>, user bar <name> <time>, or user list. Put a name with spaces in quotes.';

export const user = (options: Options, words: readonly string[]): Promise<void> =>
  runAction(options, ACTIONS, words, USAGE);
