import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../engine/network/limits.js';
import { Calendar, DAY_MS } from '../../server/src/play/calendar.js';
import { Trimmer } from '../../server/src/play/trimmer.js';
import { readOptions } from '../../server/src/options.js';
import { hashPassword } from '../../server/src/secrets.js';
import { addAccount, removeAccount } from '../../server/src/store/accounts.js';
import { openStore } from '../../server/src/store/store.js';
import { forfeit, gather } from './support/client.js';
import { refusal, rowsOf, serve } from './support/harness.js';

const column = async (server, table, name) => (await rowsOf(server, table)).map((row) => row[name]).sort();

/** What a server does at its start and every hour, to the end. */
async function trim(store) {
  await new Trimmer({ store, clock: { time: () => 0 }, calendar: new Calendar() }, readOptions()).run();
}

describe('results', () => {
  test('are stored once, and for as long as one of their players can read them', async () => {
    const server = await serve({ commandsPerSecond: 1000 });
    await addAccount(server.db, 'Bob', await hashPassword('correct horse'));
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob', 'correct horse')];
    await gather([ann, bob]);
    const together = await forfeit([ann, bob]);
    expect(await column(server, 'games', 'id')).toEqual([together]);

    const alone = [];
    for (let count = 0; count < LIMITS.recentResults + 3; count++) alone.unshift(await forfeit([ann]));
    const recent = alone.slice(0, LIMITS.recentResults);
    expect((await ann.do('results')).results.map(({ game }) => game)).toEqual(recent);
    expect((await bob.do('results')).results).toMatchObject([{ game: together }]);
    expect(await column(server, 'games', 'id')).toEqual([together, ...recent].sort());

    await removeAccount(server.db, 'Bob');
    expect(await column(server, 'games', 'id')).toEqual(recent.toSorted());
    expect(await column(server, 'player_games', 'game')).toEqual(recent.toSorted());
  });
});

describe('trimming', () => {
  test('forgets guests who stay away, with their tokens and results, but never an account', async () => {
    const server = await serve();
    await addAccount(server.db, 'Account', await hashPassword('correct horse'));
    const games = {};
    for (const name of ['Account', 'Connected', 'Gone', 'Recent']) {
      const client = await server.guest(name, 'correct horse');
      await gather([client]);
      games[name] = await forfeit([client]);
      if (name !== 'Connected') await client.drop();
    }
    await expect.poll(async () => (await column(server, 'players', 'connection')).filter(Boolean)).toHaveLength(1);
    await server.db.updateTable('players').set({ seen_on: 1 }).where('name', '!=', 'Recent').execute();
    const account = server.db.selectFrom('players').select('id').where('account', '=', 1);
    await server.db.updateTable('tokens').set({ expires_on: 1 }).where('player_id', '=', account).execute();

    await trim(server.store);
    const kept = ['Account', 'Connected', 'Recent'];
    expect(await column(server, 'players', 'name')).toEqual(kept);
    expect(await column(server, 'games', 'id')).toEqual(kept.map((name) => games[name]).sort());
    expect(await column(server, 'tokens', 'hash')).toHaveLength(2);
  });

  test('begins by itself when a server starts', async () => {
    const before = await serve();
    await (await before.guest('Gone')).do('log-off');
    await before.db.updateTable('players').set({ seen_on: 1 }).execute();
    await before.close();
    const after = await serve(before.location);
    await expect.poll(() => rowsOf(after, 'players'), { timeout: 20_000 }).toEqual([]);
  });
});

describe('the system date', () => {
  const realNow = Date.now;
  function shiftDate(days) {
    const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + days * DAY_MS);
    onTestFinished(() => spy.mockRestore());
  }

  /** A stopped server's data, with a guest who has a result and a token, and one who is not to be seen again. */
  async function withGuests() {
    const server = await serve({ seatHold: 0 });
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob', 'secret')];
    await gather([ann, bob]);
    await forfeit([ann, bob]);
    await bob.do('log-off');
    await server.close();
    return { location: server.location, ann };
  }

  test.each([60, -20_000])('being %i days off for one start loses nothing', async (days) => {
    const { location, ann } = await withGuests();
    shiftDate(days);
    const wrong = await serve(location);
    await trim(wrong.store);
    await wrong.resumed(ann);
    await wrong.close();

    shiftDate(0);
    const right = await serve(location);
    await trim(right.store);
    for (const client of [await right.resumed(ann), await right.guest('Bob', 'secret')]) {
      expect((await client.do('results')).results).toHaveLength(1);
    }
  });

  test('is believed once it has been seen on seven days, however often the server starts', async () => {
    const { location, ann } = await withGuests();
    const store = await openStore(location);
    onTestFinished(() => store.backend.close());
    const bobIsKept = async (days) => {
      shiftDate(days);
      await trim(store);
      return (await column({ db: store.backend.db }, 'players', 'name')).includes('Bob');
    };
    // Midnight may fall among the first ten, which makes two days of them.
    for (const days of [...Array(10).fill(60), 62, 63, 64, 65]) expect(await bobIsKept(days)).toBe(true);
    await bobIsKept(66);
    expect(await bobIsKept(67)).toBe(false);
    expect(await (await (await serve(location)).open()).resume(ann.welcome.token)).toMatchObject(refusal('bad-token'));
  });
});
