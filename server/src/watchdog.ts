import { Worker } from 'node:worker_threads';

const CHECKS = 10;

// It counts its own checks and not the time, so that a machine that was asleep is not taken for a hung server.
// The message may be going to the very disk that hangs, so nothing waits for it.
const WATCHER = `
  const { workerData: { missed, checks, intervalMs, message } } = require('node:worker_threads');
  setInterval(() => {
    const count = Atomics.add(missed, 0, 1);
    if (count === checks) require('node:fs').write(2, message, () => {});
    if (count > checks) process.kill(process.pid, 'SIGKILL');
  }, intervalMs);`;

/**
 * Ends the process if its main thread is stuck for this long, as it is in SQLite on a disk that never answers. Such a
 * server cannot even say so, but a supervisor can restart one that has gone.
 */
export function startWatchdog(limitMs: number): void {
  const missed = new Int32Array(new SharedArrayBuffer(4));
  const intervalMs = limitMs / CHECKS;
  const message = `${JSON.stringify({ level: 60, msg: `The server was stuck for ${limitMs / 1000} s, and is ending` })}\n`;
  const workerData = { missed, checks: CHECKS, intervalMs, message };
  new Worker(WATCHER, { eval: true, execArgv: [], workerData }).unref();
  setInterval(() => Atomics.store(missed, 0, 0), intervalMs).unref();
}
