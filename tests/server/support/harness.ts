import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { startServer } from '../../../server/src/server.js';
import { Client, deal, gather } from './client.js';

/** Set by `npm run test:cluster`, which runs these same tests on PostgreSQL. */
export const postgresUrl = inject('postgresUrl');

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'set-game-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The options for an empty database of the kind under test. */
export async function emptyDatabase(serverUrl = postgresUrl) {
  const dataDir = temporaryFolder();
  if (!serverUrl) return { dataDir, databaseUrl: '' };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(`${serverUrl}/postgres`);
  await admin.connect();
  await admin.query(`create database ${name}`).finally(() => admin.end());
  return { dataDir, databaseUrl: `${serverUrl}/${name}` };
}

/** Ways to reach the server at `url`. Their sockets close with the test. */
export function clientsOf(url) {
  const open = async (options = {}) => {
    const client = await Client.open(url, options);
    onTestFinished(() => client.socket.terminate());
    return client;
  };
  const guest = async (name, password = '', features = undefined) => {
    const client = Object.assign(await open(), { features });
    expect(await client.login(name, password)).toMatchObject({ type: 'done' });
    return client;
  };
  const resumed = async (earlier) => {
    const client = Object.assign(await open(), { features: earlier.features });
    expect(await client.resume(earlier.welcome.token)).toMatchObject({ type: 'done' });
    return client;
  };
  const seated = async (names, options = {}) => {
    const clients = [];
    for (const name of names) clients.push(await guest(name));
    await gather(clients, options);
    return clients;
  };
  const playing = async (names, options = {}) => {
    const clients = await seated(names, options);
    await deal(clients);
    return clients;
  };
  return { open, guest, resumed, seated, playing };
}

/** A server in this process, which stops with the test. The test fails if the server logged a fault of its own. */
export async function serve(options = {}) {
  const location = options.dataDir
    ? { dataDir: options.dataDir, databaseUrl: options.databaseUrl }
    : await emptyDatabase();
  const log = [];
  const logTo = { write: (line) => log.push(line) };
  const server = await startServer({ port: 0, countdown: 0, logLevel: 'debug', logTo, ...location, ...options });
  onTestFinished(async () => {
    await server.close();
    expect(log.filter((line) => JSON.parse(line).err)).toEqual([]);
  });
  const url = `http://127.0.0.1:${server.port}`;
  return { ...server, ...clientsOf(url), url, location, log, db: server.store.backend.db };
}

/** Waits until the server has begun this many more polls of its database. */
export async function polls({ store }, count) {
  const spy = vi.spyOn(store.backend, 'clockOffset');
  await vi.waitUntil(() => spy.mock.calls.length >= count, { timeout: 25_000 });
  spy.mockRestore();
}

export const rowsOf = ({ db }, table) => db.selectFrom(table).selectAll().execute();

export const refusal = (code) => ({ type: 'refused', code, reason: expect.stringMatching(/\w/) });

/** Waits until the health check has this status, and a body with these words. */
export async function expectHealth({ url }, status, words) {
  const check = () => fetch(`${url}/healthz`).then(async (response) => [response.status, await response.text()]);
  await expect.poll(check, { timeout: 25_000 }).toEqual([status, expect.stringContaining(words)]);
}
