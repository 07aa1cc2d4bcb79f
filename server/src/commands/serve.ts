import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { commandLine, newDatabaseNote } from '../invocation.js';
import type { Options } from '../options.js';
import { startServer } from '../server.js';
import { startWatchdog } from '../watchdog.js';

/** One Ctrl-C can arrive twice, from the terminal and through npm. A signal after this long is meant as a second one. */
const SAME_SIGNAL_MS = 1000;
const STOP_MS = 20_000;
const STUCK_MS = 30_000;
/** How long the end of the log may wait for its reader. */
const FLUSH_MS = 1000;

function giveUp(reason: string): never {
  console.error(`${reason} Nothing that was confirmed is lost.`);
  process.exit(1);
}

function signalled(): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const stop = (): void => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > SAME_SIGNAL_MS) giveUp('Stopped at once.');
      setTimeout(() => giveUp('Stopping took too long.'), STOP_MS).unref();
      resolve();
    };
    process.on('SIGTERM', stop).on('SIGINT', stop);
    // A closed terminal ends `npm start`, which must not leave a server behind. One that runs by itself carries on.
    const outlivesTerminal = process.env.npm_lifecycle_event !== 'start' && process.platform !== 'win32';
    process.on('SIGHUP', outlivesTerminal ? () => undefined : stop);
  });
}

/** At exit Node restores the settings of its terminal, and aborts if that has been closed. */
function forgetClosedTerminalAtExit(): void {
  const terminals = [0, 1, 2].filter((stream) => isatty(stream));
  process.on('exit', () => terminals.filter((stream) => !isatty(stream)).forEach((stream) => closeSync(stream)));
}

/** Runs the server until the process is told to stop. */
export async function serve(options: Options): Promise<void> {
  // On a machine with much memory, V8 would let garbage grow to three times the live heap before collecting it.
  setFlagsFromString('--heap-growing-percent=140');
  forgetClosedTerminalAtExit();
  const stopped = signalled();
  const server = await startServer(options);
  startWatchdog(STUCK_MS);
  const others = options.publicUrl ? [options.publicUrl] : server.addresses.network;
  const lines = [`Play at ${server.url}`, ...others.map((url) => `Others can join at ${url}/?mode=network`)];
  if (others.length === 0) lines.push('Only this computer can connect. To let other devices in, set HOST=0.0.0.0');
  if (server.store.isNew) lines.push(newDatabaseNote(options));
  if (options.access === 'registered' && !options.registration) {
    lines.push(`Only accounts can log in. To make one: ${commandLine('user add <name>', options)}`);
  }
  console.log(lines.join('\n'));
  await stopped;
  await server.close();
  setTimeout(() => process.exit(), FLUSH_MS).unref();
}
