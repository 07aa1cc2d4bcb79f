import type { Command, ServerMessage } from '../../../../engine/network/protocol.js';
import { Lifetime, Timer } from '../../../common/lifetime.js';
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
  readonly #url: string;
  readonly #listener: SocketListener;
  readonly #lifetime = new Lifetime();
  /** Until the next attempt, the end of this one's patience, or the next beat. */
  readonly #timer = new Timer(this.#lifetime);
  #socket?: WebSocket;
  #failures = 0;
  #quiet = 0;
  #leastDelay = 0;

  constructor(server: string, listener: SocketListener) {
    this.#url = socketUrl(server);
    this.#listener = listener;
    this.#lifetime.listen(window, 'online', () => this.#socket || this.#connect());
    this.#lifetime.onEnd(() => this.#hangUp());
    this.#connect();
  }

  /** What cannot go out now is dropped. */
  send(command: Command): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(command));
    // Every command is answered, so it is as good as a ping.
    this.#quiet = Math.max(this.#quiet, QUIET_BEATS);
  }

  close(): void {
    this.#lifetime.end();
  }

  #connect(): void {
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      // Some browsers throw for an address that the page's policy forbids.
      return this.#timer.set(() => this.#drop(), 0);
    }
    this.#timer.set(() => this.#drop(), OPEN_TIMEOUT_MS);
    this.#socket.onopen = () => this.#beat();
    this.#socket.onclose = this.#socket.onerror = () => this.#drop();
    this.#socket.onmessage = ({ data }) => {
      const message = read(data);
      if (!message?.type) return;
      this.#quiet = 0;
      if (message.type === 'welcome') this.#failures = 0;
      if (message.type === 'bye') this.#leastDelay = message.retryAfterMs ?? 0;
      this.#listener.message(message);
    };
  }

  /** Counts beats rather than time, so that a background tab's slowed timers do not condemn a good connection. */
  #beat(): void {
    this.#timer.set(() => {
      if (++this.#quiet >= 2 * QUIET_BEATS) return this.#drop();
      if (this.#quiet === QUIET_BEATS) this.send({ type: 'ping', id: 'ping' });
      this.#beat();
    }, BEAT_MS);
  }

  #drop(): void {
    this.#hangUp();
    const longest = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 1.6 ** this.#failures++);
    // The spread keeps everyone from coming back to a restarted server at the same moment.
    this.#timer.set(() => this.#connect(), this.#leastDelay + (longest * (1 + Math.random())) / 2);
    this.#quiet = this.#leastDelay = 0;
    this.#listener.dropped();
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onerror = socket.onmessage = null;
    socket.close();
  }
}
