import Sqlite from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { sqlitePath } from '../../../server/src/store/sqlite.js';
import { caughtUp } from './client.js';
import { temporaryFolder } from './harness.js';

const read = (name) => readFileSync(new URL(`../../fixtures/server/${name}`, import.meta.url), 'utf8');

/** A data folder as the first release left it: an account, a guest, a result, chat, and a game with a held claim. */
export function firstRelease() {
  const dataDir = temporaryFolder();
  new Sqlite(sqlitePath(dataDir)).exec(read('001-first-release.sql')).close();
  return dataDir;
}

/** Checks that all of `firstRelease` is there, and that its game can be played to the end. */
export async function expectFirstRelease(server) {
  const { token, chat, results, game } = JSON.parse(read('001-first-release.json'));
  const ann = await server.guest('Ann', 'correct horse');
  const bob = await server.resumed({ welcome: { token } });
  await vi.waitUntil(() => ann.game.layoutVersion === game.layoutVersion, { timeout: 20_000 });
  await caughtUp([ann, bob]);
  expect([ann.welcome.account, bob.welcome.account]).toEqual([true, false]);
  expect(bob.game).toMatchObject(game);
  expect(bob.game.elapsedMs).toBeLessThan(60_000);
  expect(bob.chat).toEqual(chat);
  expect((await bob.do('results')).results).toEqual(results);
  await ann.playToEnd();
  expect((await ann.do('results')).results).toHaveLength(results.length + 1);
}
