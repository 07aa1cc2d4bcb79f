import ReconnectingWebSocket from 'partysocket/ws';
import type { Command, ServerMessage } from '../../../../engine/network/protocol.js';
import { socketUrl } from './address.js';

const FIRST_DELAY_MS = 300;
const LONGEST_DELAY_MS = 5000;
const OPEN_TIMEOUT_MS = 8000;
const BEAT_MS = 5000;
/** A socket that has been quiet for this many beats is pinged, and after twice as many it is given up. */
const QUIET_BEATS = 2;

export interface SocketListener {
  message(message: ServerMessage): void;
  /** The connection broke or could not be made. Unless the socket is closed now, it tries again. */
  dropped(): void;
}

function read(frame: unknown): ServerMessage | null {
  try {
    return JSON.parse(frame as string) as ServerMessage | null;
  } catch {
    return null;
  }
}

/** A socket to one server that comes back by itself, and notices when it has silently died. */
export class Socket {
  readonly #socket: ReconnectingWebSocket;
  readonly #beat: ReturnType<typeof setInterval>;
  #delay?: ReturnType<typeof setTimeout>;
  #endDelay?: () => void;
  #quiet = 0;
  #closed = false;

  constructor(server: string, listener: SocketListener) {
    // partysocket's own delay has no jitter and cannot be cut short or cancelled, so the wait is for the address.
    const options = { minReconnectionDelay: 0, connectionTimeout: OPEN_TIMEOUT_MS, maxEnqueuedMessages: 0 };
    const socket = new ReconnectingWebSocket(() => this.#backOff().then(() => socketUrl(server)), null, options);
    this.#socket = socket;
    socket.onclose = socket.onerror = () => {
      this.#quiet = 0;
      if (!this.#closed) listener.dropped();
    };
    socket.onmessage = ({ data }) => {
      const message = read(data);
      if (!message?.type || this.#closed) return;
      this.#quiet = 0;
      listener.message(message);
    };
    this.#beat = setInterval(() => this.#check(), BEAT_MS);
    addEventListener('online', this.#hurry);
  }

  /** What cannot go out now is dropped. */
  send(command: Command): void {
    if (this.#closed) return;
    // Every command is answered, so it is as good as a ping.
    if (this.#socket.send(JSON.stringify(command))) this.#quiet = Math.max(this.#quiet, QUIET_BEATS);
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
    clearInterval(this.#beat);
    removeEventListener('online', this.#hurry);
    this.#hurry();
  }

  #backOff(): Promise<void> {
    const { retryCount } = this.#socket;
    if (retryCount === 0 || this.#closed) return Promise.resolve();
    const longest = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 1.6 ** retryCount);
    return new Promise((resolve) => {
      this.#endDelay = resolve;
      // The spread keeps everyone from coming back to a restarted server at the same moment.
      this.#delay = setTimeout(resolve, (longest * (1 + Math.random())) / 2);
    });
  }

  readonly #hurry = (): void => {
    clearTimeout(this.#delay);
    this.#endDelay?.();
  };

  /** Counts beats rather than time, so that a background tab's slowed timers do not condemn a good connection. */
  #check(): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    if (++this.#quiet === QUIET_BEATS) this.send({ type: 'ping', id: 'ping' });
    else if (this.#quiet >= 2 * QUIET_BEATS) this.#socket.reconnect();
  }
}
