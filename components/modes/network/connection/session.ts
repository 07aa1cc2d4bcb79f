import { applyChanges, applyTableChanges } from '../../../../engine/network/apply.js';
import { FEATURES, isNameWithin, lengthOf, LIMITS, PROTOCOL } from '../../../../engine/network/limits.js';
import type { Command, Done, Greeting, Hello, Lobby, Request, TableView } from '../../../../engine/network/protocol.js';
import type {
  RateLimit,
  RefusalCode,
  Refused,
  ServerMessage,
  TableChanges,
  Update,
} from '../../../../engine/network/protocol.js';
import { randomId } from '../../../common/random-id.js';
import { Socket } from './socket.js';

export type Connection = 'online' | 'offline' | 'unavailable';

/** Why something failed: a refusal, a goodbye, or `unreachable`. */
export interface Failure {
  readonly code: string;
  readonly reason?: string;
  readonly retryAfterMs?: number;
  readonly limit?: RateLimit;
}

export interface SessionListener {
  /** Changes have been applied, so updates and the lobby always come whole. */
  message(message: ServerMessage): void;
  /** `connection` has changed, or an attempt to connect has failed. */
  changed(): void;
  /** The session is over, and will not reconnect. */
  ended(failure: Failure): void;
}

interface Unanswered {
  readonly command: Command;
  /** The table that the command was meant for. It must not be repeated at another. */
  readonly table?: string;
  readonly settle: (answer: Done | Refused) => void;
}

const RETRY_MS = 1500;
const GREETING_ID = 'greeting';
const PASSING: readonly string[] = ['unavailable', 'internal', 'rate-limited'];
const LONGEST_TABLE_ID = 100;

/** Text past a limit is refused here: a frame that is too long would cost the connection, again at every retry. */
export function faultOf(request: Request): RefusalCode | undefined {
  if ('password' in request && lengthOf(request.password ?? '') > LIMITS.password) return 'bad-password';
  if ('name' in request) {
    const isTable = request.type === 'create' || (request.type === 'rename' && !request.player);
    if (!isNameWithin(request.name, isTable ? LIMITS.tableName : LIMITS.name))
      return isTable ? 'bad-table-name' : 'bad-name';
  }
  if (request.type === 'chat' && lengthOf(request.text) > LIMITS.chat) return 'bad-chat';
  if (request.type === 'join' && request.table.length > LONGEST_TABLE_ID) return 'no-such-table';
  return undefined;
}

/** One login at one server. It outlasts connections, and repeats each command under its id until it is answered. */
export class Session {
  connection: Connection = 'offline';
  hello?: Hello;
  /** Whether an attempt to connect has failed, or a connection has broken. */
  interrupted = false;

  readonly #socket: Socket;
  readonly #listener: SessionListener;
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #prefix = randomId();
  #count = 0;
  #greeting: Greeting;
  #admitted = false;
  #table?: { view: TableView; seq: number };
  #lobby?: Lobby;
  #syncing = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    readonly server: string,
    greeting: Greeting,
    listener: SessionListener,
  ) {
    this.#greeting = greeting;
    this.#listener = listener;
    this.#socket = new Socket(server, { message: (message) => this.#receive(message), dropped: () => this.#dropped() });
  }

  get token(): string | undefined {
    return this.#greeting.type === 'resume' ? this.#greeting.token : undefined;
  }

  /** Gives the server's answer. It never settles if the session ends first, or if the player has left `table`. */
  send(request: Request, table?: string): Promise<Done | Refused> {
    const command = { ...request, id: `${this.#prefix}-${++this.#count}` };
    const code = faultOf(request);
    if (code) return Promise.resolve({ type: 'refused', id: command.id, code, reason: code });
    return new Promise((settle) => {
      this.#unanswered.set(command.id, { command, table, settle });
      if (this.#admitted) this.#socket.send(command);
    });
  }

  awaits(type: Request['type']): boolean {
    return [...this.#unanswered.values()].some(({ command }) => command.type === type);
  }

  close(): void {
    this.#socket.close();
    clearTimeout(this.#retry);
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'hello':
        this.hello = message;
        this.#repeat();
        break;
      case 'welcome':
        this.#greeting = {
          type: 'resume',
          protocol: PROTOCOL,
          token: message.token,
          reconnecting: true,
          device: this.#greeting.device,
        };
        this.#admitted = true;
        if (message.table === null) this.#table = undefined;
        break;
      case 'snapshot':
        this.#table = { view: message.table, seq: message.seq };
        this.#syncing = false;
        if (this.connection === 'online') this.#repeat(true);
        break;
      case 'update':
      case 'changes':
        return this.#advance(message);
      case 'lobby':
        this.#lobby = message;
        break;
      case 'lobby-changes':
        return this.#lobby && this.#receive({ ...applyChanges(this.#lobby, message.changes), type: 'lobby' });
      case 'unseated':
        this.#table = undefined;
        break;
      case 'done':
      case 'refused':
        return message.id === GREETING_ID ? this.#greeted(message) : this.#answered(message);
      case 'bye':
        if (!message.reconnect || !this.token) this.#end(message);
        return;
    }
    this.#listener.message(message);
  }

  #advance(message: Update | TableChanges): void {
    const { seq, events } = message;
    const last = this.#table;
    if (!last || seq <= last.seq || (message.type === 'update' && message.table.id !== last.view.id)) return;
    if (seq > last.seq + 1) return this.#sync();
    const view = message.type === 'update' ? message.table : applyTableChanges(last.view, message.changes);
    this.#table = { view, seq };
    this.#listener.message({ type: 'update', seq, table: view, events });
  }

  #greeted(answer: Done | Refused): void {
    // A greeting can fail after its welcome. The player is in all the same, and only lacks the view.
    if (answer.type === 'refused' && this.#admitted) this.#sync();
    if (this.#admitted) {
      this.#repeat();
      this.#become('online');
    } else if (answer.type === 'refused') {
      if (this.token && PASSING.includes(answer.code)) this.#retryLater(answer);
      else this.#end(answer);
    }
  }

  #answered(answer: Done | Refused): void {
    const asked = this.#unanswered.get(answer.id!);
    if (!asked) return;
    if (answer.type === 'refused' && answer.code === 'unavailable') return this.#retryLater(answer);
    this.#unanswered.delete(answer.id!);
    asked.settle(answer);
    if (this.connection === 'unavailable') this.#become('online');
  }

  #retryLater({ code, retryAfterMs = RETRY_MS }: Refused): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      this.#repeat();
      if (this.#admitted && this.#unanswered.size === 0) this.#sync();
    }, retryAfterMs);
    if (code === 'unavailable') this.#become('unavailable');
  }

  /** Sends again whatever has no answer: the greeting, or else the commands. */
  #repeat(tableOnly = false): void {
    if (!this.#admitted)
      return this.#socket.send({ ...this.#greeting, view: this.#prefix, features: FEATURES, id: GREETING_ID });
    for (const [id, { command, table }] of this.#unanswered) {
      if (table && table !== this.#table?.view.id) this.#unanswered.delete(id);
      else if (table || !tableOnly) this.#socket.send(command);
    }
  }

  #sync(): void {
    if (!this.#syncing) void this.send({ type: 'sync' }).then(() => (this.#syncing = false));
    this.#syncing = true;
  }

  #dropped(): void {
    if (!this.token) return this.#end({ code: 'unreachable' });
    clearTimeout(this.#retry);
    this.#admitted = false;
    this.interrupted = true;
    this.#become('offline');
  }

  #become(connection: Connection): void {
    this.connection = connection;
    this.#listener.changed();
  }

  #end(failure: Failure): void {
    this.close();
    this.#listener.ended(failure);
  }
}
