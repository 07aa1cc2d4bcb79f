import type { DestinationStream } from 'pino';

/** This much may wait for a reader that has stopped. */
const MAX_WAITING_BYTES = 1024 * 1024;

const ignore = (): void => undefined;

/**
 * Standard error, as a place for the log that never holds play up: lines that cannot be written are lost. Pino's own
 * destination retries a failed write for ever, and blocks on a full pipe.
 */
export function standardError(): DestinationStream {
  const { stderr } = process;
  if (!stderr.listeners('error').includes(ignore)) stderr.on('error', ignore);
  // Node waits for a terminal, even one that Ctrl-S has paused, and has no public way to say otherwise.
  if (stderr.isTTY) (stderr as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(false);
  return { write: (line) => void (stderr.writableLength < MAX_WAITING_BYTES && stderr.write(line)) };
}
