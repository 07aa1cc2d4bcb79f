import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../../server/support/process.js';
import { median, percentile } from '../figures.js';

const PROBE = `process.on('message', () => process.send(process.resourceUsage())); process.on('disconnect', () => process.exit());`;

export const benchFolder = () => mkdtempSync(join(tmpdir(), 'set-game-bench-'));

/** Starts a server that can be asked how much processor time and memory it has used. */
export async function launchMeasured(args, env = {}) {
  const server = await launch(['--import', `data:text/javascript,${PROBE}`, ...args], env, { ipc: true });
  const usage = async () => {
    server.child.send('usage');
    const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(server.child, 'message');
    return { cpuUs: userCPUTime + systemCPUTime, peakMb: (maxRSS * 1024) / 1e6 };
  };
  return { ...server, usage };
}

/** The processor time, in microseconds, that the servers use between them while `work` runs. */
export async function cpuDuring(servers, work) {
  const total = async () => (await Promise.all(servers.map(({ usage }) => usage()))).reduce((a, b) => a + b.cpuUs, 0);
  const before = await total();
  await work();
  return (await total()) - before;
}

export async function inParallel(items, width, act) {
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) await act(item, index);
  };
  await Promise.all(Array.from({ length: width }, worker));
}

/**
 * Starts `act` for the tables in turn at a steady rate, whether or not earlier ones have finished. Each is timed from
 * when it was due, so a stall in the server or here cannot hide.
 */
export async function atRate(servers, tables, { perSecond, seconds }, act) {
  const latencies = [];
  const count = perSecond * seconds;
  const cpuUs = await cpuDuring(servers, async () => {
    const running = [];
    const start = performance.now();
    for (let index = 0; index < count; index++) {
      const due = start + (index * 1000) / perSecond;
      while (performance.now() < due) await sleep(1);
      running.push(act(tables[index % tables.length]).then(() => latencies.push(performance.now() - due)));
    }
    await Promise.all(running);
  });
  return { cpuUs: cpuUs / count, p50: median(latencies), p99: percentile(latencies, 0.99) };
}

export const us = (time) => `${time.toFixed(0)} µs`;
export const ms = (time) => `${time.toFixed(1)} ms`;
export const mb = (size) => `${size.toFixed(0)} MB`;
