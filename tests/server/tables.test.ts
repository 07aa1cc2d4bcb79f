import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../engine/network/limits.js';
import { deal } from './support/client.js';
import { refusal, serve } from './support/harness.js';

describe('the lobby', () => {
  test('shows who is there, which tables there are, and which are playing', async () => {
    const server = await serve();
    const cat = await server.guest('Cat');
    const [ann, bob] = await server.seated(['Ann', 'Bob'], { lastCard: 'face-down', enough: 2 });
    await ann.do('wait');
    await cat.until(() => cat.lobby.tables[0]?.waiting === 1);
    expect(cat.lobby).toEqual({
      type: 'lobby',
      tables: [
        {
          id: ann.table.id,
          ...{ name: 'Kitchen', variant: 'classic', goal: null, lastCard: 'face-down', enough: 2 },
          ...{ playing: false, seated: 2, computers: 0, waiting: 1, names: ['Ann', 'Bob'] },
        },
      ],
      tableCount: 1,
      people: [cat, ann, bob].map((client) => ({ ...client.welcome.player, seated: client !== cat })),
      peopleCount: 3,
    });
    await deal([ann, bob]);
    await cat.until(() => cat.lobby.tables[0].playing);
  });

  test('never names an invite-only table, which its id still admits to', async () => {
    const server = await serve();
    const bob = await server.guest('Bob');
    const [ann] = await server.seated(['Ann'], { listed: false });
    await bob.until(() => bob.lobby.people.some(({ seated }) => seated));
    expect((await bob.do('find', { text: 'Kitchen' })).tables).toEqual([]);
    expect(JSON.stringify(bob.messages)).not.toMatch(new RegExp(`${ann.table.id}|Kitchen`));
    await bob.do('join', { table: ann.table.id });
    expect(bob.table.seats).toHaveLength(2);
  });

  test('reaches a seated player only on request', async () => {
    const server = await serve();
    const [ann, bob] = await server.seated(['Ann', 'Bob']);
    await bob.do('watch-lobby', { on: true });
    const before = ann.all('lobby').length;
    await server.guest('Cat');
    await bob.until(() => bob.lobby.peopleCount === 3);
    await ann.do('ping');
    expect(ann.all('lobby')).toHaveLength(before);
  });

  test('is one page however many tables there are, and find reaches the rest', async () => {
    const server = await serve();
    const count = LIMITS.lobbyPage + 2;
    await server.seated(['First'], { name: '100% Straße' });
    for (let index = 1; index < count; index++) await server.seated([`Host ${index}`], { name: `Table ${index}` });
    const ann = await server.guest('Ann');
    await ann.until(() => ann.lobby.tableCount === count && ann.lobby.peopleCount === count + 1);
    expect([ann.lobby.tables.length, ann.lobby.people.length]).toEqual([LIMITS.lobbyPage, LIMITS.lobbyPage]);
    for (const text of ['STRASSE', '%']) {
      expect((await ann.do('find', { text })).tables).toMatchObject([{ name: '100% Straße' }]);
    }
  });
});

describe('a table', () => {
  test('is made with two as enough, listed and face up unless told otherwise, and only once', async () => {
    const ann = await (await serve()).guest('Ann');
    await ann.do('create', { id: 'once', name: ' Kitchen ' });
    const { id } = ann.table;
    expect(ann.table).toMatchObject({ name: 'Kitchen', enough: 2, listed: true, lastCard: 'face-up', host: ann.id });
    await ann.do('create', { id: 'once', name: ' Kitchen ' });
    expect(ann.table.id).toBe(id);
  });

  test('switching leaves the old one and its game', async () => {
    const server = await serve();
    const [ann, bob] = await server.playing(['Ann', 'Bob']);
    const [cat] = await server.seated(['Cat']);
    await ann.do('join', { table: cat.table.id });
    await bob.until(() => !bob.seatOf(ann));
    expect(bob.standingOf(ann).left).toBe(true);
    await bob.do('chat', { text: 'Bye' });
    await ann.do('ping');
    expect([ann.table.id, ann.chat, ann.all('unseated')]).toEqual([cat.table.id, [], []]);
  });

  test('two players can swap tables at once', async () => {
    const server = await serve();
    const [[ann, bob], [cat, dan]] = [await server.seated(['Ann', 'Bob']), await server.seated(['Cat', 'Dan'])];
    await Promise.all([ann.do('join', { table: dan.table.id }), cat.do('join', { table: bob.table.id })]);
    await bob.until(() => bob.table.seats.map(({ name }) => name).join() === 'Bob,Cat');
    await dan.until(() => dan.table.seats.map(({ name }) => name).join() === 'Dan,Ann');
    expect([bob.table.host, dan.table.host]).toEqual([bob.id, dan.id]);
  });

  test('is cleaned away, with its chat, when the last player leaves', async () => {
    const server = await serve();
    const [ann] = await server.seated(['Ann']);
    const table = ann.table.id;
    await ann.do('chat', { text: 'Anyone?' });
    await ann.do('leave-table');
    expect(ann.all('unseated')).toEqual([{ type: 'unseated', table, cause: 'left' }]);
    await ann.until(() => ann.lobby.tableCount === 0);
    for (const id of [table, '', '\0', "' or 1=1"]) {
      expect(await ann.send('join', { table: id })).toMatchObject(refusal('no-such-table'));
    }
    expect(await ann.send('wait')).toMatchObject(refusal('not-seated'));
    for (const name of ['tables', 'chat']) expect(await server.db.selectFrom(name).selectAll().execute()).toEqual([]);
  });

  test('whose last player dropped out leaves the lobby, but its invitation still works', async () => {
    const server = await serve({ seatHold: 0 });
    const [ann] = await server.seated(['Ann']);
    const bob = await server.guest('Bob');
    await bob.until(() => bob.lobby.tableCount === 1);
    await ann.drop();
    await bob.until(() => bob.lobby.tableCount === 0);
    await bob.do('join', { table: ann.table.id });
    expect(bob.table.host).toBe(bob.id);
  });

  test('only its host can remove someone, who is told and cannot come back', async () => {
    const [ann, bob, cat] = await (await serve()).playing(['Ann', 'Bob', 'Cat']);
    const table = ann.table.id;
    expect(await bob.send('remove', { player: cat.id })).toMatchObject(refusal('not-host'));
    expect(await ann.send('remove', { player: ann.id })).toMatchObject(refusal('no-such-player'));
    await ann.do('remove', { player: bob.id });
    await ann.do('chat', { text: 'Behind his back' });
    await bob.until(() => bob.messages.at(-1).type === 'lobby' && !bob.table);
    expect(bob.all('unseated')).toEqual([{ type: 'unseated', table, cause: 'removed' }]);
    expect(await bob.send('join', { table })).toMatchObject(refusal('removed'));
    expect(bob.chat).toEqual([]);
  });

  test('a removed guest who logs off cannot come back under the same name', async () => {
    const server = await serve();
    const [ann, bob] = await server.seated(['Ann', 'Bob']);
    await ann.do('remove', { player: bob.id });
    await bob.do('log-off');
    const again = await server.guest('BOB');
    expect(again.id).not.toBe(bob.id);
    expect(await again.send('join', { table: ann.table.id })).toMatchObject(refusal('removed'));
  });

  test('passes to the longest seated who is there when the host leaves', async () => {
    const [ann, bob, cat] = await (await serve()).seated(['Ann', 'Bob', 'Cat']);
    await bob.drop();
    await ann.until(() => ann.seatOf(bob).away);
    await ann.do('leave-table');
    await cat.until(() => cat.table.host === cat.id);
    expect(await cat.send('remove', { player: bob.id })).toMatchObject({ type: 'done' });
  });
});

describe('chat', () => {
  test('names and lines stay text, on the wire and through the database', async () => {
    const server = await serve();
    const [name, text] = [`<b>'; drop--`, `<img src=x onerror="a()"> \\u0000 '); delete from chat; -- 👩‍👩‍👧 $1 ?`];
    const [ann] = await server.seated([name], { name });
    await ann.do('chat', { text });
    await ann.do('chat', { text: 'a\0b\r\nc\u202ed\ud800' });
    const again = await server.resumed(ann);
    expect(again.table.name).toBe(name);
    for (const { chat } of [ann, again]) {
      expect(chat).toMatchObject([{ player: { name }, text }, { text: 'a b cd\ufffd' }]);
    }
  });

  test('a newcomer gets the latest lines', async () => {
    const server = await serve({ chatPerMinute: 100 });
    const [ann] = await server.seated(['Ann']);
    const lines = Array.from({ length: LIMITS.chatHistory + 3 }, (_, index) => `Line ${index}`);
    for (const text of lines) await ann.do('chat', { text });
    const bob = await server.guest('Bob');
    await bob.do('join', { table: ann.table.id });
    expect(bob.chat.map(({ text }) => text)).toEqual(lines.slice(3));
  });
});
