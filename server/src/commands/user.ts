import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { checkedName, checkPassword } from '../credentials.js';
import { UserError } from '../errors.js';
import { newDatabaseNote } from '../invocation.js';
import type { Options } from '../options.js';
import { hashPassword } from '../secrets.js';
import { accountNamed, accountNames, addAccount, changePassword, removeAccount } from '../store/accounts.js';
import { openStore, type ServerStore } from '../store/store.js';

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

/** Each gives the text to print. */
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
    await store.run(removeAccount, name);
    return `Removed ${name}, and ended their logins.`;
  },
  async list(store: ServerStore): Promise<string> {
    return (await store.run(accountNames)).join('\n');
  },
};

export async function user(options: Options, [action = '', ...words]: readonly string[]): Promise<void> {
  if (!Object.hasOwn(ACTIONS, action) || words.length !== (action === 'list' ? 0 : 1)) {
    throw new UserError('Use: user add|passwd|remove <name>, or user list. Put a name with spaces in quotes.');
  }
  const store = await openStore(options);
  if (store.isNew) console.error(`${newDatabaseNote(options)} Check that it is the one that your server uses.`);
  try {
    const text = await ACTIONS[action as keyof typeof ACTIONS](store, words[0] ?? '');
    if (text) console.log(text);
  } finally {
    await store.backend.close();
  }
}
