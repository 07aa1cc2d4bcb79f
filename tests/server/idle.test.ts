import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { forfeit } from './support/client.js';
import { polls, postgresUrl, rowsOf, serve } from './support/harness.js';

const TABLES = ['clock', 'leases', 'calendar', 'players', 'tokens', 'tables', 'rate_limits'];

/** Changes with any write: SQLite counts the rows, and PostgreSQL stamps each with its transaction. */
async function writesOf({ db }) {
  const stamps = sql.raw(TABLES.map((name) => `select xmin::text from ${name}`).join(' union all '));
  return JSON.stringify((await (postgresUrl ? stamps : sql`select total_changes()`).execute(db)).rows);
}

async function writesDuring(server, pollCount) {
  const before = await writesOf(server);
  await polls(server, pollCount);
  return (await writesOf(server)) !== before;
}

test('a server that nobody is using writes nothing, and wakes for the next player', async () => {
  const server = await serve();
  await polls(server, 3);
  expect(await writesDuring(server, 4)).toBe(false);

  const [ann] = await server.playing(['Ann']);
  expect(await writesDuring(server, 2)).toBe(true);
  await ann.do('log-off');
  await polls(server, 2);
  expect(await writesDuring(server, 4)).toBe(false);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test('a held name runs out while nobody is connected', async () => {
  const server = await serve({ seatHold: 1 });
  await (await server.guest('Ann')).drop();
  await polls(server, 6);
  await server.guest('Ann');
});

// Servers that share a database must keep showing each other that their players are still there.
test.skipIf(postgresUrl)('on SQLite, nor do players who are only there, or away, cause writes', async () => {
  const server = await serve({ heartbeat: 0.5, maxAllowance: 0 });
  const [ann, bob] = await server.seated(['Ann', 'Bob']);
  await server.guest('Cat');
  await forfeit([ann, bob]);
  await bob.drop();
  await ann.until(() => ann.seatOf(bob).away);
  await polls(server, 3);
  expect(await writesDuring(server, 4)).toBe(false);
});

test.skipIf(postgresUrl)('after a quiet time, the clock is saved before a name is held by it', async () => {
  const server = await serve();
  const ann = await server.guest('Ann');
  await polls(server, 5);
  await ann.drop();
  await expect.poll(async () => (await rowsOf(server, 'players'))[0].held_until, { timeout: 20_000 }).not.toBeNull();
  const [[{ held_until }], [{ seen }]] = [await rowsOf(server, 'players'), await rowsOf(server, 'clock')];
  // A crash now would take the clock back to `seen`.
  expect(held_until - seen).toBeLessThanOrEqual(ann.hello.seatHoldMs + 1500);
});
