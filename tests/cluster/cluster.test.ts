import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readClock } from '../../server/src/store/upkeep.js';
import { Bot } from '../server/support/bot.js';
import { caughtUp, deal, gather } from '../server/support/client.js';
import { expectOneMoveEach, raceComputer, setsOfComputer } from '../server/support/computer.js';
import { delayingProxy } from '../server/support/delay.js';
import { expectClubs, expectFixture, firstRelease, fixtureDatabase } from '../server/support/fixture.js';
import { clientsOf, emptyDatabase, expectHealth, refusal, serve } from '../server/support/harness.js';
import { SERVER, launch, run } from '../server/support/process.js';
import { startPostgres } from './postgres.js';

/** Two server processes that start at the same moment on one empty database. */
async function twoServers(env = {}, postgresUrl = undefined) {
  const { databaseUrl } = await emptyDatabase(postgresUrl);
  const start = async () => {
    const server = await launch(SERVER, { DATABASE_URL: databaseUrl, COUNTDOWN: '0', ...env });
    onTestFinished(async () => expect((await server.kill()).stderr).not.toContain('"err"'));
    return { ...server, ...clientsOf(server.url) };
  };
  return Promise.all([start(), start()]);
}

/** Ann on the first server and Bob on the second, a few sets into their game. */
async function inMidGame([first, second]) {
  const bots = [await Bot.join('Ann', [first.url, second.url]), await Bot.join('Bob', [second.url, first.url])];
  onTestFinished(() => bots.forEach((bot) => bot.stop()));
  await gather(bots);
  await deal(bots);
  await playWhile(bots, (game) => game.layoutVersion < 5);
  return bots;
}

function playWhile(bots, condition = () => true) {
  const play = async (bot) => {
    while (bot.game.phase === 'playing' && condition(bot.game)) await bot.takeTurn();
  };
  return Promise.all(bots.map(play));
}

async function expectOneWholeResult(bots) {
  for (const bot of bots) {
    expect(bot.audit((await bot.do('results')).results)).toBe(1);
    expect(bot.faults).toEqual([]);
  }
  expect(bots[0].game).toEqual(bots[1].game);
  expect(bots[0].game).toMatchObject({ phase: 'ended', abandoned: false, deckCount: 0 });
}

describe('two servers', () => {
  test('share the lobby, names, tables, chat and tokens', async () => {
    const [first, second] = await twoServers();
    const [ann] = await first.seated(['Ann']);
    expect(await (await second.open()).login('ANN')).toMatchObject(refusal('name-in-use'));
    const bob = await second.guest('Bob');
    await bob.until(() => bob.lobby.tables.length === 1 && bob.lobby.peopleCount === 2);
    await bob.do('join', { table: bob.lobby.tables[0].id });
    await bob.do('chat', { text: 'Hello' });
    await ann.until(() => ann.chat[0]?.text === 'Hello');

    const moved = await second.resumed(ann);
    expect(await ann.until(() => ann.all('bye')[0])).toMatchObject({ code: 'replaced' });
    expect(moved.chat).toEqual(bob.chat);
    expect(moved.seat.away).toBe(false);
  });

  test('make each move of a computer once, and go on with it when either dies', async () => {
    const [first, second] = await twoServers();
    const ann = await raceComputer([first.url, second.url]);
    const watcher = await second.guest('Bob', '', ann.features);
    // Bob's commit gives the second server a timer of its own for the same deadline.
    await watcher.do('join', { table: ann.table.id });
    const before = setsOfComputer(watcher);
    await watcher.until(() => setsOfComputer(watcher) > before);
    await first.kill();
    const taken = setsOfComputer(watcher);
    await ann.until(() => ann.all('welcome').length > 1 && setsOfComputer(ann) > taken);
    await expectOneMoveEach(ann);
    await caughtUp([ann, watcher]);
    const told = watcher.events.filter(({ type, player }) => type === 'set' && player.computer);
    expect(before + told.length).toBe(setsOfComputer(ann));
  });

  test('count logins, wrong passwords and chat lines together', async () => {
    const env = { LOGINS_PER_MINUTE: '4', WRONG_PASSWORDS: '1', CHAT_PER_MINUTE: '1', REGISTRATION: 'on' };
    const [first, second] = await twoServers(env);
    const ann = await first.open();
    await ann.login('Ann', 'correct horse', 'register');
    expect(await (await first.open()).login('Ann', 'guess')).toMatchObject(refusal('wrong-login'));
    expect(await (await second.open()).login('Ann', 'guess')).toMatchObject(refusal('rate-limited'));
    await second.guest('Bob');
    expect(await (await first.open()).login('Cat')).toMatchObject(refusal('rate-limited'));
    await gather([ann]);
    await ann.do('chat', { text: 'One' });
    expect(await (await second.resumed(ann)).send('chat', { text: 'Two' })).toMatchObject(refusal('rate-limited'));
  });

  test('give each contested set to exactly one player, also when claims are held', async () => {
    const [first, second] = await twoServers();
    const proxy = await delayingProxy(Number(second.port), 20);
    onTestFinished(proxy.close);
    const players = [await first.guest('Ann'), await second.guest('Bob'), await clientsOf(proxy.url).guest('Cat')];
    await gather(players);
    await deal(players);
    while (players[0].game.phase === 'playing') {
      const answers = await Promise.all(players.map((player) => player.play()));
      expect(answers.filter(({ outcome }) => outcome === 'too-late')).toHaveLength(2);
      await caughtUp(players);
    }
    expect(players[1].events.slice(-20)).toEqual(players[0].events.slice(-20));
  });
});

describe('two players on different servers finish their game', () => {
  test('while one server is killed, whose other players become away', async () => {
    const servers = await twoServers();
    const bots = await inMidGame(servers);
    const cat = await servers[0].guest('Cat');
    await cat.do('join', { table: bots[0].table.id });
    await Promise.all([playWhile(bots), servers[0].kill('SIGKILL')]);
    await expectOneWholeResult(bots);
    await bots[1].until(() => bots[1].seatOf(cat).away);
    expect(bots[1].seatOf(bots[0]).away).toBe(false);
  });

  test('while PostgreSQL crashes and restarts, and the downtime is not charged', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    // The bots retry faster than a connection may send by default.
    const servers = await twoServers({ COMMANDS_PER_SECOND: '1000' }, postgres.url);
    const from = performance.now();
    const bots = await inMidGame(servers);
    const refused = (bot) => bot.all('refused').filter(({ code }) => code === 'unavailable').length;
    const underway = playWhile(bots, (game) => game.layoutVersion < 20);
    await postgres.stop();
    const stopped = performance.now();
    const chats = bots.map((bot) => bot.do('chat', { text: 'Anyone there?' }));
    for (const server of servers) await expectHealth(server, 503, 'database');
    // The bots try about every 30 ms, so this is an outage of some three seconds.
    for (const bot of bots) await bot.until(() => refused(bot) > 100);
    const downMs = performance.now() - stopped;
    await postgres.start();
    for (const server of servers) await expectHealth(server, 200, 'ok');
    await Promise.all([underway, ...chats]);
    await playWhile(bots);
    await expectOneWholeResult(bots);
    expect(bots[0].chat).toHaveLength(2);
    expect(bots[0].game.elapsedMs).toBeLessThan(performance.now() - from - downMs);
  });

  test('while one server freezes for longer than its lease', async () => {
    const servers = await twoServers();
    const bots = await inMidGame(servers);
    const [ann, bob] = bots;
    servers[0].child.kill('SIGSTOP');
    await bob.until(() => bob.seatOf(ann).away);
    await bob.takeTurn();
    servers[0].child.kill('SIGCONT');
    await bob.until(() => !bob.seatOf(ann).away);
    await playWhile(bots);
    await expectOneWholeResult(bots);
  });
});

test('a server whose beat outlasts its lease has its players reconnect', async () => {
  const slow = await serve();
  const [ann, bob] = [await slow.guest('Ann'), await (await serve(slow.location)).guest('Bob')];
  await gather([ann, bob]);
  const run = slow.store.run.bind(slow.store);
  slow.store.run = async (query, ...args) => {
    if (query === readClock) {
      slow.store.run = run;
      await bob.until(() => bob.seatOf(ann).away);
    }
    return run(query, ...args);
  };
  expect(await ann.until(() => ann.all('bye')[0])).toMatchObject({ code: 'restarting', reconnect: true });
  expect((await slow.resumed(ann)).seat.away).toBe(false);
});

test('a locked row makes a command unavailable, and leaves no statement waiting', async () => {
  const server = await serve();
  const [ann] = await server.seated(['Ann']);
  const locker = new pg.Client(server.location.databaseUrl);
  await locker.connect();
  onTestFinished(() => locker.end());
  await locker.query('begin; select 1 from tables for update');
  expect(await ann.send('wait', { id: 'again' })).toMatchObject(refusal('unavailable'));
  expect(server.log.join()).toContain('statement timeout');
  const waiting = 'select pid from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))';
  expect((await locker.query(waiting)).rows).toEqual([]);
  await locker.query('commit');
  await ann.do('wait', { id: 'again' });
  await ann.until(() => ann.seat.role === 'waiting');
});

test('a claim waits for its own locked row, and holds up no other table', async () => {
  const server = await serve();
  const [[ann], [bob]] = [await server.seated(['Ann']), await server.seated(['Bob'])];
  for (const player of [ann, bob]) await player.do('wait').then(() => deal([player]));
  const locker = new pg.Client(server.location.databaseUrl);
  await locker.connect();
  onTestFinished(() => locker.end());
  await locker.query('begin');
  await locker.query('select 1 from tables where id = $1 for update', [ann.table.id]);
  const waiting = ann.play();
  const blocked = 'select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))';
  await expect.poll(async () => (await locker.query(blocked)).rowCount).toBe(1);
  await bob.play();
  expect([ann.game.layoutVersion, bob.game.layoutVersion]).toEqual([0, 1]);
  await locker.query('commit');
  await waiting;
  expect(ann.game.layoutVersion).toBe(1);
});

test('copy-to-postgres carries the clubs over', async () => {
  const [{ dataDir }, { databaseUrl }] = [await fixtureDatabase('003-clubs', { serverUrl: '' }), await emptyDatabase()];
  await run([...SERVER, 'copy-to-postgres'], { DATA_DIR: dataDir, DATABASE_URL: databaseUrl }).exited;
  await expectClubs(await serve({ dataDir, databaseUrl }));
});

test('copy-to-postgres carries a whole installation over, once, and only from a stopped server', async () => {
  const [dataDir, { databaseUrl }] = [await firstRelease(), await emptyDatabase()];
  const copy = (DATA_DIR) => run([...SERVER, 'copy-to-postgres'], { DATA_DIR, DATABASE_URL: databaseUrl }).exited;
  const running = await serve({ dataDir: await firstRelease() });
  expect(await copy(running.location.dataDir)).toMatchObject({ status: 1, stderr: expect.stringContaining('Stop it') });
  expect(await copy(dataDir)).toMatchObject({ status: 0, stdout: expect.stringContaining('Players: 2, tables: 1') });
  expect(await copy(dataDir)).toMatchObject({ status: 1, stderr: expect.stringContaining('already has players') });
  await expectFixture(await serve({ dataDir, databaseUrl }));
});
