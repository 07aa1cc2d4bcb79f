import type { TableId } from '../../../engine/network/protocol.js';
import { codeOf, readTableCode } from '../../../engine/network/table-code.js';
import type { Options } from '../options.js';
import { isId, newId } from '../secrets.js';
import { tablesWithCode } from '../store/queries.js';
import type { Limiter, ServerStore } from '../store/store.js';
import type { Connection } from './connection.js';
import { checkRate, Refusal } from './refusal.js';

const WINDOW_SECONDS = 600;
/** Fewer than an address gets, so that one pupil cannot lock a school out. */
const WRONG_CODES_PER_PLAYER = 10;

/** A code is short enough to be guessed, so wrong ones are counted. */
export class TableCodes {
  readonly #store: ServerStore;
  readonly #byPlayer: Limiter;
  readonly #byAddress: Limiter;

  constructor(store: ServerStore, { wrongCodes }: Options) {
    this.#store = store;
    this.#byPlayer = store.limiter({ keyPrefix: 'code', points: WRONG_CODES_PER_PLAYER, duration: WINDOW_SECONDS });
    this.#byAddress = store.limiter({ keyPrefix: 'codes', points: wrongCodes, duration: WINDOW_SECONDS });
  }

  /** An id whose code no table has. */
  async newId(): Promise<TableId> {
    const id = newId();
    return (await this.#store.run(tablesWithCode, codeOf(id))).length === 0 ? id : this.newId();
  }

  /** The table that an id or a code names. A try is counted before it is checked, so that many at once cannot slip by. */
  async resolve({ address, login }: Connection, typed: string): Promise<TableId> {
    const id = typed.trim().toLowerCase();
    const code = readTableCode(typed);
    const player = login!.player.id;
    if (isId(id)) return id;
    if (!code) throw new Refusal('no-such-table');
    checkRate('codes', await this.#byPlayer.take(player));
    checkRate('codes', await this.#byAddress.take(address));
    const [found, another] = await this.#store.run(tablesWithCode, code);
    if (!found || another) throw new Refusal('no-such-table');
    await this.#byPlayer.giveBack(player);
    await this.#byAddress.giveBack(address);
    return found;
  }
}
