import { isClass, runningGame, type Table } from '../../../engine/network/state.js';
import { codeOf } from '../../../engine/network/table-code.js';
import type { Options } from '../options.js';
import { allTables, findTable, setLobby } from '../store/moderation.js';
import { giveOrders } from '../store/orders.js';
import type { ServerStore } from '../store/store.js';
import { NOT_RUNNING, runAction } from './actions.js';

/** Its columns have tabs between them, which no name holds. */
function lineOf(table: Table): string {
  const { id, club, options, seats } = table;
  const kind = club ? (isClass(table) ? 'class' : 'club') : options.listed ? 'public' : 'invite-only';
  const people = [`${seats.length} seated`, club && `${club.members.length} members`, runningGame(table) && 'playing'];
  return [codeOf(club?.invite ?? id), kind, people.filter(Boolean).join(', '), options.name].join('\t');
}

/** `club` is `table` for the tables that last. */
export function tables(options: Options, command: 'table' | 'club', words: readonly string[]): Promise<void> {
  const actions = {
    async list(store: ServerStore): Promise<string> {
      const all = await store.run(allTables);
      return all
        .filter(({ club }) => club ?? command === 'table')
        .map(lineOf)
        .join('\n');
    },
    async show(store: ServerStore, code: string): Promise<string> {
      const table = await store.run(findTable, code);
      const people = (table.club?.members ?? table.seats).map(({ id, name }) => [
        id,
        id === table.host ? 'host' : '',
        name,
      ]);
      return [lineOf(table), ...people.map((columns) => columns.join('\t'))].join('\n');
    },
    async close(store: ServerStore, code: string): Promise<string> {
      const { id, options } = await store.run(findTable, code);
      const isDone = await store.run(giveOrders, [{ type: 'close', table: id }]);
      return isDone ? `Closed ${options.name}.` : NOT_RUNNING;
    },
  };
  return runAction(options, actions, words, `Use: ${command} list, or ${command} show|close <code>.`);
}

export function lobby(options: Options, words: readonly string[]): Promise<void> {
  const turn =
    (isOpen: boolean) =>
    async (store: ServerStore): Promise<string> => {
      await store.run(setLobby, isOpen);
      await store.run(giveOrders, [{ type: 'lobby' }]);
      return isOpen ? 'The lobby lists tables and people.' : 'The lobby is off. Only links and codes lead to tables.';
    };
  return runAction(options, { on: turn(true), off: turn(false) }, words, 'Use: lobby on|off');
}
