// What a claim costs the server at 1,000 tables of computers, beside 1,000 tables of people at the same rate.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { built } from '../server/support/process.js';
import { note, report } from './figures.js';
import { Table } from './server/crowd.js';
import { atRate, benchFolder, cpuDuring, inParallel, launchMeasured, us } from './server/measure.js';

const TABLES = 1000;
const SECONDS = 20;

/** A table of four people who only look on, while a computer plays Standard before them. */
class ComputersTable extends Table {
  async start(host) {
    await host.do({ type: 'add-computer', level: 5 });
    await super.start(host);
  }
}

const args = built();
const folders = [benchFolder(), benchFolder()];
const limits = { CONNECTIONS_PER_ADDRESS: '100000', LOGINS_PER_MINUTE: '100000' };
const servers = await Promise.all(folders.map((DATA_DIR) => launchMeasured(args, { DATA_DIR, ...limits })));
const [ofPeople, ofComputers] = [Table, ComputersTable].map((Kind, at) =>
  Array.from({ length: TABLES }, (_, number) => new Kind(number, [servers[at].url])),
);
try {
  for (const tables of [ofPeople, ofComputers]) {
    await inParallel(tables, 64, (table) => table.open());
    await Promise.all(tables.map((table) => table.dealt()));
  }
  const updates = () => ofComputers.reduce((sum, { players: [host] }) => sum + host.seq, 0);
  const people = (perSecond) =>
    atRate([servers[0]], ofPeople, { perSecond, seconds: SECONDS }, (table) => table.play());
  const round = async (perSecond) => {
    const before = updates();
    const [{ cpuUs }, computersUs] = await Promise.all([
      people(perSecond),
      cpuDuring([servers[1]], () => sleep(SECONDS * 1000)),
    ]);
    return {
      peopleUs: cpuUs,
      computersUs: computersUs / (updates() - before),
      rate: Math.round((updates() - before) / SECONDS),
    };
  };
  // The first round warms both up, and finds the computers' rate.
  const { rate } = await round(250);
  const { peopleUs, computersUs, rate: measured } = await round(rate);
  note(`1,000 tables with four connections each: ${measured} claims a second by computers, and ${rate} by people`);
  report('CPU per claim of a computer', {
    figure: `${us(computersUs)}, or ${(computersUs / peopleUs).toFixed(2)} times`,
    baseline: `${us(peopleUs)} for a person's`,
    target: 'no more',
    holds: computersUs <= peopleUs,
  });
} finally {
  await Promise.all(servers.map(({ kill }) => kill()));
  for (const { players } of [...ofPeople, ...ofComputers])
    for (const { socket } of players) socket?.on('error', () => {}).terminate();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
}
