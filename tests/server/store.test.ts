import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../engine/random.js';
import { newTable } from '../../engine/network/state.js';
import { reduceTable } from '../../engine/network/table.js';
import { Conflict, retrying } from '../../server/src/errors.js';
import { newPlayer } from '../../server/src/store/accounts.js';
import * as queries from '../../server/src/store/queries.js';
import { ownResults } from '../../server/src/store/results.js';
import { openStore } from '../../server/src/store/store.js';
import { readClock, renewLease, playersOfLostServers, takeLease } from '../../server/src/store/upkeep.js';
import { emptyDatabase, serve } from './support/harness.js';

const OPTIONS = { name: 'Kitchen', lastCard: 'face-up', enough: 1, listed: true };
const RULES = {
  seatsPerTable: 8,
  seatHoldMs: 1000,
  countdownMs: 0,
  maxAllowanceMs: 200,
  random: seededRandom('store'),
};
const ANN = { id: 'ann', name: 'Ann' };
const QUIET = { tables: [], lobbyChanged: false };

async function open() {
  const store = await openStore(await emptyDatabase());
  onTestFinished(() => store.backend.close());
  const heard = [];
  store.backend.listen({ notice: (notice) => heard.push(notice), gap() {} });
  await store.backend.clockOffset();
  const commit = (change, notice = QUIET) =>
    store.commit(
      { now: 0, today: 0, ...change, tables: (change.tables ?? []).map((each) => ({ before: each.table, ...each })) },
      notice,
    );
  const create = async (id) => {
    const { state } = reduceTable(newTable(id, OPTIONS), { type: 'sit', player: ANN, roundTripMs: 0 }, 0, RULES);
    await commit({ tables: [{ table: state, revision: 0, events: [], origin: { creator: 'ann', command: id } }] });
    return state;
  };
  return { store, db: store.backend.db, heard, commit, create };
}

/** The change that Ann's commands make, one after the other. */
function after(table, revision, ...types) {
  const events = [];
  for (const type of types) {
    const move = { type: 'command', player: ANN.id, roundTripMs: 0, command: { type, id: type } };
    const step = reduceTable(table, move, 0, RULES);
    events.push(...step.outcome.events);
    table = step.state;
  }
  return { table, revision, events };
}

describe('a commit', () => {
  test('of many from one revision is the only one to go through', async () => {
    const { db, commit, create } = await open();
    const table = await create('a');
    const tries = [1, 2, 3, 4, 5].map((seq) =>
      commit({ tables: [{ table: { ...table, seq }, revision: 1, events: [] }] }),
    );
    const results = await Promise.allSettled(tries);
    const winner = results.findIndex(({ status }) => status === 'fulfilled');
    expect(results.filter(({ reason }) => reason instanceof Conflict)).toHaveLength(4);
    expect(await queries.table(db, 'a')).toEqual({ table: { ...table, seq: winner + 1 }, revision: 2 });
  });

  test('that meets a conflict does not take down those that are made at the same moment', async () => {
    const { db, commit, create } = await open();
    const tables = [await create('a'), await create('b'), await create('c')];
    const tries = tables.map((table) =>
      commit({ tables: [{ table: { ...table, seq: 9 }, revision: table.id === 'b' ? 7 : 1, events: [] }] }),
    );
    const results = await Promise.allSettled(tries);
    expect(results.map(({ reason }) => reason)).toEqual([undefined, expect.any(Conflict), undefined]);
    const stored = await Promise.all(tables.map(({ id }) => queries.table(db, id)));
    expect(stored.map(({ table }) => table.seq)).toEqual([9, 1, 9]);
  });

  test('that meets a conflict anywhere writes nothing and publishes nothing', async () => {
    const { db, heard, commit, create } = await open();
    const table = await create('a');
    await commit({ player: { row: newPlayer('Ann', '', false) } });
    const change = { tables: [after(table, 1, 'wait')], player: { row: newPlayer('ANN', '', false) } };
    await expect(commit(change, { ...QUIET, lobbyChanged: true })).rejects.toBeInstanceOf(Conflict);
    expect(await queries.table(db, 'a')).toEqual({ table, revision: 1 });
    await commit({});
    await expect.poll(() => heard, { timeout: 20_000 }).toEqual([QUIET, QUIET, QUIET]);
  });

  test('records a result with the move that ends the game, exactly once', async () => {
    const { db, commit, create } = await open();
    await commit({ player: { row: { ...newPlayer('Ann', '', false), id: ANN.id } } });
    const change = { tables: [after(await create('a'), 1, 'wait', 'start', 'leave-game')] };
    await Promise.allSettled([commit(change), commit(change)]);
    expect((await ownResults(db, ANN.id)).results).toMatchObject([{ game: 'a.1', abandoned: true }]);
  });

  test('is published whole and in order, however long its notice and however many write at once', async () => {
    const { db, heard, commit, create } = await open();
    await create('a');
    const update = '🂡"\\'.repeat(5000);
    const bump = async () => {
      const { table, revision } = await queries.table(db, 'a');
      await commit({ tables: [{ table, revision, events: [] }] }, { ...QUIET, tables: [{ revision, update }] });
    };
    await Promise.all(Array.from({ length: 8 }, () => retrying(bump)));
    await expect.poll(() => heard.length, { timeout: 20_000 }).toBe(9);
    expect(heard.flatMap(({ tables }) => tables)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8].map((revision) => ({ revision, update })),
    );
  });
});

describe('the play clock', () => {
  const HOUR = 3_600_000;
  /** Reads the clock as a server would at this time of the database's. */
  const readAt = async (db, time, stopped = false) => {
    const { resumed } = await readClock(db, time - performance.now(), stopped);
    return { resumed, seen: (await db.selectFrom('clock').selectAll().executeTakeFirst()).seen };
  };

  test('stands still through an outage or a change of the system time, and never goes behind a move', async () => {
    const { db, commit, create } = await open();
    expect(await readAt(db, 5 * HOUR)).toEqual({ resumed: true, seen: 0 });
    await commit({ now: 300, tables: [after(await create('a'), 1, 'wait')] });
    expect(await readAt(db, 6 * HOUR)).toEqual({ resumed: true, seen: 300 });
    expect(await readAt(db, 2 * HOUR)).toEqual({ resumed: true, seen: 300 });
    expect(await readAt(db, 2 * HOUR + 200, true)).toEqual({ resumed: true, seen: 300 });
  });

  test("a running game's clock and a held seat are not charged for a restart", async () => {
    const before = await serve();
    const [ann, bob] = await before.playing(['Ann', 'Bob']);
    await bob.drop();
    await ann.until(() => ann.seatOf(bob).away);
    await before.close();
    const store = await openStore(before.location);
    await sql`update clock set base = base - ${sql.lit(HOUR)}`.execute(store.backend.db);
    await store.backend.close();

    const again = await (await serve(before.location)).resumed(ann);
    await again.do('chat', { text: 'An hour later' });
    expect(again.game.elapsedMs).toBeGreaterThanOrEqual(ann.game.elapsedMs);
    expect(again.game.elapsedMs).toBeLessThan(HOUR / 60);
    expect(again.seatOf(bob)).toMatchObject({ role: 'active', away: true });
  });
});

describe('upkeep', () => {
  test('a lease that has run out cannot be renewed, and strands its players', async () => {
    const { db, commit } = await open();
    await takeLease(db, 'lease', 100);
    await commit({ player: { row: { ...newPlayer('Ann', '', false), connection: 'socket', lease: 'lease' } } });
    expect(await renewLease(db, 'lease', 100, 200)).toBe(true);
    expect(await playersOfLostServers(db, 200)).toEqual([]);
    expect(await renewLease(db, 'lease', 201, 300)).toBe(false);
    expect(await playersOfLostServers(db, 201)).toMatchObject([{ name: 'Ann' }]);
    // A renewal that set out in time, but arrives after this.
    expect(await renewLease(db, 'lease', 150, 400)).toBe(false);
  });

  test('after a restart, a countdown runs out and players who do not come back become away', async () => {
    const before = await serve({ countdown: 1 });
    const [ann, bob] = await before.seated(['Ann', 'Bob']);
    await ann.do('wait');
    await ann.do('start');
    await before.close();
    const again = await (await serve(before.location)).resumed(ann);
    await again.until(() => again.game.phase === 'playing' && again.seatOf(bob).away);
    expect(again.seat.away).toBe(false);
  });
});

test('a database from a newer release is refused', async () => {
  const location = await emptyDatabase();
  const { backend } = await openStore(location);
  await sql`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')`.execute(backend.db);
  await backend.close();
  await expect(openStore(location)).rejects.toThrow('written by a newer set-game-server');
});
