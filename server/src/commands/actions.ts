import { UserError } from '../errors.js';
import { newDatabaseNote } from '../invocation.js';
import type { Options } from '../options.js';
import { openStore, type ServerStore } from '../store/store.js';

/** Takes one argument for each word that it needs, and gives the text to print. */
export type Action = (store: ServerStore, ...words: string[]) => Promise<string>;

export const NOT_RUNNING = 'No server has answered, so its tables are changed when one next runs.';

/** Runs the action that the first word names. `usage` is the error for any other words. */
export async function runAction(
  options: Options,
  actions: Readonly<Record<string, Action>>,
  [name = '', ...words]: readonly string[],
  usage: string,
): Promise<void> {
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action || words.length !== action.length - 1) throw new UserError(usage);
  const store = await openStore(options, true);
  if (store.isNew) console.error(`${newDatabaseNote(options)} Check that it is the one that your server uses.`);
  try {
    const text = await action(store, ...words);
    if (text) console.log(text);
  } finally {
    await store.backend.close();
  }
}
