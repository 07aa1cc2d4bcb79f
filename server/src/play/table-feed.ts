import { ranked } from '../../../engine/network/apply.js';
import { diffTable } from '../../../engine/network/diff.js';
import { eventsFor, unseenBy, viewFor } from '../../../engine/network/personal.js';
import type { Departure, LostSeat, PlayerId, TableId, TableView } from '../../../engine/network/protocol.js';
import { seatOf } from '../../../engine/network/state.js';
import { viewOwnCards, viewTable } from '../../../engine/network/view.js';
import { unlessCorrupt } from '../errors.js';
import type { TableNotice, ViewUpdate } from '../store/backend.js';
import { clearLostSeat, clearSeat } from '../store/commit.js';
import * as queries from '../store/queries.js';
import type { ServerStore } from '../store/store.js';
import type { PlayClock } from './clock.js';
import { frameOf, type Connection } from './connection.js';
import type { LobbyFeed } from './lobby-feed.js';
import { barOf } from './refusal.js';
import type { Tables } from './tables.js';

/** One connection's place in the stream of a table's updates. */
interface Subscriber {
  readonly connection: Connection;
  readonly table: TableId;
  seq: number;
  /** How many of the table's updates were not for this player, whose own are numbered without a gap. */
  skipped: number;
  /** What the player was last sent, as a bare view. */
  view?: TableView;
  /** The updates that came while the snapshot was being read. */
  backlog: TableNotice[] | undefined;
}

/** One update in each of its two forms, serialized when the first subscriber needs it. */
interface Frames {
  whole?: Buffer;
  changes?: Buffer;
}

export interface FeedServices {
  readonly store: ServerStore;
  readonly tables: Tables;
  readonly clock: PlayClock;
  readonly lobby: LobbyFeed;
  /** Asks for `resync` to be called in the connection's turn, until it succeeds. */
  readonly refresh: (connection: Connection) => void;
}

/** Brings each connection on this server what it should see: its table's updates without a gap, or else the lobby. */
export class TableFeed {
  readonly #services: FeedServices;
  readonly #byTable = new Map<TableId, Set<Subscriber>>();
  readonly #subscribers = new Map<Connection, Subscriber>();
  readonly #players = new Map<PlayerId, Connection>();

  constructor(services: FeedServices) {
    this.#services = services;
  }

  get size(): number {
    return this.#byTable.size;
  }

  tableOf(connection: Connection): TableId | undefined {
    return this.#subscribers.get(connection)?.table;
  }

  /** Shows a connection where the database says that its player is. */
  async resync(connection: Connection): Promise<void> {
    const { store, clock } = this.#services;
    await clock.ready();
    const row = await store.run(queries.player, connection.login!.player.id);
    // Another server gave this player up for away. The login is still good.
    if (row?.connection === null && row.held_until !== null) return connection.dismiss('restarting');
    const bar = row && barOf(row);
    if (bar) return connection.dismiss('barred', bar.retryAfterMs);
    if (row?.connection !== connection.id) return connection.dismiss(row?.connection ? 'replaced' : 'revoked');
    // A seat that went while notices were not getting through is looked for, so that the player is told.
    return this.show(connection, row.table_id ?? this.tableOf(connection) ?? null);
  }

  /** Sends a snapshot of the table and its updates from there on, or the lobby if the player has no seat there. */
  async show(connection: Connection, id: TableId | null): Promise<void> {
    const { store, tables, clock, lobby } = this.#services;
    const player = connection.login!.player.id;
    this.#players.set(player, connection);
    this.#unsubscribe(connection);
    if (id === null) return lobby.watch(connection);
    if (!connection.watchesLobby) lobby.unwatch(connection);

    // Subscribing comes before reading, so that no update can fall between the two.
    const subscriber: Subscriber = { connection, table: id, seq: 0, skipped: 0, backlog: [] };
    this.#subscribers.set(connection, subscriber);
    this.#byTable.set(id, (this.#byTable.get(id) ?? new Set<Subscriber>()).add(subscriber));
    const table = await tables.read(id);
    if (!table || !seatOf(table, player)) {
      this.#tell(connection, { table: id, cause: await this.#causeOfLoss(connection, id) });
      return this.show(connection, null);
    }
    const chat = table.options.noChat ? [] : await store.run(queries.chat, id, table.seq).catch(unlessCorrupt([]));
    const now = clock.time();
    subscriber.view = viewFor(viewTable(table, now), player, viewOwnCards(table, player, now));
    const skipped = (subscriber.skipped = unseenBy(table, player));
    // The lines' own numbers would count other players' moves.
    const lines = skipped > 0 ? chat.map((line, at) => ({ ...line, seq: at + 1 })) : chat;
    connection.send({ type: 'snapshot', seq: table.seq - skipped, table: ranked(subscriber.view), chat: lines });
    const missed = subscriber.backlog!;
    subscriber.seq = table.seq;
    subscriber.backlog = undefined;
    for (const notice of missed) {
      if (this.#subscribers.get(connection) === subscriber) this.#pass(subscriber, notice, {});
    }
  }

  forget(connection: Connection): void {
    const player = connection.login?.player.id ?? '';
    if (this.#players.get(player) === connection) this.#players.delete(player);
    this.#unsubscribe(connection);
    this.#services.lobby.unwatch(connection);
  }

  /** Has everyone at a table shown afresh where they are. */
  refreshTable(id: TableId): void {
    for (const { connection } of this.#byTable.get(id) ?? []) this.#services.refresh(connection);
  }

  deliver(notice: TableNotice): void {
    const askers = notice.answers.map(({ player }) => this.#players.get(player));
    for (const asker of askers) asker?.cork();
    const subscribers = this.#byTable.get(notice.table);
    if (subscribers && notice.update !== null) {
      const frames: Frames = {};
      for (const subscriber of subscribers) this.#pass(subscriber, notice, frames);
    }
    notice.answers.forEach(({ id, outcome }, index) => askers[index]?.send({ type: 'done', id, outcome }));
    for (const asker of askers) asker?.uncork();
  }

  #pass(subscriber: Subscriber, notice: TableNotice, frames: Frames): void {
    const { connection } = subscriber;
    if (subscriber.backlog) return void subscriber.backlog.push(notice);
    if (notice.seq <= subscriber.seq) return;
    const { seq } = notice;
    for (const event of notice.update!.events) {
      if (event.type !== 'unseated' || event.player.id !== connection.login!.player.id) continue;
      return this.#depart(subscriber, event.cause);
    }
    if (seq > subscriber.seq + 1) {
      subscriber.backlog = [];
      return this.#services.refresh(connection);
    }
    subscriber.seq = seq;
    this.#send(subscriber, notice.update!, frames);
  }

  #send(subscriber: Subscriber, update: ViewUpdate, shared: Frames): void {
    const { connection, view: last } = subscriber;
    const player = connection.login!.player.id;
    if (update.audience?.includes(player) === false) return void subscriber.skipped++;
    const isShared = 'changes' in update;
    const view = (subscriber.view = isShared ? update.view : viewFor(update.view, player, update.ownCards[player]));
    const seq = subscriber.seq - subscriber.skipped;
    const events = eventsFor(view, player, update.events, seq);
    const frames = isShared && subscriber.skipped === 0 ? shared : {};
    connection.sendFrame(
      connection.features.includes('changes')
        ? (frames.changes ??= frameOf({
            type: 'changes',
            seq,
            changes: isShared ? update.changes : diffTable(last!, view),
            events,
          }))
        : (frames.whole ??= frameOf({ type: 'update', seq, table: ranked(view), events })),
    );
  }

  #depart({ connection, table }: Subscriber, cause: Departure): void {
    this.#unsubscribe(connection);
    // Whoever left by a command of their own is shown the way by that command.
    if (cause === 'left') return;
    this.#tell(connection, { table, cause });
    this.#services.refresh(connection);
  }

  /** Why the player has no seat at a table. */
  async #causeOfLoss(connection: Connection, table: TableId): Promise<Departure> {
    const { store } = this.#services;
    const row = await store.run(queries.player, connection.login!.player.id);
    // A seat leaves its table and its player's row in one commit, so only damage can leave it in the row.
    if (row?.table_id === table && row.connection === connection.id) {
      await store.run(clearSeat, row.id, { table, cause: 'damaged' });
      return 'damaged';
    }
    return (row?.lost_table === table && row.lost_cause) || 'expired';
  }

  /** A connection can be dead without anyone knowing, so the next `welcome` tells it again unless this arrives. */
  #tell(connection: Connection, lost: LostSeat): void {
    connection.send({ type: 'unseated', ...lost });
    connection.confirmReceipt(() => {
      // If this fails, the player is only told twice.
      this.#services.store.run(clearLostSeat, connection.login!.player.id, lost.table).catch(() => undefined);
    });
  }

  #unsubscribe(connection: Connection): void {
    const subscriber = this.#subscribers.get(connection);
    if (!subscriber) return;
    this.#subscribers.delete(connection);
    const subscribers = this.#byTable.get(subscriber.table)!;
    subscribers.delete(subscriber);
    if (subscribers.size === 0) this.#byTable.delete(subscriber.table);
  }
}
