import { setFlagsFromString } from 'node:v8';
import type { Options } from '../options.js';
import { startServer } from '../server.js';

/** Runs the server until the process is told to stop. */
export async function serve(options: Options): Promise<void> {
  // On a machine with much memory, V8 would let garbage grow to three times the live heap before collecting it.
  setFlagsFromString('--heap-growing-percent=140');
  // A second signal finds no listener, and ends the process at once.
  const stopped = new Promise<void>((resolve) => {
    const stop = (): void => {
      process.off('SIGTERM', stop).off('SIGINT', stop);
      resolve();
    };
    process.on('SIGTERM', stop).on('SIGINT', stop);
  });
  const server = await startServer(options);
  const others = options.publicUrl ? [options.publicUrl] : server.addresses.network;
  const lines = [`Play at ${server.url}`, ...others.map((url) => `Others can join at ${url}/?mode=network`)];
  if (others.length === 0) lines.push('Only this computer can connect. To let other devices in, set HOST=0.0.0.0');
  if (options.access === 'registered' && !options.registration) {
    lines.push('Only accounts can log in. To make one: set-game-server user add <name>');
  }
  console.log(lines.join('\n'));
  await stopped;
  await server.close();
}
