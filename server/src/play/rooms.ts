import type { Departure, PlayerId, TableId } from '../../../engine/network/protocol.js';
import { seatOf } from '../../../engine/network/state.js';
import { viewTable } from '../../../engine/network/view.js';
import type { TableNotice } from '../store/backend.js';
import * as queries from '../store/queries.js';
import type { Store } from '../store/store.js';
import type { Authority } from './authority.js';
import type { Connection } from './connection.js';
import type { LobbyFeed } from './lobby.js';
import type { Pulse } from './pulse.js';

/** One connection's place in the stream of a table's updates. */
interface Follower {
  readonly connection: Connection;
  readonly table: TableId;
  seq: number;
  /** The updates that came while the snapshot was being read. */
  backlog: TableNotice[] | undefined;
}

export interface RoomParts {
  readonly store: Store;
  readonly authority: Authority;
  readonly pulse: Pulse;
  readonly lobby: LobbyFeed;
  /** Asks for `orient` to be called in the connection's turn, until it succeeds. */
  readonly refresh: (connection: Connection) => void;
}

/** Brings each connection on this server what it should see: its table's updates without a gap, or else the lobby. */
export class Rooms {
  readonly #parts: RoomParts;
  readonly #rooms = new Map<TableId, Set<Follower>>();
  readonly #followers = new Map<Connection, Follower>();
  readonly #players = new Map<PlayerId, Connection>();

  constructor(parts: RoomParts) {
    this.#parts = parts;
  }

  get size(): number {
    return this.#rooms.size;
  }

  tableOf(connection: Connection): TableId | undefined {
    return this.#followers.get(connection)?.table;
  }

  /** Shows a connection where the database says that its player is. */
  async orient(connection: Connection): Promise<void> {
    const { store, pulse } = this.#parts;
    await pulse.ready();
    const row = await store.run(queries.player, connection.login!.player.id);
    // Another server gave this player up for away. The login is still good.
    if (row?.connection === null && row.held_until !== null) return connection.dismiss('restarting');
    if (row?.connection !== connection.id) return connection.dismiss(row?.connection ? 'replaced' : 'revoked');
    // A seat that went while notices were not getting through is looked for, so that the player is told.
    return this.show(connection, row.table_id ?? this.tableOf(connection) ?? null);
  }

  /** Sends a snapshot of the table and its updates from there on, or the lobby if the player has no seat there. */
  async show(connection: Connection, id: TableId | null): Promise<void> {
    const { store, authority, pulse, lobby } = this.#parts;
    const player = connection.login!.player.id;
    this.#players.set(player, connection);
    this.#unfollow(connection);
    if (id === null) return lobby.watch(connection);
    if (!connection.watchesLobby) lobby.unwatch(connection);

    // Following comes before reading, so that no update can fall between the two.
    const follower: Follower = { connection, table: id, seq: 0, backlog: [] };
    this.#followers.set(connection, follower);
    this.#rooms.set(id, (this.#rooms.get(id) ?? new Set<Follower>()).add(follower));
    const table = await authority.read(id);
    if (!table || !seatOf(table, player)) {
      connection.send({ type: 'unseated', table: id, cause: table?.removed.includes(player) ? 'removed' : 'expired' });
      return this.show(connection, null);
    }
    const chat = await store.run(queries.chat, id, table.seq);
    connection.send({ type: 'snapshot', seq: table.seq, table: viewTable(table, pulse.time()), chat });
    const missed = follower.backlog!;
    follower.seq = table.seq;
    follower.backlog = undefined;
    for (const notice of missed) {
      if (this.#followers.get(connection) === follower) this.#pass(follower, notice, notice.update!);
    }
  }

  forget(connection: Connection): void {
    const player = connection.login?.player.id ?? '';
    if (this.#players.get(player) === connection) this.#players.delete(player);
    this.#unfollow(connection);
    this.#parts.lobby.unwatch(connection);
  }

  deliver(notice: TableNotice): void {
    const askers = notice.answers.map(({ player }) => this.#players.get(player));
    for (const asker of askers) asker?.cork();
    const room = this.#rooms.get(notice.table);
    if (room && notice.update !== null) {
      const frame = Buffer.from(notice.update);
      for (const follower of room) this.#pass(follower, notice, frame);
    }
    notice.answers.forEach(({ id, outcome }, index) => askers[index]?.send({ type: 'done', id, outcome }));
    for (const asker of askers) asker?.uncork();
  }

  #pass(follower: Follower, notice: TableNotice, frame: Buffer | string): void {
    const { connection } = follower;
    if (follower.backlog) return void follower.backlog.push(notice);
    if (notice.seq <= follower.seq) return;
    const departure = notice.departures.find(({ player }) => player === connection.login!.player.id);
    if (departure) return this.#depart(follower, departure.cause);
    if (notice.seq > follower.seq + 1) {
      follower.backlog = [];
      return this.#parts.refresh(connection);
    }
    follower.seq = notice.seq;
    connection.sendFrame(frame);
  }

  #depart({ connection, table }: Follower, cause: Departure): void {
    this.#unfollow(connection);
    // Whoever left by a command of their own is shown the way by that command.
    if (cause === 'left') return;
    connection.send({ type: 'unseated', table, cause });
    this.#parts.refresh(connection);
  }

  #unfollow(connection: Connection): void {
    const follower = this.#followers.get(connection);
    if (!follower) return;
    this.#followers.delete(connection);
    const room = this.#rooms.get(follower.table)!;
    room.delete(follower);
    if (room.size === 0) this.#rooms.delete(follower.table);
  }
}
