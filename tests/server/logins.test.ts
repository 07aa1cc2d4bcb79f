import { describe, expect, test } from 'vitest';
import { PROTOCOL } from '../../engine/network/limits.js';
import { hashPassword } from '../../server/src/secrets.js';
import { addAccount, changePassword, removeAccount } from '../../server/src/store/accounts.js';
import { refusal, serve } from './support/harness.js';

const PASSWORD = 'correct horse';

async function serveWithAccount(options = {}) {
  const server = await serve(options);
  await addAccount(server.db, 'Ann', await hashPassword(PASSWORD));
  return server;
}

/** Drops a client, and waits until the server has noticed. */
async function dropSeenBy(client, witness) {
  await witness.until(() => witness.lobby.people.some(({ id }) => id === client.id));
  await client.drop();
  await witness.until(() => !witness.lobby.people.some(({ id }) => id === client.id));
}

describe('a public server', () => {
  test('admits any name, and says what kind of server it is', async () => {
    const ann = await (await serve()).guest('  Ann   Lee ');
    expect(ann.messages.map(({ type }) => type).slice(0, 4)).toEqual(['hello', 'welcome', 'lobby', 'done']);
    expect(ann.hello).toMatchObject({ protocol: PROTOCOL, access: 'public', registration: false, publicUrl: null });
    expect(ann.welcome).toMatchObject({ player: { name: 'Ann Lee' }, account: false, table: null });
  });

  test('refuses a name in use, whatever its case or Unicode form', async () => {
    const server = await serve();
    await server.guest('Zoë', 'secret');
    const other = await server.open();
    for (const name of ['Zoë', 'ZOË', 'zoe\u0308', 'Ｚｏë', 'Zo\u200bë']) {
      expect(await other.login(name, 'secret')).toMatchObject(refusal('name-in-use'));
    }
    expect(await other.login('Zoe')).toMatchObject({ type: 'done' });
  });

  test('gives a name to one of many who ask at once', async () => {
    const server = await serve();
    const clients = await Promise.all(Array.from({ length: 6 }, () => server.open()));
    const answers = await Promise.all(clients.map((client, index) => client.login('Ann', `secret ${index}`)));
    expect(answers.map(({ type, code }) => code ?? type).sort()).toEqual(['done', ...Array(5).fill('name-in-use')]);
  });

  test('holds a dropped name for the password that it connected with', async () => {
    const server = await serve();
    const [ann, bob] = [await server.guest('Ann', 'secret'), await server.guest('Bob')];
    await ann.do('create', { name: 'Kitchen' });
    await dropSeenBy(ann, bob);
    const other = await server.open();
    expect(await other.login('ann', 'guess')).toMatchObject(refusal('name-in-use'));
    expect(await other.login('ann', '')).toMatchObject(refusal('name-in-use'));
    await other.login('ann', 'secret');
    expect(other.welcome).toMatchObject({ player: ann.welcome.player, table: ann.table.id });
  });

  test('holds the name and seat of a dropped guest without a password for the token alone', async () => {
    const server = await serve();
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob')];
    await ann.do('create', { name: 'Kitchen' });
    await dropSeenBy(ann, bob);
    expect(await (await server.open()).login('ann', '')).toMatchObject(refusal('name-in-use'));
    expect((await server.resumed(ann)).welcome).toMatchObject({ player: ann.welcome.player, table: ann.table.id });
  });

  test('frees a name when the hold ends, and whoever takes it is someone else', async () => {
    const server = await serve({ seatHold: 0 });
    const [ann, bob] = [await server.guest('Ann', 'secret'), await server.guest('Bob')];
    await dropSeenBy(ann, bob);
    expect((await server.guest('Ann', 'other')).id).not.toBe(ann.id);
    expect(await (await server.open()).resume(ann.welcome.token)).toMatchObject(refusal('name-in-use'));
  });

  test('logging off ends the token; the same password is the same player again, and none is not', async () => {
    const server = await serve();
    const [ann, bob] = [await server.guest('Ann', 'secret'), await server.guest('Bob')];
    for (const client of [ann, bob]) await client.do('log-off');
    await ann.until(() => ann.closed);
    expect(ann.messages.at(-1)).toMatchObject({ type: 'bye', code: 'logged-off', reconnect: false });
    expect(await (await server.open()).resume(ann.welcome.token)).toMatchObject(refusal('bad-token'));
    expect((await server.guest('Ann', 'secret')).id).toBe(ann.id);
    expect((await server.guest('Bob')).id).not.toBe(bob.id);
  });

  test("an account's name takes the account's password", async () => {
    const client = await (await serveWithAccount()).open();
    expect(await client.login('ANN', 'guess')).toMatchObject(refusal('wrong-login'));
    expect(await client.login('ANN', '')).toMatchObject(refusal('wrong-login'));
    await client.login('ANN', PASSWORD);
    expect(client.welcome).toMatchObject({ player: { name: 'Ann' }, account: true });
  });
});

describe('a registered server', () => {
  test('admits accounts only, and does not tell which names exist', async () => {
    const client = await (await serveWithAccount({ access: 'registered' })).open();
    expect(client.hello.access).toBe('registered');
    const [unknown, wrong] = [await client.login('Bob', PASSWORD), await client.login('Ann', 'guess')];
    expect(unknown).toMatchObject(refusal('wrong-login'));
    expect(wrong).toEqual({ ...unknown, id: wrong.id });
    expect(await client.login('Bob', PASSWORD, 'register')).toMatchObject(refusal('registration-closed'));
    expect(await client.login('Ann', PASSWORD)).toMatchObject({ type: 'done' });
  });

  test('can let players register', async () => {
    const server = await serveWithAccount({ access: 'registered', registration: true });
    const bob = await server.open();
    expect(await bob.login('Bob', 'short', 'register')).toMatchObject(refusal('bad-password'));
    expect(await bob.login('ann', PASSWORD, 'register')).toMatchObject(refusal('name-in-use'));
    await bob.login('Bob', 'pa\u0308sswort', 'register');
    expect((await server.guest('Bob', 'pässwort')).welcome).toMatchObject({ account: true, player: { id: bob.id } });
  });

  test('does not resume the guests of its public days', async () => {
    const before = await serve();
    const bob = await before.guest('Bob');
    await before.close();
    const after = await serve({ ...before.location, access: 'registered' });
    expect(await (await after.open()).resume(bob.welcome.token)).toMatchObject(refusal('bad-token'));
  });
});

describe('accounts', () => {
  test.each([
    ['a new password', async (db) => changePassword(db, 'ann', await hashPassword('another one'))],
    ['removal', (db) => removeAccount(db, 'ann')],
  ])('%s ends the logins and frees the seat', async (_, change) => {
    const server = await serveWithAccount({ access: 'registered', registration: true });
    const [ann, bob] = [await server.guest('Ann', PASSWORD), await server.open()];
    await bob.login('Bob', PASSWORD, 'register');
    await ann.do('create', { name: 'Kitchen' });
    await bob.do('join', { table: ann.table.id });
    await change(server.db);
    await ann.until(() => ann.closed);
    expect(ann.messages.at(-1)).toMatchObject({ type: 'bye', code: 'revoked', reconnect: false });
    await bob.until(() => !bob.seatOf(ann));
    const again = await server.open();
    expect(await again.resume(ann.welcome.token)).toMatchObject(refusal('bad-token'));
    expect(await again.login('Ann', PASSWORD)).toMatchObject(refusal('wrong-login'));
  });

  test('a new password works at once, and that login is not the one that is ended', async () => {
    const server = await serveWithAccount();
    const old = await server.guest('Ann', PASSWORD);
    await changePassword(server.db, 'Ann', await hashPassword('another one'));
    const ann = await server.guest('Ann', 'another one');
    await old.until(() => old.closed);
    expect(await server.db.selectFrom('players').select('revoked').execute()).toEqual([{ revoked: 0 }]);
    expect(await ann.send('sync')).toMatchObject({ type: 'done' });
  });

  test('a guest loses a name that becomes an account', async () => {
    const server = await serve();
    const guest = await server.guest('ann');
    await addAccount(server.db, 'Ann', await hashPassword(PASSWORD));
    await guest.until(() => guest.closed);
    expect((await server.guest('Ann', PASSWORD)).id).not.toBe(guest.id);
  });
});

describe('secrets', () => {
  test('passwords and tokens are in neither the database nor the log', async () => {
    const server = await serveWithAccount();
    const [ann, bob] = [await server.guest('Ann', PASSWORD), await server.guest('Bob', 'guest secret')];
    const stranger = await server.open();
    await stranger.login('Ann', 'wrong secret');
    const malformed = await stranger.send('login', { protocol: PROTOCOL, name: 'Ann', password: 987654321 });
    await server.resumed(ann);
    const players = await server.db.selectFrom('players').selectAll().execute();
    const tokens = await server.db.selectFrom('tokens').selectAll().execute();
    const kept = JSON.stringify([players, tokens, server.log, malformed]);
    for (const secret of [
      PASSWORD,
      'guest secret',
      'wrong secret',
      '987654321',
      ann.welcome.token,
      bob.welcome.token,
    ]) {
      expect(kept).not.toContain(secret);
    }
    expect(players.map((row) => row.password_hash.split('$')[1])).toEqual(['argon2id', 'argon2id']);
    expect(server.log.join()).toContain('wrong-login');
  });

  test('a token expires', async () => {
    const server = await serve({ tokenLife: 0 });
    const ann = await server.guest('Ann');
    expect(await (await server.open()).resume(ann.welcome.token)).toMatchObject(refusal('bad-token'));
  });
});

describe('resuming', () => {
  test('brings back the same seat, score and chat, and others see the player go and come', async () => {
    const server = await serve();
    const [ann, bob] = await server.playing(['Ann', 'Bob']);
    await ann.claim(await ann.findSet());
    await ann.do('chat', { text: 'Back soon' });
    await ann.drop();
    await bob.until(() => bob.seatOf(ann).away);
    await bob.do('chat', { text: 'Hurry' });
    const again = await server.resumed(ann);
    expect(again.seat).toMatchObject({ id: ann.id, role: 'active', away: false });
    expect(again.standingOf(ann).sets).toBe(1);
    expect(again.chat.map(({ player, text }) => `${player.name}: ${text}`)).toEqual(['Ann: Back soon', 'Bob: Hurry']);
    await bob.until(() => !bob.seatOf(ann).away);
  });

  test('the newer of two views takes the seat, and the older is told to stay away', async () => {
    const server = await serve();
    const [ann, bob] = await server.playing(['Ann', 'Bob']);
    const newer = await server.resumed(ann);
    await ann.until(() => ann.closed);
    expect(ann.messages.at(-1)).toMatchObject({ type: 'bye', code: 'replaced', reconnect: false });
    await newer.do('chat', { text: 'Still here' });
    await bob.until(() => bob.chat.length);
    expect(bob.events.map(({ type }) => type)).not.toContain('away');
  });

  test('a view that reconnects by itself gives way to another view, but not to its own last connection', async () => {
    const server = await serve();
    const [ann, bob] = await server.playing(['Ann', 'Bob']);
    const resume = async (view, reconnecting) => {
      const client = await server.open();
      const answer = await client.send('resume', { protocol: PROTOCOL, token: ann.welcome.token, view, reconnecting });
      return { client, result: answer.code ?? answer.type };
    };
    await resume('laptop');
    const phone = await resume('phone');
    expect((await resume('laptop', true)).result).toBe('replaced');
    await phone.client.do('sync');
    expect((await resume('phone', true)).result).toBe('done');
    const chosen = await resume('laptop');
    expect(chosen.result).toBe('done');
    await chosen.client.drop();
    await bob.until(() => bob.seatOf(ann).away);
    expect((await resume('phone', true)).result).toBe('done');
  });

  test('a player whom another server gave up for away is told to reconnect, and keeps the login', async () => {
    const server = await serve();
    const [ann] = await server.seated(['Ann']);
    await server.db.updateTable('players').set({ connection: null, lease: null, held_until: 300_000 }).execute();
    ann.socket.send(JSON.stringify({ type: 'sync', id: 'sync' }));
    expect(await ann.until(() => ann.all('bye')[0])).toMatchObject({ code: 'restarting', reconnect: true });
    expect((await server.resumed(ann)).seat.away).toBe(false);
  });

  test('of many views that resume at once, exactly one stays', async () => {
    const server = await serve();
    const [ann] = await server.seated(['Ann']);
    const views = await Promise.all(Array.from({ length: 6 }, () => server.open()));
    const resume = JSON.stringify({ type: 'resume', id: 'r', protocol: PROTOCOL, token: ann.welcome.token });
    for (const view of views) view.socket.send(resume);
    await expect.poll(() => views.filter((view) => view.closed).length, { timeout: 20_000 }).toBe(5);
    const last = views.find((view) => !view.closed);
    await last.do('wait');
    expect(last.seat).toMatchObject({ role: 'waiting', away: false });
  });

  test('players who are away do not count toward enough, but are dealt in', async () => {
    const [ann, bob, cat] = await (await serve()).seated(['Ann', 'Bob', 'Cat'], { enough: 2 });
    for (const client of [ann, bob]) await client.do('wait');
    await bob.drop();
    await ann.until(() => ann.seatOf(bob).away);
    expect(await ann.send('start')).toMatchObject(refusal('not-enough-players'));
    await cat.do('wait');
    await ann.do('start');
    expect(ann.game.players).toHaveLength(3);
  });

  test('a seat is given up when its hold ends, and the login goes on in the lobby', async () => {
    const server = await serve({ seatHold: 0.1 });
    const [ann, bob] = await server.playing(['Ann', 'Bob']);
    await ann.drop();
    await bob.until(() => !bob.seatOf(ann));
    expect(bob.events).toContainEqual({ type: 'unseated', player: ann.welcome.player, cause: 'expired' });
    expect(bob.table.host).toBe(bob.id);
    expect((await server.resumed(ann)).welcome.table).toBeNull();
  });
});
