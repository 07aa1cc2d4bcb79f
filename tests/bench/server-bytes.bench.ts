// What a claim and the lobby cost on the wire: with changes, and with the whole views of the first release's clients.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../engine/random.js';
import { caughtUp, Client, deal, gather } from '../server/support/client.js';
import { built, launch } from '../server/support/process.js';
import { report } from './figures.js';
import { benchFolder } from './server/measure.js';

const LOBBY_SECONDS = 10;
const TAKES_CHANGES = ['changes'];

const dataDir = benchFolder();
const server = await launch(built(), { DATA_DIR: dataDir, COUNTDOWN: '0' });
const everyone = [];

async function guests(name, count, featuresOf = () => TAKES_CHANGES) {
  const clients = await Promise.all(Array.from({ length: count }, () => Client.open(server.url)));
  everyone.push(...clients);
  for (const [number, client] of clients.entries()) {
    await Object.assign(client, { features: featuresOf(number) }).login(`${name} ${number}`);
  }
  return clients;
}

/** Every other client is one of the first release. */
const mixed = (number) => (number % 2 ? undefined : TAKES_CHANGES);

/** The bytes that the average client of each kind reads from its socket while `work` runs. */
async function bytesDuring(clients, work) {
  const kinds = [clients.filter(({ features }) => features), clients.filter(({ features }) => !features)];
  const read = () =>
    kinds.map((kind) => kind.reduce((sum, each) => sum + each.socket._socket.bytesRead, 0) / kind.length);
  const before = read();
  await work();
  return read().map((bytes, kind) => bytes - before[kind]);
}

async function claimsAtFullTable() {
  const players = await guests('Player', 32, mixed);
  await gather(players);
  await deal(players);
  let claims = 0;
  const [changes, whole] = await bytesDuring(players, async () => {
    while (players[0].game.deckCount > 0) {
      // Every score has then changed since the last claim.
      await sleep(1000);
      await players[claims++ % players.length].play();
      await caughtUp(players);
    }
  });
  report('a claim at a table of 32, for each seat', {
    figure: `${(changes / claims).toFixed(0)} bytes`,
    baseline: `${(whole / claims).toFixed(0)} as whole views`,
    target: 'under 600',
    holds: changes / claims < 600,
  });
  for (const player of players) await player.do('log-off');
}

/** Once a second at each table, one of four players gets in line or out of it, or leaves or comes back. */
async function keepBusy(players, seed) {
  const random = seededRandom(seed);
  const table = players[0].table.id;
  const end = performance.now() + LOBBY_SECONDS * 1000;
  for (await sleep(random(1000)); performance.now() < end; await sleep(1000)) {
    const player = players[1 + random(3)];
    if (!player.table) await player.do('join', { table });
    else await player.do(random(3) === 0 ? 'leave-table' : player.seat.role === 'waiting' ? 'unwait' : 'wait');
  }
}

async function crowdedLobby() {
  const tables = [];
  for (let number = 0; number < 50; number++) {
    tables.push(await guests(`Player ${number}`, 4));
    await gather(tables[number], { name: `Table ${number}` });
  }
  const watchers = await guests('Watcher', 100, mixed);
  await Promise.all(watchers.map((each) => each.until(() => each.lobby.peopleCount === 300)));
  const start = performance.now();
  const bytes = await bytesDuring(watchers, () => Promise.all(tables.map((each, at) => keepBusy(each, `${at}`))));
  const [changes, whole] = bytes.map((count) => count / ((performance.now() - start) / 1000));
  const rate = (perSecond) =>
    `${(perSecond / 1000).toFixed(1)} kB a second (${((perSecond * 800) / 1e6).toFixed(1)} Mbit/s for all)`;
  report('a lobby of 50 busy tables, for each of 100 watchers', {
    figure: `${rate(changes)}, or ${((100 * changes) / whole).toFixed(1)}%`,
    baseline: `${rate(whole)} as whole pages`,
    target: 'at most 10%',
    holds: changes <= whole / 10,
  });
}

try {
  await claimsAtFullTable();
  await crowdedLobby();
} finally {
  await server.kill();
  for (const { socket } of everyone) socket.terminate();
  rmSync(dataDir, { recursive: true, force: true });
}
