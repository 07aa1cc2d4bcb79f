import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inviteLink, isInsecure, parseAddress, socketUrl } from '../../components/modes/network/connection/address.js';

const PLAIN = 'http://site.example/games/index.html';
const SECURE = 'https://site.example/games/';
const EXTENSION = 'chrome-extension://abcdef/popup.html';

test.each([
  ['192.168.1.20:8181', PLAIN, 'http://192.168.1.20:8181'],
  ['192.168.1.20:8181', SECURE, 'http://192.168.1.20:8181'],
  ['  LocalHost : 8181 / ', EXTENSION, 'http://localhost:8181'],
  ['[::1]:8181', PLAIN, 'http://[::1]:8181'],
  ['ｋｉｔｃｈｅｎ．ｌｏｃａｌ：８１８１', EXTENSION, 'http://kitchen.local:8181'],
  ['set.example', EXTENSION, 'https://set.example'],
  ['set.example:80', PLAIN, 'http://set.example'],
  ['set.example:443', PLAIN, 'https://set.example'],
  ['set.example:8443', PLAIN, 'https://set.example:8443'],
  ['set.example:8181', EXTENSION, 'https://set.example:8181'],
  ['set.example:8181', PLAIN, 'https://set.example:8181'],
  ['site.example:8181', PLAIN, 'http://site.example:8181'],
  ['203.0.113.7:8181', EXTENSION, 'https://203.0.113.7:8181'],
  ['172.32.0.1:8181', EXTENSION, 'https://172.32.0.1:8181'],
  ['172.16.0.1:8181', EXTENSION, 'http://172.16.0.1:8181'],
  ['10.1.2.3.example:8181', EXTENSION, 'https://10.1.2.3.example:8181'],
  ['[2001:db8::1]:8181', EXTENSION, 'https://[2001:db8::1]:8181'],
  ['[fd12::1]:8181', EXTENSION, 'http://[fd12::1]:8181'],
  ['set.example:8181', SECURE, 'https://set.example:8181'],
  ['site.example/set', PLAIN, 'http://site.example/set'],
  ['HTTP://set.example/', SECURE, 'http://set.example'],
  ['https://set.example/Play//', PLAIN, 'https://set.example/Play'],
  ['ws://set.example:8181/ws', PLAIN, 'http://set.example:8181'],
  ['wss://set.example/news', PLAIN, 'https://set.example/news'],
  ['https://set.example/index.html?mode=network#x', PLAIN, 'https://set.example'],
  ['./', PLAIN, 'http://site.example/games'],
  ['/set/', SECURE, 'https://site.example/set'],
  ['//set.example', SECURE, 'https://set.example'],
])('"%s" on %s is %s', (typed, page, server) => {
  expect(parseAddress(typed, page)).toEqual({ server });
});

test.each([
  '',
  ' ',
  'my server',
  'http://',
  'ftp://set.example',
  'javascript:alert(1)',
  'a:99999',
  'ann:pw@set.example',
])('"%s" is not an address', (typed) => expect(parseAddress(typed, PLAIN)).toBeUndefined());

test('a relative address needs a web page, and a very long one is refused', () => {
  expect(parseAddress('./', EXTENSION)).toBeUndefined();
  expect(parseAddress('./', 'file:///games/set.html')).toBeUndefined();
  expect(parseAddress(`set.example/${'a'.repeat(1e6)}`, PLAIN)).toBeUndefined();
});

test('an invite link gives back its server and table', () => {
  const server = 'https://set.example/play';
  expect(parseAddress(` ${inviteLink(server, 't9')}\n`, EXTENSION)).toEqual({ server, table: 't9' });
  expect(socketUrl(server)).toBe('wss://set.example/play/ws');
});

test('whatever is accepted makes a socket address, and reads the same when it is stored and read again', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.webUrl({ withQueryParameters: true }), fc.domain()), (typed) => {
      const server = parseAddress(typed, PLAIN)?.server;
      fc.pre(server !== undefined);
      expect(new URL(socketUrl(server)).protocol).toMatch(/^wss?:$/);
      expect(parseAddress(server, EXTENSION)?.server).toBe(server);
    }),
  );
});

test('only plain http beyond the local network is refused untried, and only from https', () => {
  expect(isInsecure('http://192.168.1.20:8181', SECURE)).toBe(false);
  expect(isInsecure('http://localhost.example', SECURE)).toBe(true);
  expect(isInsecure('http://localhost:8181', SECURE)).toBe(false);
  expect(isInsecure('https://set.example', SECURE)).toBe(false);
  expect(isInsecure('http://set.example', EXTENSION)).toBe(false);
});

test('the mode can be imported where there is no browser', async () => {
  expect((await import('../../components/modes/network/network.mode.js')).default).toBeTypeOf('function');
});
