import { describe, expect, test } from 'vitest';
import { PROTOCOL } from '../../engine/network/limits.js';
import { hashPassword } from '../../server/src/secrets.js';
import { addAccount, removeAccount } from '../../server/src/store/accounts.js';
import { forfeit, gather } from './support/client.js';
import { refusal, rowsOf, serve } from './support/harness.js';

const gamesOf = async (client) => (await client.do('results')).results.length;
const login = (client, name, more) => client.send('login', { protocol: PROTOCOL, name, password: '', ...more });

async function guestWithResult(server, name, password) {
  const client = await server.guest(name, password);
  await gather([client]);
  await forfeit([client]);
  return client;
}

/** Drops a client, and waits until the server has noted it. */
async function drop(server, client) {
  await client.drop();
  const connection = async () => (await rowsOf(server, 'players')).find(({ id }) => id === client.id).connection;
  await expect.poll(connection, { timeout: 20_000 }).toBeNull();
}

describe('another password under a free name', () => {
  test('makes another guest, who is told so, and each password finds its own results', async () => {
    const server = await serve();
    const ann = await guestWithResult(server, 'Ann', 'secret');
    await ann.do('log-off');
    const seen = [];
    for (const password of ['secrte', '', 'third', 'secret', 'secrte', 'secret']) {
      const client = await server.guest('ann', password);
      seen.push([client.id === ann.id, client.welcome.newPlayer, await gamesOf(client)]);
      await client.do('log-off');
    }
    const [stranger, returning, herself] = [
      [false, true, 0],
      [false, false, 0],
      [true, false, 1],
    ];
    expect(ann.welcome.newPlayer).toBe(true);
    expect(seen).toEqual([stranger, stranger, stranger, herself, returning, herself]);
  });

  test("leaves the earlier guest's token good for when the name is free again", async () => {
    const server = await serve({ seatHold: 0 });
    const ann = await guestWithResult(server, 'Ann');
    await drop(server, ann);
    const other = await server.guest('Ann', 'other');
    expect(await (await server.open()).resume(ann.welcome.token)).toMatchObject(refusal('name-in-use'));
    await other.do('log-off');
    const again = await server.resumed(ann);
    expect([again.id, again.welcome.newPlayer, await gamesOf(again)]).toEqual([ann.id, false, 1]);
    expect(await (await server.open()).login('Ann', 'other')).toMatchObject(refusal('name-in-use'));
  });

  test('gives the name to just one of the guests who come back for it at once', async () => {
    const server = await serve();
    const passwords = ['one', 'two', 'three', 'four'];
    for (const password of passwords) await (await server.guest('Ann', password)).do('log-off');
    const clients = await Promise.all(passwords.map(() => server.open()));
    const answers = await Promise.all(clients.map((client, at) => client.login('Ann', passwords[at])));
    expect(answers.map(({ type, code }) => code ?? type).sort()).toEqual(['done', ...Array(3).fill('name-in-use')]);
  });

  test('counts as a guess', async () => {
    const server = await serve({ wrongPasswords: 2 });
    for (const password of ['secret', 'guess', 'secret', 'another']) {
      await (await server.guest('Ann', password)).do('log-off');
    }
    expect(await (await server.open()).login('Ann', 'more')).toMatchObject({ limit: 'passwords' });
    await server.guest('Ann');
  });
});

test('an account takes the name from a guest, but not the results', async () => {
  const server = await serve();
  const ann = await guestWithResult(server, 'Ann', 'secret');
  await addAccount(server.db, 'Ann', await hashPassword('correct horse'));
  await ann.until(() => ann.closed);
  await removeAccount(server.db, 'Ann');
  expect(await gamesOf(await server.guest('Ann', 'secret'))).toBe(1);
});

test('a name that is only held says when it is free', async () => {
  const server = await serve();
  const ann = await server.guest('Ann');
  const other = await server.open();
  expect((await other.login('Ann')).retryAfterMs).toBeUndefined();
  await drop(server, ann);
  expect(await other.login('Ann')).toMatchObject({
    code: 'name-in-use',
    reason: expect.stringContaining('in 5 minutes'),
    retryAfterMs: expect.toSatisfy((ms) => ms > 240_000 && ms <= 301_000),
  });
});

describe('a log-off that did not reach the server', () => {
  test('frees name and seat at the next login, after a restart', async () => {
    const before = await serve();
    const [ann, bob] = await before.playing(['Ann', 'Bob']);
    await before.close();
    const after = await serve(before.location);
    const again = await after.open();
    expect(await login(again, 'Ann', { logOff: 'no such token' })).toMatchObject(refusal('name-in-use'));
    expect(await login(again, 'Ann', { logOff: ann.welcome.token })).toMatchObject({ type: 'done' });
    expect(again.welcome).toMatchObject({ table: null, newPlayer: true });
    expect((await after.resumed(bob)).standingOf(ann).left).toBe(true);
    expect(await (await after.open()).resume(ann.welcome.token)).toMatchObject(refusal('bad-token'));
  });

  test('also while the server takes the old connection for open', async () => {
    const server = await serve();
    const ann = await server.guest('Ann', 'secret');
    const again = await server.open();
    await login(again, 'Ann', { password: 'secret', logOff: ann.welcome.token });
    expect(again.id).toBe(ann.id);
    expect(await ann.until(() => ann.all('bye')[0])).toMatchObject({ code: 'logged-off' });
  });

  test('leaves alone a later login on another device', async () => {
    const server = await serve();
    const laptop = await server.guest('Ann', 'secret');
    await drop(server, laptop);
    const phone = await server.guest('Ann', 'secret');
    await gather([phone]);
    await login(await server.open(), 'Bob', { logOff: laptop.welcome.token });
    await phone.do('wait');
    expect(await (await server.open()).resume(laptop.welcome.token)).toMatchObject(refusal('bad-token'));
  });
});

describe('why a seat was lost', () => {
  test.each([
    ['removed', {}, (ann, bob) => ann.do('remove', { player: bob.id })],
    ['expired', { seatHold: 0.1 }, (ann, bob) => ann.until(() => !ann.seatOf(bob))],
  ])('is told once to a player who was away: %s', async (cause, options, lose) => {
    const server = await serve(options);
    const [ann, bob] = await server.seated(['Ann', 'Bob']);
    await drop(server, bob);
    await lose(ann, bob);
    expect((await server.resumed(bob)).welcome).toMatchObject({
      table: null,
      lostSeat: { table: ann.table.id, cause },
    });
    expect((await server.resumed(bob)).welcome.lostSeat).toBeUndefined();
  });

  test('is told again if the connection was silently dead, and not if it arrived', async () => {
    const server = await serve();
    const [ann, bob, cat] = await server.seated(['Ann', 'Bob', 'Cat']);
    bob.socket.pause();
    for (const { id } of [bob, cat]) await ann.do('remove', { player: id });
    const untold = async () => (await rowsOf(server, 'players')).flatMap((row) => (row.lost_table ? row.name : []));
    await expect.poll(untold, { timeout: 20_000 }).toEqual(['Bob']);
    expect((await server.resumed(bob)).welcome.lostSeat).toMatchObject({ cause: 'removed' });
    expect((await server.resumed(cat)).welcome.lostSeat).toBeUndefined();
  });
});
