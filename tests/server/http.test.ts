import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { addressesOf } from '../../server/src/addresses.js';
import { archiveChunks, EARLIER } from '../../server/src/chunks.js';
import { clientsOf, serve, temporaryFolder } from './support/harness.js';

async function site(options = {}) {
  const folder = temporaryFolder();
  const publicDir = join(folder, 'public');
  mkdirSync(join(publicDir, 'chunks'), { recursive: true });
  writeFileSync(join(folder, 'private.txt'), 'private');
  const write = (name, content) => writeFileSync(join(publicDir, name), content);
  write('index.html', '<h1>Set</h1>');
  write('set-game.js', 'plain');
  write('chunks/network-1a2b.js', 'chunk');
  const server = await serve({ publicDir, ...options });
  // Unlike fetch, this sends the path as it is and decodes nothing.
  const get = async (path, headers = {}, method = 'GET') => {
    const [response] = await once(request(server.url, { path, headers, method }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { ...server, get, write, folder, publicDir };
}

describe('the play page', () => {
  test('has a preview for an invitation, which takes nothing from the link and only a plain host', async () => {
    const { get, write } = await site();
    write('index.html', '<title>Set</title>');
    const invitation = '/?mode=network&amp;table="><script>';
    const { body } = await get(invitation, { host: 'set.example:81', 'x-forwarded-proto': 'https' });
    expect(body).toContain('property="og:image" content="https://set.example:81/icon-512.png"');
    expect(body).toContain('"og:url" content="https://set.example:81/?mode=network&amp;amp;table=%22%3E%3Cscript%3E"');
    expect(body).not.toContain('<script');
    expect((await get(invitation, { host: '"><script>' })).body).not.toMatch(/<script|og:image/);
    expect((await get(invitation, { 'accept-encoding': 'gzip' })).headers['content-encoding']).toBe('gzip');
    expect((await get('/')).body).not.toContain('og:');
  });

  test('is served to any origin; chunks are kept for good and the rest is revalidated', async () => {
    const { get } = await site();
    expect(await get('/?mode=network')).toMatchObject({
      body: '<h1>Set</h1>',
      headers: { 'cache-control': 'no-cache' },
    });
    expect((await get('/chunks/network-1a2b.js')).headers['cache-control']).toContain('immutable');
    const open = { 'access-control-allow-origin': '*' };
    const { headers } = await get('/set-game.js');
    expect(headers).toMatchObject({ ...open, 'cache-control': 'no-cache', 'content-type': 'text/javascript' });
    expect(await get('/set-game.js', { 'If-None-Match': headers.etag })).toMatchObject({ status: 304, headers: open });
    expect(await get('/chunks/gone.js')).toMatchObject({ status: 404, headers: { 'cache-control': 'no-store' } });
  });

  test('files that appear later are served, compressed where a sibling is', async () => {
    const { get, write } = await site();
    write('set-game.js.gz', gzipSync('plain'));
    write('set-game.js.br', brotliCompressSync('plain'));
    const encoding = async (accepted) => (await get('/set-game.js', { 'Accept-Encoding': accepted })).headers;
    expect(await encoding('gzip, br')).toMatchObject({ 'content-encoding': 'br', vary: 'Accept-Encoding' });
    expect(await encoding('gzip')).toMatchObject({ 'content-encoding': 'gzip', 'content-type': 'text/javascript' });
    expect((await get('/set-game.js')).body).toBe('plain');
  });

  test('odd requests reach nothing outside the folder and break nothing', async () => {
    const { get } = await site();
    for (const path of ['/../private.txt', '/%2e%2e/private.txt', '/chunks/..%2f..%2fprivate.txt', '/%00', '/%', '*']) {
      expect((await get(path)).status).toBe(404);
    }
    expect(await get('/set-game.js', { Range: 'bytes=4-1' })).toMatchObject({ status: 200, body: 'plain' });
    expect((await get('/', {}, 'POST')).status).toBe(405);
    expect((await get('/ws')).status).toBe(426);
    expect((await get('/elsewhere', { Connection: 'Upgrade', Upgrade: 'websocket' })).status).toBe(404);
    for (const headers of [{}, { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c' }])
      expect(await get('/healthz', headers)).toMatchObject({ status: 200, body: '{"status":"ok"}' });
  });
});

describe('after an upgrade', () => {
  test("the last release's chunks are served from the data folder, and nothing else is", async () => {
    const before = await site();
    await before.close();
    const { get } = await site({ ...before.location, publicDir: temporaryFolder() });
    expect(await get('/chunks/network-1a2b.js')).toMatchObject({
      body: 'chunk',
      headers: { 'cache-control': expect.stringContaining('immutable'), 'access-control-allow-origin': '*' },
    });
    for (const path of [
      '/set-game.db',
      '/chunks/../set-game.db',
      '/chunks/..%2fset-game.db',
      '/chunks/a.js?/../../set-game.db',
    ]) {
      expect((await get(path)).status).toBe(404);
    }
  });

  test('those that the build has kept are served, up to a number', async () => {
    const { get, folder, publicDir } = await site();
    const [archive, earlier] = [join(folder, EARLIER), temporaryFolder()];
    mkdirSync(join(earlier, 'chunks'));
    for (let number = 0; number < 520; number++) writeFileSync(join(earlier, `chunks/daily-${number}.js`), 'daily');
    for (const release of [earlier, publicDir]) await archiveChunks(release, archive);
    const kept = readdirSync(join(archive, 'chunks'));
    expect(kept).toHaveLength(501);
    expect((await get(`/chunks/${kept.find((name) => name.startsWith('daily'))}`)).body).toBe('daily');
  });
});

test('under a sub-path, it works whether the proxy strips the path or not', async () => {
  const publicUrl = 'https://games.example/play/set';
  const { get, url } = await site({ publicUrl });
  for (const base of ['', '/play/set']) {
    expect((await get(`${base}/`)).body).toBe('<h1>Set</h1>');
    expect((await get(`${base}/chunks/network-1a2b.js`)).headers['cache-control']).toContain('immutable');
    expect((await get(`${base}/healthz`)).status).toBe(200);
    expect((await clientsOf(url + base).open()).hello.publicUrl).toBe(publicUrl);
  }
  expect((await get('/play/set?mode=network')).headers.location).toBe('/play/set/?mode=network');
});

test('metrics are served only when asked for', async () => {
  expect((await (await site()).get('/metrics')).status).toBe(404);
  const server = await site({ metrics: true, commandsPerSecond: 1000 });
  const [ann] = await server.playing(['Ann']);
  await ann.playToEnd();
  await ann.send('leave-game');
  const lines = (await server.get('/metrics')).body.split('\n');
  const expected = [
    'connections 1',
    'tables 1',
    'database_up 1',
    'games_total 1',
    'refusals_total{code="not-active"} 1',
  ];
  expect(lines).toEqual(expect.arrayContaining(expected.map((line) => `set_game_${line}`)));
  expect(lines).toContain('set_game_command_seconds_count{type="start"} 1');
});

test('the addresses offered to others are those that they can reach', () => {
  const of = (address) => addressesOf({ address, port: 80, family: '' });
  expect(of('127.0.0.1')).toEqual({ local: 'http://localhost:80', network: [] });
  expect(of('2001:db8::1').network).toEqual(['http://[2001:db8::1]:80']);
  expect(of('0.0.0.0').local).toBe('http://localhost:80');
  expect(of('0.0.0.0').network.join()).not.toMatch(/\/\/(127\.|0\.0|\[)/);
});
