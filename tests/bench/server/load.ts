import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startBaseline } from './baseline.js';
import { Player, SEATS, Table } from './crowd.js';
import { atRate, benchFolder, cpuDuring, inParallel, launchMeasured } from './measure.js';

const SECONDS = 25;
/** One round of pings, after which no round trip dates from the rush of setting up. */
const WARM_UP_SECONDS = 25;
/** Each table plays once in five seconds. */
const paceOf = (tableCount, seconds = SECONDS) => ({ perSecond: tableCount / 5, seconds });
/** About as many plays as a game has. */
const STAGES = 26;

/** The processor time for a claim in a relay that first commits it to SQLite, and in the bare one at the same time. */
export async function loadRelays(tableCount) {
  const dataDir = benchFolder();
  const relays = await Promise.all([startBaseline(tableCount, join(dataDir, 'claims.db')), startBaseline(tableCount)]);
  try {
    const [committing, bare] = await Promise.all(relays.map((relay) => relay.measure(paceOf(tableCount))));
    return { ...committing, relay: bare };
  } finally {
    await Promise.all(relays.map(({ kill }) => kill()));
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Real games at `tableCount` tables of four, with one more player in the lobby for each hundred. */
export async function loadServers(args, tableCount, { serverCount = 1, env = {}, roundTrips } = {}) {
  const dataDir = benchFolder();
  // Every setting is the default, but for the limits on one address.
  const settings = { DATA_DIR: dataDir, CONNECTIONS_PER_ADDRESS: '100000', LOGINS_PER_MINUTE: '100000', ...env };
  const servers = await Promise.all(Array.from({ length: serverCount }, () => launchMeasured(args, settings)));
  const baseline = await startBaseline(tableCount);
  const urls = servers.map(({ url }) => url);
  const peakMb = async () => Math.max(...(await Promise.all(servers.map(async (each) => (await each.usage()).peakMb))));
  const tables = Array.from({ length: tableCount }, (_, number) => new Table(number, urls, roundTrips));
  const idlers = Array.from({ length: (tableCount * SEATS) / 100 }, (_, n) => new Player(`Idler ${n}`, urls.at(-1)));
  const everyone = [...tables.flatMap(({ players }) => players), ...idlers];
  const settled = () => Promise.all(tables.map((table) => table.settled()));
  try {
    const idleMb = await peakMb();
    await inParallel(idlers, 4, (idler) => idler.connect());
    await inParallel(tables, 64, (table) => table.open());
    await Promise.all(tables.map((table) => table.dealt()));

    // Playing flat out brings each table to another stage, so that games also end and start while they are measured.
    let plays = 0;
    const start = performance.now();
    await inParallel(tables, roundTrips ? 512 : 128, async (table, index) => {
      for (let stage = 0; stage < (index * 7) % STAGES && table.playing; stage++, plays++) await table.play();
    });
    const flatOut = plays / ((performance.now() - start) / 1000);
    await settled();
    await atRate(servers, tables, paceOf(tableCount, WARM_UP_SECONDS), (table) => table.play());

    const lobbiesBefore = idlers[0].lobbies;
    // The relay works at the same time, so whatever else slows the machine slows both.
    const [steady, relay] = await Promise.all([
      atRate(servers, tables, paceOf(tableCount), (table) => table.play()),
      baseline.measure(paceOf(tableCount)),
    ]);
    const lobbies = idlers[0].lobbies - lobbiesBefore;
    const playingMb = await peakMb();

    await settled();
    const dropped = performance.now();
    const reconnectUs = await cpuDuring(servers, async () => {
      for (const { socket } of everyone) socket.terminate();
      await Promise.all(everyone.map((player) => player.connect()));
      await Promise.all(everyone.map((each) => each.until(() => !each.table?.seats.some(({ away }) => away))));
    });
    const reconnectSeconds = (performance.now() - dropped) / 1000;
    await inParallel(tables, 64, (table) => table.play());
    await settled();

    return {
      ...steady,
      relay,
      flatOut,
      lobbies,
      lost: everyone.reduce((sum, { lost }) => sum + lost, 0),
      playingMb,
      peakMb: await peakMb(),
      kbPerConnection: ((playingMb - idleMb) * 1000 * serverCount) / everyone.length,
      reconnectUs: reconnectUs / everyone.length,
      reconnectSeconds,
    };
  } finally {
    await Promise.all([...servers, baseline].map(({ kill }) => kill()));
    for (const { socket } of everyone) socket?.on('error', () => {}).terminate();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
