import { describe, expect, test } from 'vitest';
import { LIMITS, PROTOCOL } from '../../engine/network/limits.js';
import { hashPassword } from '../../server/src/secrets.js';
import { addAccount, changePassword } from '../../server/src/store/accounts.js';
import { IS_FULL_RUN } from '../support/scope.js';
import { refusal, serve } from './support/harness.js';

const done = { type: 'done' };
const limited = { ...refusal('rate-limited'), retryAfterMs: expect.toSatisfy((ms) => ms > 0) };
const from = (address) => ({ headers: { 'X-Forwarded-For': address } });

async function goodbye(client) {
  await client.until(() => client.closed);
  return client.messages.at(-1);
}

describe('lengths', () => {
  test('a message', async () => {
    const server = await serve();
    const ann = await server.guest('Ann');
    const padding = LIMITS.messageBytes - JSON.stringify({ id: 'big', type: 'ping', pad: '' }).length;
    expect(await ann.send('ping', { id: 'big', pad: 'x'.repeat(padding) })).toMatchObject(done);
    ann.socket.send('x'.repeat(LIMITS.messageBytes + 1));
    expect(await ann.until(() => ann.closed)).toBe(1009);
    await server.resumed(ann);
  });

  test('a name and a password, in characters and not bytes', async () => {
    const client = await (await serve()).open();
    for (const name of ['', '  ', '\u200b\u3164', '🂡'.repeat(LIMITS.name + 1)]) {
      expect(await client.login(name)).toMatchObject(refusal('bad-name'));
    }
    expect(await client.login('Ann', 'x'.repeat(LIMITS.password + 1))).toMatchObject(refusal('bad-password'));
    expect(await client.login('🂡'.repeat(LIMITS.name), '🂡'.repeat(LIMITS.password))).toMatchObject(done);
  });

  test("a table's name, its enough, and a chat line", async () => {
    const ann = await (await serve()).guest('Ann');
    for (const name of [' ', 'x'.repeat(LIMITS.tableName + 1)]) {
      expect(await ann.send('create', { name })).toMatchObject(refusal('bad-table-name'));
    }
    for (const enough of [0, 1.5, '2', LIMITS.enough + 1]) {
      const answer = await ann.send('create', { name: 'Kitchen', enough });
      expect(answer).toMatchObject({ code: 'malformed', reason: expect.stringContaining('"enough"') });
    }
    await ann.do('create', { name: 'x'.repeat(LIMITS.tableName), enough: LIMITS.enough });
    for (const text of ['\n', '\u200b\u2060 \u3164', '🂡'.repeat(LIMITS.chat + 1)]) {
      expect(await ann.send('chat', { text })).toMatchObject(refusal('bad-chat'));
    }
    await ann.do('chat', { text: '🂡'.repeat(LIMITS.chat) });
  });

  test('the longest chat line fits a message with every character escaped', async () => {
    const [ann] = await (await serve()).seated(['Ann']);
    const id = 'x'.repeat(LIMITS.commandId);
    ann.socket.send(`{"type": "chat", "id": "${id}", "text": "${'\\ud83c\\udca1'.repeat(LIMITS.chat)}"}`);
    expect(await ann.until(() => ann.closed ?? ann.chat[0]?.text)).toBe('🂡'.repeat(LIMITS.chat));
  });

  test('enough is never more than there are seats', async () => {
    const server = await serve({ seatsPerTable: 2 });
    const [ann] = await server.playing(['Ann', 'Bob'], { enough: LIMITS.enough });
    expect(ann.table.enough).toBe(2);
  });
});

describe('rates', () => {
  test('commands past a burst are refused, and a flood ends the connection', async () => {
    const server = await serve({ commandsPerSecond: 1 });
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob')];
    for (let count = 0; count < 100; count++) ann.socket.send(JSON.stringify({ type: 'ping', id: `ping-${count}` }));
    expect(await goodbye(ann)).toMatchObject({ type: 'bye', code: 'flooding' });
    expect(ann.all('refused')[0]).toMatchObject({ ...limited, id: expect.stringMatching(/^ping-/) });
    expect(await bob.send('ping')).toMatchObject(done);
  });

  test("WebSocket's own pings and pongs count too", async () => {
    const server = await serve({ commandsPerSecond: 1 });
    for (const frame of ['ping', 'pong']) {
      const client = await server.open();
      for (let count = 0; count < 100; count++) client.socket[frame]();
      expect(await goodbye(client)).toMatchObject({ code: 'flooding' });
    }
  });

  test('chat lines, which reconnecting does not reset', async () => {
    const server = await serve({ chatPerMinute: 2 });
    const [ann, bob] = await server.seated(['Ann', 'Bob']);
    for (const text of ['One', 'Two']) await ann.do('chat', { text });
    expect(await (await server.resumed(ann)).send('chat', { text: 'Three' })).toMatchObject(limited);
    await bob.do('chat', { text: 'Mine' });
    expect(bob.chat.map(({ text }) => text)).toEqual(['One', 'Two', 'Mine']);
  });

  test('a chat line that is sent again is answered, and counts once', async () => {
    const [ann] = await (await serve({ chatPerMinute: 2 })).seated(['Ann']);
    for (const text of ['One', 'One', 'Two', 'Two']) await ann.do('chat', { id: text, text });
    expect(await ann.send('chat', { text: 'Three' })).toMatchObject(limited);
    expect(ann.chat.map(({ text }) => text)).toEqual(['One', 'Two']);
  });

  test('logins from one address, while resuming stays free', async () => {
    const server = await serve({ loginsPerMinute: 2 });
    const [ann] = [await server.guest('Ann'), await server.guest('Bob')];
    expect(await (await server.open()).login('Cat')).toMatchObject(limited);
    await server.resumed(ann);
  });

  test('wrong passwords, even all at once, without locking the owner out elsewhere', async () => {
    const server = await serve({ wrongPasswords: 2, trustedProxies: 1 });
    await addAccount(server.db, 'Ann', await hashPassword('correct horse'));
    const guessers = await Promise.all([1, 2, 3, 4].map(() => server.open(from('192.0.2.1'))));
    const answers = await Promise.all(guessers.map((guesser) => guesser.login('Ann', 'guess')));
    expect(
      answers
        .map(({ code }) => code)
        .sort()
        .join(),
    ).toBe('rate-limited,rate-limited,wrong-login,wrong-login');
    expect(await guessers[0].login('ANN', 'correct horse')).toMatchObject(limited);
    for (let count = 0; count < 3; count++) {
      expect(await (await server.open(from('192.0.2.2'))).login('Ann', 'correct horse')).toMatchObject(done);
    }
  });

  test('wrong passwords tell the real wait, and a new password works at once', async () => {
    const server = await serve();
    await addAccount(server.db, 'Ann', await hashPassword('correct horse'));
    const client = await server.open();
    for (let count = 0; count < 10; count++) await client.login('Ann', 'guess');
    expect(await client.login('Ann', 'correct horse')).toMatchObject({
      limit: 'passwords',
      reason: expect.stringContaining('Try again in 10 minutes'),
      retryAfterMs: expect.toSatisfy((ms) => ms > 540_000 && ms <= 600_000),
    });
    await changePassword(server.db, 'Ann', await hashPassword('another one'));
    expect(await client.login('Ann', 'another one')).toMatchObject(done);
  });

  test('wrong passwords for one name from many addresses', async () => {
    const server = await serve({ wrongPasswords: 1, trustedProxies: 1, access: 'registered' });
    const guess = async (host) => (await server.open(from(`192.0.2.${host}`))).login('Ann', 'guess');
    for (let host = 1; host <= 10; host++) expect(await guess(host)).toMatchObject(refusal('wrong-login'));
    expect(await guess(11)).toMatchObject(limited);
  });
});

describe('counts', () => {
  test('tables that one player has made and others still use', async () => {
    const server = await serve({ tablesPerUser: 1 });
    const [ann, bob] = await server.seated(['Ann', 'Bob']);
    expect(await ann.send('create', { name: 'Second' })).toMatchObject(refusal('too-many-tables'));
    await bob.do('leave-table');
    await ann.do('create', { name: 'Second' });
    await bob.until(() => bob.lobby.tables.map(({ name }) => name).join() === 'Second');
  });

  test('seats at a table, where a refusal keeps the old seat', async () => {
    const server = await serve({ seatsPerTable: 2 });
    const [[ann], [bob], [cat]] = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => server.seated([name])));
    const answers = await Promise.all([bob, cat].map((client) => client.send('join', { table: ann.table.id })));
    expect(answers.map(({ code }) => code)).toEqual(expect.arrayContaining([undefined, 'table-full']));
    const refused = answers[0].code ? bob : cat;
    await refused.do('sync');
    expect(refused.table.host).toBe(refused.id);
  });

  test('connections from one address, whatever an untrusted header says', async () => {
    const server = await serve({ connectionsPerAddress: 2 });
    const [first] = [await server.open(), await server.open()];
    expect(await goodbye(await server.open(from('192.0.2.1')))).toMatchObject({ code: 'too-many-connections' });
    await first.drop();
    await expect.poll(async () => (await server.open()).messages[0].type, { timeout: 20_000 }).toBe('hello');
  });

  test('behind a trusted proxy, the address is the one that the proxy saw', async () => {
    const server = await serve({ connectionsPerAddress: 1, trustedProxies: 1 });
    const first = async (header) => (await server.open(from(header))).messages[0].type;
    for (const header of ['192.0.2.1', '192.0.2.1, 192.0.2.2', '2001:db8::1', '2001:db8:0:1::1']) {
      expect(await first(header)).toBe('hello');
    }
    for (const header of ['198.51.100.9, 192.0.2.1', '192.0.2.1:5000', '::ffff:192.0.2.1', '[2001:DB8:0:0:f::2]:80']) {
      expect(await first(header)).toBe('bye');
    }
  });

  test('by default, a classroom behind one address can log in together and sit at one table', async () => {
    const server = await serve();
    const pupils = await Promise.all(Array.from({ length: 32 }, (_, index) => server.guest(`Pupil ${index}`)));
    await pupils[0].do('create', { name: '教室'.repeat(20) });
    await Promise.all(pupils.map((pupil) => pupil.do('join', { table: pupils[0].table.id })));
    await Promise.all(pupils.map((pupil) => pupil.do('wait')));
    await pupils[0].do('start');
    await pupils[31].until(() => pupils[31].game?.players.length === 32);
  });
});

test.runIf(IS_FULL_RUN)(
  'by default, a school of 500 behind one address can log in at once, and open a second page each',
  async () => {
    const server = await serve();
    const pupils = await Promise.all(Array.from({ length: 500 }, (_, index) => server.guest(`Pupil ${index}`)));
    const second = await Promise.all(pupils.map(() => server.open()));
    expect(second.filter(({ hello }) => !hello)).toEqual([]);
  },
  90_000,
);

describe('whoever runs the server is warned once, with the option to change', () => {
  const twice = (act) => async (server) => [await act(server, 'Bob'), await act(server, 'Cat')][0];
  const login = (password, type) => twice(async (server) => (await server.open()).login('Ann', password, type));
  const open = (options) => twice(async (server) => goodbye(await server.open(options)));
  const asAnn = (type, fields) => twice(({ ann }) => ann.send(type, fields));
  const wait = { retryAfterMs: expect.any(Number), reason: expect.stringMatching(/Try again in \d+ \w+\.$/) };
  const seat = twice(async (server, name) => (await server.guest(name)).send('join', { table: server.ann.table.id }));
  const guess = async (server) => (await login('guess')(server), login('guess')(server));
  const chat = async (server) => (await server.ann.do('chat', { text: 'Hi' }), asAnn('chat', { text: 'Ho' })(server));
  const table = async (server) => (await seat(server), asAnn('create', { name: 'Second' })(server));
  const burst = async ({ ann }) => {
    for (;;) if ((await ann.send('ping')).code) return ann.messages.findLast(({ code }) => code);
  };

  test.each([
    ['logins-per-minute', { loginsPerMinute: 1 }, login(''), { limit: 'logins', ...wait }],
    ['wrong-passwords', { wrongPasswords: 1 }, guess, { limit: 'passwords', ...wait }],
    ['chat-per-minute', { chatPerMinute: 1 }, chat, { limit: 'chat', ...wait }],
    ['commands-per-second', { commandsPerSecond: 1 }, burst, { limit: 'commands', ...wait }],
    ['connections-per-address', { connectionsPerAddress: 1 }, open(), { code: 'too-many-connections', ...wait }],
    ['login-timeout', { loginTimeout: 2 }, open(), { code: 'login-timeout' }],
    ['allowed-origins', { allowedOrigins: ['null'] }, open({ origin: 'https://a.example' }), { type: 'bye' }],
    ['registration', {}, login('long enough', 'register'), { code: 'registration-closed' }],
    ['seats-per-table', { seatsPerTable: 1 }, seat, { code: 'table-full' }],
    ['tables-per-user', { tablesPerUser: 1 }, table, { code: 'too-many-tables' }],
  ])('--%s', async (flag, options, provoke, answer) => {
    const server = await serve(options);
    await addAccount(server.db, 'Ann', await hashPassword('correct horse'));
    const ann = await server.guest('Ann', 'correct horse');
    await ann.do('create', { name: 'Kitchen' });
    expect(await provoke({ ...server, ann })).toMatchObject(answer);
    expect(server.log.map((line) => JSON.parse(line)).filter(({ option }) => option)).toMatchObject([
      { level: 40, option: `--${flag}`, address: '127.0.0.1', msg: expect.stringContaining(`--${flag}`) },
    ]);
  });
});

describe('sockets', () => {
  test('one that does not log in is closed', async () => {
    const client = await (await serve({ loginTimeout: 0.1 })).open();
    expect(await goodbye(client)).toMatchObject({ code: 'login-timeout', reconnect: true });
  });

  test('one that does not answer pings is dropped', async () => {
    const dead = await (await serve({ heartbeat: 0.3 })).open({ autoPong: false });
    expect(await dead.until(() => dead.closed)).toBe(1006);
  });

  test('one that stops reading is dropped, and the table goes on', async () => {
    const server = await serve({ commandsPerSecond: 100_000, chatPerMinute: 100 });
    const [ann, bob] = await server.seated(['Ann', 'Bob']);
    for (let count = 0; count < LIMITS.chatHistory; count++) await bob.do('chat', { text: '🂡'.repeat(LIMITS.chat) });
    ann.socket.pause();
    // Each snapshot is 100 kB, so these are more than the system's buffers hold.
    for (let count = 0; count < 400; count++) ann.socket.send(JSON.stringify({ type: 'sync', id: `sync-${count}` }));
    await bob.until(() => bob.seatOf(ann).away);
    expect(await bob.send('wait')).toMatchObject(done);
  });
});

describe('origins', () => {
  const firefox = 'moz-extension://0d4c1f0e-6a53-4b5c-9d0e-3f5a1c2b7e88';

  test('any may connect by default', async () => {
    expect((await (await serve()).open({ origin: 'https://anywhere.example' })).hello).toBeDefined();
  });

  test("a list admits its entries, whole kinds of extension, and the server's own page", async () => {
    const allowedOrigins = ['https://friend.example', 'moz-extension://*', 'chrome-extension://abc'];
    const server = await serve({ allowedOrigins, publicUrl: 'https://games.example/set' });
    const first = async (origin) => (await server.open({ origin })).messages[0];
    const admitted = ['https://friend.example', firefox, 'chrome-extension://abc', 'https://games.example', server.url];
    for (const origin of [...admitted, undefined]) expect(await first(origin)).toMatchObject({ type: 'hello' });
    const others = ['http://friend.example', 'https://friend.example.evil.example', 'chrome-extension://xyz', 'null'];
    for (const origin of others) expect(await first(origin)).toMatchObject({ code: 'origin-not-allowed' });
  });
});

describe('the protocol', () => {
  test('another version is told which side is too old, whatever else its greeting holds', async () => {
    const client = await (await serve()).open();
    expect(await client.send('login', { protocol: 0 })).toMatchObject(refusal('client-too-old'));
    expect(await client.send('enter', { protocol: PROTOCOL + 1 })).toMatchObject(refusal('client-too-new'));
  });

  test('a greeting comes first and once, and unknown fields are ignored', async () => {
    const client = await (await serve()).open();
    expect(await client.send('create', { name: 'Kitchen' })).toMatchObject(refusal('not-logged-in'));
    await client.do('login', { protocol: PROTOCOL, name: 'Ann', later: true });
    expect(await client.login('Bob')).toMatchObject(refusal('already-logged-in'));
    expect(await client.send('constructor')).toMatchObject(refusal('unknown-command'));
  });

  test("a client cannot claim in another's name", async () => {
    const [ann, bob] = await (await serve()).playing(['Ann', 'Bob']);
    await ann.claim(ann.nonSet(), { player: 1, at: 0, roundTripMs: 200 });
    expect([ann, bob].map((each) => ann.standingOf(each).wrongClaims)).toEqual([1, 0]);
  });
});
