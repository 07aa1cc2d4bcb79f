import type { Logger } from 'pino';
import { NOISE_MS } from '../../../engine/network/plays.js';
import type { Command, Done, Greeting, TableId } from '../../../engine/network/protocol.js';
import { seatOf } from '../../../engine/network/state.js';
import type { TableCommand } from '../../../engine/network/table.js';
import type { ThrottledLog } from '../log.js';
import { digest } from '../secrets.js';
import * as queries from '../store/queries.js';
import { ownResults } from '../store/results.js';
import type { Limiter, ServerStore } from '../store/store.js';
import type { PlayClock } from './clock.js';
import type { Clubs } from './clubs.js';
import type { Connection } from './connection.js';
import type { LobbyFeed } from './lobby-feed.js';
import type { Logins } from './logins.js';
import type { Presence } from './presence.js';
import { checkRate, Refusal } from './refusal.js';
import type { TableCodes } from './table-codes.js';
import type { TableFeed } from './table-feed.js';
import type { Tables } from './tables.js';

export interface Services {
  readonly store: ServerStore;
  readonly clock: PlayClock;
  readonly tables: Tables;
  readonly presence: Presence;
  readonly logins: Logins;
  readonly codes: TableCodes;
  readonly clubs: Clubs;
  readonly tableFeed: TableFeed;
  readonly lobby: LobbyFeed;
  readonly chatLimit: Limiter;
  readonly log: Logger;
  readonly throttledLog: ThrottledLog;
}

async function greet({ logins, tableFeed, log }: Services, connection: Connection, greeting: Greeting): Promise<void> {
  if (connection.login) throw new Refusal('already-logged-in');
  const welcome = await logins.admit(connection, greeting);
  const entry = { player: welcome.player.id, name: welcome.player.name, address: connection.address };
  log[greeting.type === 'resume' ? 'debug' : 'info'](entry, 'A player connected');
  connection.send(welcome);
  await tableFeed.show(connection, welcome.table);
}

function tableOf({ tableFeed }: Services, connection: Connection): TableId {
  const id = tableFeed.tableOf(connection);
  if (id === undefined) throw new Refusal('not-seated');
  return id;
}

/** The answer comes with the commit's notice, from whichever server settles the command, unless nothing changed. */
async function atTable(services: Services, connection: Connection, command: TableCommand, at: number): Promise<void> {
  const id = tableOf(services, connection);
  const player = connection.login!.player.id;
  if (command.type === 'chat') {
    const table = await services.tables.read(id);
    const posted = table && seatOf(table, player)?.answered.some(([answered]) => answered === command.id);
    if (posted) return connection.send({ type: 'done', id: command.id });
    checkRate('chat', await services.chatLimit.take(player));
  }
  if (command.type === 'keep') {
    const table = await services.tables.read(id);
    if (table?.host === player && !table.club) await services.clubs.checkRoom(connection);
  }
  const invite = command.type === 'renew-link' ? await services.codes.newId() : undefined;
  const move = { type: 'command', player, roundTripMs: connection.roundTripMs, command, invite } as const;
  const answers = await services.tables.apply([{ id, move }], { arrivedAt: at }).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === 'no-such-table') services.tableFeed.refreshTable(id);
    throw error;
  });
  connection.reportedMs = move.roundTripMs;
  for (const { id, outcome } of answers) connection.send({ type: 'done', id, outcome });
}

/** Tells the table of a changed round trip, since that is how long it waits for this player. */
export async function reportRoundTrip({ tableFeed, tables }: Services, connection: Connection): Promise<void> {
  const { roundTripMs, reportedMs, login } = connection;
  if (Math.abs(roundTripMs - reportedMs) <= NOISE_MS) return;
  const id = tableFeed.tableOf(connection);
  if (id === undefined) return;
  await tables.apply([{ id, move: { type: 'measured', player: login!.player.id, roundTripMs } }]);
  connection.reportedMs = roundTripMs;
}

/**
 * Carries out one command that arrived at `at`, by `performance.now()`, and answers it.
 * @throws Refusal or StoreError, for the caller to answer with.
 */
export async function execute(services: Services, connection: Connection, command: Command, at: number): Promise<void> {
  const { store, clock, presence, logins, clubs, tableFeed, lobby } = services;
  const done = (fields?: Partial<Done>): void => connection.send({ type: 'done', id: command.id, ...fields });
  if (command.type === 'ping') return done();
  if (!clock.fresh) await clock.ready();
  switch (command.type) {
    case 'login':
    case 'register':
    case 'resume':
      await greet(services, connection, command);
      return done();
    case 'news':
      return done({
        news: await clubs.news(() => logins.holderOf(digest(command.token)), command.date, command.dailies),
      });
  }
  if (!connection.login) throw new Refusal('not-logged-in');
  const player = connection.login.player.id;
  switch (command.type) {
    case 'create':
      await tableFeed.show(connection, await presence.create(connection, command));
      return done();
    case 'join':
      await tableFeed.show(connection, await presence.join(connection, command.table));
      return done();
    case 'leave-table':
      connection.send({ type: 'unseated', table: await presence.leave(connection), cause: 'left' });
      await tableFeed.show(connection, null);
      return done();
    case 'log-off':
      await presence.logOff(connection, command.password && (await logins.hashFor(connection, command.password)));
      done();
      return connection.dismiss('logged-off');
    case 'watch-lobby':
      connection.watchesLobby = command.on;
      if (command.on) await lobby.watch(connection);
      else if (tableFeed.tableOf(connection)) lobby.unwatch(connection);
      return done();
    case 'find':
      return done({
        tables: (await store.run(queries.isLobbyOpen)) ? await store.run(queries.listedTables, command.text) : [],
      });
    case 'results':
      return done(await store.run(ownResults, player));
    case 'review':
      return done({ review: await clubs.review(command.game, player) });
    case 'club':
      return done(await clubs.page(tableOf(services, connection), player, command.date));
    case 'club-games':
      return done(await clubs.games(tableOf(services, connection), player, command.before));
    case 'pass':
      return done({ pass: await logins.newPass(connection) });
    case 'sync':
      await tableFeed.resync(connection);
      return done();
    default:
      return atTable(services, connection, command, at);
  }
}
