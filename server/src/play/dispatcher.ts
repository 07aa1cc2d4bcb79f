import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import type { Command } from '../../../engine/network/protocol.js';
import { parseCommand } from '../../../engine/network/schema.js';
import { StoreError } from '../errors.js';
import { ThrottledLog } from '../log.js';
import type { Metrics } from '../metrics.js';
import type { Options } from '../options.js';
import type { Notice } from '../store/backend.js';
import type { ServerStore } from '../store/store.js';
import { Calendar } from './calendar.js';
import { POLL_MS, PlayClock } from './clock.js';
import { Clubs } from './clubs.js';
import { execute, reportRoundTrip, type Services } from './commands.js';
import { splitId, type Connection } from './connection.js';
import { warnOfLimit } from './limit-warnings.js';
import { LobbyFeed } from './lobby-feed.js';
import { Logins } from './logins.js';
import { Presence } from './presence.js';
import { Refusal } from './refusal.js';
import { Sweeper } from './sweeper.js';
import { TableCodes } from './table-codes.js';
import { TableFeed } from './table-feed.js';
import { Tables } from './tables.js';
import { Trimmer } from './trimmer.js';

/** Everything behind the sockets: it wires the parts together, and sees that no failure leaves a client behind. */
export class Dispatcher {
  readonly services: Services;

  readonly #log: Logger;
  readonly #calendar: Calendar;
  readonly #sweeper: Sweeper;
  readonly #connections = new Map<string, Connection>();
  #metrics: Metrics | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stopping = false;

  constructor(store: ServerStore, options: Options, log: Logger) {
    const refreshAll = (): void => this.#connections.forEach((connection) => this.#refreshLater(connection));
    const clock = new PlayClock(store, log, {
      resumed: refreshAll,
      lapsed: () => this.#connections.forEach((each) => each.claimed !== undefined && each.dismiss('restarting')),
      hasConnections: () => this.#connections.size > 0,
    });
    const rules = {
      seatsPerTable: options.seatsPerTable,
      membersPerClub: options.membersPerClub,
      seatHoldMs: Math.round(options.seatHold * 1000),
      countdownMs: Math.round(options.countdown * 1000),
      maxAllowanceMs: options.maxAllowance,
      // Twelve cards would give away the seed of an ordinary generator, and with it the deck.
      random: (bound: number) => randomInt(bound),
    };
    const calendar = (this.#calendar = new Calendar());
    const tables = new Tables({ store, clock, calendar, log }, rules);
    const codes = new TableCodes(store, tables, options);
    const clubs = new Clubs(store, tables, options);
    const throttledLog = new ThrottledLog(log);
    const lobby = new LobbyFeed(store);
    const presence = new Presence({ store, tables, clock, calendar, codes, clubs }, options);
    const logins = new Logins({ store, presence, clock, calendar }, options);
    const refresh = (connection: Connection): void => void this.#refresh(connection);
    const tableFeed = new TableFeed({ store, tables, clock, lobby, refresh });
    const chatLimit = store.limiter({ keyPrefix: 'chat', points: options.chatPerMinute, duration: 60 });
    this.services = {
      store,
      clock,
      tables,
      presence,
      logins,
      codes,
      clubs,
      tableFeed,
      lobby,
      chatLimit,
      log,
      throttledLog,
    };
    this.#log = log;
    this.#sweeper = new Sweeper(this.services, new Trimmer({ store, clock, calendar, tables }, options));
    store.backend.listen({
      notice: (notice) => this.#hear(notice),
      gap() {
        lobby.changed();
        refreshAll();
      },
    });
  }

  get connectionCount(): number {
    return this.#connections.size;
  }

  async start(metrics: Metrics | undefined): Promise<void> {
    const { store, clock, tables } = this.services;
    this.#metrics = tables.metrics = metrics;
    await clock.ready();
    await store.run(this.#calendar.check);
    this.#timer = setInterval(() => void clock.poll().then(() => this.#sweeper.sweep()), POLL_MS);
  }

  /** Lets the commands in progress finish. Players stay at their seats, to resume here or on another server. */
  async stop(): Promise<void> {
    this.#stopping = true;
    clearInterval(this.#timer);
    const { clock, tables, lobby } = this.services;
    const connections = [...this.#connections.values()];
    await Promise.all(connections.map((each) => each.enqueue(() => Promise.resolve(each.dismiss('restarting')))));
    await this.#sweeper.stop();
    await tables.stop();
    lobby.stop();
    // The clock goes on from the second reading. The first may be one that was under way, and only reads.
    await clock.poll();
    if (!clock.down) await clock.poll(true);
  }

  opened(connection: Connection): void {
    this.#connections.set(connection.key, connection);
  }

  closed(connection: Connection): void {
    const release = async (): Promise<void> => {
      if (this.#stopping || connection.claimed === undefined) return;
      await this.services.presence.disconnect(connection.claimed, connection.id).catch((error: unknown) => {
        this.#report(error);
        if (error instanceof StoreError) this.#sweeper.later(connection, release);
      });
    };
    void connection.enqueue(async () => {
      this.services.tableFeed.forget(connection);
      await release();
      this.#connections.delete(connection.key);
    });
  }

  /** Takes a frame that arrived at `at`, by `performance.now()`. */
  receive(connection: Connection, frame: string, at: number): void {
    const batch = this.services.tables.batcher.admit(at);
    void connection.enqueue(async () => {
      if (batch) await batch;
      if (this.#stopping) return;
      const command = parseCommand(frame);
      if ('code' in command) return this.refuse(connection, command.id, new Refusal(command.code, command));
      try {
        await execute(this.services, connection, command, at);
      } catch (error) {
        this.#failed(connection, command, error);
      }
      this.#metrics?.commands.observe({ type: command.type }, (performance.now() - at) / 1000);
    });
  }

  measured(connection: Connection): void {
    if (!this.#stopping) reportRoundTrip(this.services, connection).catch((error: unknown) => this.#report(error));
  }

  refuse(connection: Connection, id: string | null, refusal: Refusal): void {
    const { code } = refusal;
    this.#metrics?.refusals.inc({ code });
    this.#log[code === 'wrong-login' ? 'warn' : 'debug']({ code, address: connection.address }, 'Refused a command');
    warnOfLimit(this.services.throttledLog, refusal.limit ?? code, { address: connection.address });
    connection.send(refusal.answering(id));
  }

  #failed(connection: Connection, { id, type }: Command, error: unknown): void {
    if (error instanceof Refusal) return this.refuse(connection, id, error);
    this.#report(error);
    this.refuse(connection, id, new Refusal(error instanceof StoreError ? 'unavailable' : 'internal'));
    if (!(error instanceof StoreError)) return;
    // A greeting that got half way starts afresh. After any other, the commit may have gone through unseen.
    if (connection.claimed && (type === 'login' || type === 'register' || type === 'resume')) connection.drop();
    else this.#refreshLater(connection);
  }

  #report(error: unknown): void {
    const { clock, throttledLog } = this.services;
    if (!(error instanceof StoreError)) this.#log.error({ err: error }, 'A command failed');
    // The clock has already told of an outage that it knows about.
    else if (!clock.down) throttledLog.write('error', { failure: error.message }, 'The database failed');
  }

  #hear({ tables: notices, lobbyChanged, damagedTable, dismissal }: Notice): void {
    const { tables, tableFeed, lobby } = this.services;
    if (dismissal)
      this.#connections.get(splitId(dismissal.connection).key)?.dismiss(dismissal.code, dismissal.retryAfterMs);
    for (const notice of notices) {
      tables.cache.overtake(notice.table, notice.revision);
      tableFeed.deliver(notice);
    }
    if (damagedTable) tableFeed.refreshTable(damagedTable);
    if (lobbyChanged) lobby.changed();
  }

  #refresh(connection: Connection): Promise<void> {
    return connection.enqueue(async () => {
      if (!connection.open || !connection.login) return;
      await this.services.tableFeed.resync(connection).catch((error: unknown) => {
        this.#report(error);
        if (error instanceof StoreError) this.#refreshLater(connection);
      });
    });
  }

  #refreshLater(connection: Connection): void {
    if (connection.open) this.#sweeper.later(connection, () => this.#refresh(connection));
  }
}
