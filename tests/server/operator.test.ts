// What whoever runs the server can do from the command line, while it runs.
import { expect, test } from 'vitest';
import { NO_NAME } from '../../engine/network/limits.js';
import { codeOf } from '../../engine/network/table-code.js';
import { hashPassword } from '../../server/src/secrets.js';
import { addAccount } from '../../server/src/store/accounts.js';
import { TODAY } from '../support/fixed.js';
import { gather } from './support/client.js';
import { club, game, gamesOf, member, newsOf, pageOf } from './support/club.js';
import { refusal, rowsOf, serve } from './support/harness.js';
import { SERVER, run } from './support/process.js';

const cli = ({ location }, ...words) =>
  run([...SERVER, ...words], { DATA_DIR: location.dataDir, DATABASE_URL: location.databaseUrl }).exited;

test('tables and clubs are listed and closed, and the lobby is turned off', async () => {
  const server = await serve();
  const [[spammer], [ann], watcher] = [
    await server.playing(['Spam']),
    await club(server, ['Ann']),
    await member(server, 'Bob'),
  ];
  const [spam, kept] = [codeOf(spammer.table.id), codeOf(ann.table.id)];
  const clubLine = `${kept}\tclub\t1 seated, 1 members\tThursday\n`;
  expect((await cli(server, 'table', 'list')).stdout).toBe(`${clubLine}${spam}\tpublic\t1 seated, playing\tKitchen\n`);
  expect((await cli(server, 'club', 'list')).stdout).toBe(clubLine);
  expect((await cli(server, 'club', 'show', kept.toLowerCase())).stdout).toBe(`${clubLine}${ann.id}\thost\tAnn\n`);

  await cli(server, 'lobby', 'off');
  await watcher.until(() => watcher.lobby.closed);
  expect([watcher.lobby, await watcher.do('find', { text: '' })]).toMatchObject([
    { tables: [], people: [] },
    { tables: [] },
  ]);
  await cli(server, 'lobby', 'on');
  await watcher.until(() => !watcher.lobby.closed && watcher.lobby.tables.length === 1);

  expect((await cli(server, 'table', 'close', spam)).stdout).toBe('Closed Kitchen.\n');
  await spammer.until(() => spammer.all('unseated')[0]?.cause === 'closed');
  expect(await cli(server, 'table', 'close', spam)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No table'),
  });

  await server.close();
  expect((await cli(server, 'club', 'close', `http://a.example/?table=${kept}`)).stdout).toContain(
    'when one next runs',
  );
  const later = await serve(server.location);
  await expect.poll(() => rowsOf(later, 'tables'), { timeout: 20_000 }).toEqual([]);
}, 90_000);

test('a barred player is kept out with their name, and afterwards still has their club', async () => {
  const server = await serve();
  const [ann, rude] = await club(server, ['Ann', 'Rude']);
  expect(await cli(server, 'user', 'bar', 'rude', 'soon')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('12h'),
  });
  await cli(server, 'user', 'bar', 'rude', '7 days');
  await rude.until(() => rude.closed);
  expect(rude.messages.at(-1)).toMatchObject({
    code: 'barred',
    reconnect: false,
    reason: expect.stringContaining('in 7 days'),
  });
  await ann.until(() => ann.table.seats.length === 1);
  const door = await server.open();
  for (const answer of [
    await door.resume(rude.welcome.token),
    await door.login('RUDE'),
    await newsOf(door, rude.welcome.token),
  ])
    expect(answer).toMatchObject(refusal('barred'));
  await cli(server, 'user', 'unbar', rude.id);
  expect((await newsOf(await server.resumed(rude), rude.welcome.token)).news.clubs).toHaveLength(1);
}, 90_000);

test('an erased player’s name is nowhere in the database, and their club passes on', async () => {
  const server = await serve({ commandsPerSecond: 1000 });
  await (await member(server, 'Xavier')).do('log-off');
  const [xavier, bob] = await club(server, ['Xavier', 'Bob']);
  await game([xavier, bob], xavier);
  await xavier.do('chat', { text: 'Xavier was here' });
  await xavier.do('share', { on: true });
  await newsOf(xavier, xavier.welcome.token, { dailies: [{ date: TODAY, elapsedMs: 1, hints: 0 }] });
  const { stderr } = await cli(server, 'user', 'erase', 'Xavier');
  const ids = stderr.match(/[0-9a-f]{24}/g);
  expect(ids).toEqual([xavier.id, expect.any(String)]);
  for (const id of ids) expect((await cli(server, 'user', 'erase', id)).stdout).toBe('Erased Xavier.\n');

  await xavier.until(() => xavier.closed);
  await bob.until(() => bob.table.host === bob.id);
  expect((await pageOf(bob)).members).toMatchObject([{ name: 'Bob', allTime: { games: 1 } }]);
  expect((await gamesOf(bob))[0].players).toMatchObject([{ name: NO_NAME }, { name: 'Bob' }]);
  for (const name of ['players', 'tables', 'chat', 'games'])
    expect(JSON.stringify(await rowsOf(server, name))).not.toMatch(/xavier/i);
  for (const name of ['tokens', 'members', 'dailies', 'player_games'])
    expect(JSON.stringify(await rowsOf(server, name))).not.toContain(xavier.id);
}, 90_000);

test('no club is left without its owner when an account is added or removed', async () => {
  const server = await serve();
  const [ann, bob] = await club(server, ['Ann', 'Bob']);
  await addAccount(server.db, 'Ann', await hashPassword('a long password'));
  expect((await newsOf(await server.resumed(ann), ann.welcome.token)).news.clubs).toHaveLength(1);

  await addAccount(server.db, 'Cy', await hashPassword('a long password'));
  const cy = await member(server, 'Cy', 'a long password');
  await gather([cy, bob]);
  await cy.do('keep');
  await cli(server, 'user', 'remove', 'Cy');
  await bob.until(() => bob.table.host === bob.id);
  expect((await pageOf(bob)).members).toMatchObject([{ name: 'Bob' }]);
}, 90_000);
