import { nameKey } from '../../../engine/network/limits.js';
import { isInvited } from '../../../engine/network/members.js';
import type { TableId } from '../../../engine/network/protocol.js';
import { memberOf, type Table } from '../../../engine/network/state.js';
import { codeOf, idsWith, readTableCode } from '../../../engine/network/table-code.js';
import type { Options } from '../options.js';
import { digest, isId, newId } from '../secrets.js';
import { tablesWith } from '../store/queries.js';
import type { Limiter, ServerStore } from '../store/store.js';
import type { Connection } from './connection.js';
import { KeyedQueue } from './keyed-queue.js';
import { checkRate, Refusal } from './refusal.js';
import type { Tables } from './tables.js';

const WINDOW_SECONDS = 600;
/** Fewer than an address gets, so that one pupil cannot use up a school's. */
const WRONG_CODES_PER_PERSON = 10;

/** Where an invitation leads, and the id that it stands for. */
export interface Destination {
  readonly table: Table;
  readonly invite: TableId;
}

/** A code is short enough to be guessed, so wrong ones are counted. */
export class TableCodes {
  readonly #store: ServerStore;
  readonly #tables: Tables;
  readonly #byPerson: Limiter;
  readonly #byAddress: Limiter;
  readonly #queue = new KeyedQueue();

  constructor(store: ServerStore, tables: Tables, { wrongCodes }: Options) {
    this.#store = store;
    this.#tables = tables;
    this.#byPerson = store.limiter({ keyPrefix: 'code', points: WRONG_CODES_PER_PERSON, duration: WINDOW_SECONDS });
    this.#byAddress = store.limiter({ keyPrefix: 'codes', points: wrongCodes, duration: WINDOW_SECONDS });
  }

  /** An id whose code no table has. */
  async newId(): Promise<TableId> {
    const id = newId();
    return (await this.#store.run(tablesWith, idsWith(codeOf(id)))).length === 0 ? id : this.newId();
  }

  /** For an id or a code. One address's codes are checked in turn, so that many at once cannot slip past the limit. */
  async resolve(connection: Connection, typed: string): Promise<Destination> {
    const id = typed.trim().toLowerCase();
    const code = readTableCode(typed);
    const found = isId(id)
      ? await this.#find(connection, [id, id])
      : code && (await this.#queue.run([connection.address], () => this.#guess(connection, code)));
    if (!found) throw new Refusal('no-such-table');
    return found;
  }

  async #find({ login }: Connection, ids: readonly [TableId, TableId]): Promise<Destination | undefined> {
    const [found, another] = await this.#store.run(tablesWith, ids);
    const table = found && !another && (await this.#tables.read(found.id));
    return table && isInvited(table, login!.player.id, found.invite) ? { table, invite: found.invite } : undefined;
  }

  /**
   * A person is a browser, or else a name, and so stays the same after Log off. Once a whole address has had its tries,
   * its codes still lead to the tables that its people sit at or belong to, which are too few to be guessed.
   */
  async #guess(connection: Connection, code: string): Promise<Destination | undefined> {
    const { address, device, login } = connection;
    const person = digest(`${address} ${device || nameKey(login!.player.name)}`);
    checkRate('codes', await this.#byPerson.peek(person));
    const found = await this.#find(connection, idsWith(code));
    const isOwn = ({ table }: Destination): boolean =>
      !!memberOf(table, login!.player.id) || table.seats.some(({ network }) => network === connection.network);
    if (found && isOwn(found)) return found;
    checkRate('codes', await this.#byAddress.peek(address));
    if (!found) await Promise.all([this.#byPerson.take(person), this.#byAddress.take(address)]);
    return found;
  }
}
