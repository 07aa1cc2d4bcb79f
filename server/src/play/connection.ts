import { randomInt } from 'node:crypto';
import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { ByeCode, Player, ServerMessage } from '../../../engine/network/protocol.js';
import { digest, newId } from '../secrets.js';
import { byeOf } from './refusal.js';

/** A client that falls this far behind in reading is dropped. It gets a snapshot when it comes back. */
export const MAX_BACKLOG_BYTES = 512 * 1024;
const BURST_SECONDS = 5;
const RECENT_ROUND_TRIPS = 5;

export interface Login {
  readonly player: Player;
  readonly tokenHash: string;
}

/** A message as it is sent, made once for any number of connections. */
export const frameOf = (message: ServerMessage): Buffer => Buffer.from(JSON.stringify(message));

/** The two parts of a connection's `id`. */
export function splitId(id: string): { key: string; view: string } {
  const [key = '', view = ''] = id.split('/');
  return { key, view };
}

/** One client's socket: what it may send, how far away it is, and who it has shown itself to be. */
export class Connection {
  readonly key = newId();
  /** What the client's greeting called its view, if anything. */
  view = '';
  /** What it called its browser, if anything. */
  device = '';
  readonly address: string;
  login: Login | undefined;
  /** The player whose row may name this connection, even if the commit that said so seemed to fail. */
  claimed: string | undefined;
  watchesLobby = false;
  /** Those of the server's features that the client's greeting named. */
  features: readonly string[] = [];
  /** The least of the recent round trips: waiting in a queue only ever adds to one. */
  roundTripMs = 0;
  /** The round trip that this player's table last heard of. */
  reportedMs = 0;

  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  #tasks: Promise<void> = Promise.resolve();
  #roundTrips: number[] = [];
  #ping: { readonly nonce: string; readonly sentAt: number; readonly onReceipt?: () => void } | undefined;
  #onReceipt: (() => void) | undefined;
  #pingsWanted = 0;
  #credit = Infinity;
  #creditAt = 0;

  constructor(socket: WebSocket, stream: Duplex, address: string) {
    this.#socket = socket;
    this.#stream = stream;
    this.address = address;
  }

  /** What the player's row holds. It names the view too, so that any server can tell who has the seat. */
  get id(): string {
    return `${this.key}/${this.view}`;
  }

  /** Tells whether two players are behind one address, and is stored in place of it. */
  get network(): string {
    return digest(this.address).slice(0, 4);
  }

  get open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** Runs one task after another, so a client's commands apply in the order it sent them. `task` must not fail. */
  enqueue(task: () => Promise<void>): Promise<void> {
    return (this.#tasks = this.#tasks.then(task));
  }

  send(message: ServerMessage): void {
    this.sendFrame(frameOf(message));
  }

  sendFrame(frame: Buffer): void {
    if (this.#socket.bufferedAmount > MAX_BACKLOG_BYTES) this.drop();
    else if (this.open) this.#socket.send(frame, { binary: false });
  }

  /** Holds back what is sent until `uncork`, so that it goes in one write. */
  cork(): void {
    this.#stream.cork();
  }

  uncork(): void {
    this.#stream.uncork();
  }

  dismiss(code: ByeCode, retryAfterMs?: number): void {
    this.send(byeOf(code, retryAfterMs));
    this.#socket.close(code === 'restarting' ? 1012 : 1000, code);
  }

  drop(): void {
    this.#socket.terminate();
  }

  /** Pays for one frame. Past the limit it goes into debt, and a whole burst's worth of debt is a flood. */
  spend(now: number, perSecond: number): 'ok' | 'limited' | 'flooding' {
    const burst = perSecond * BURST_SECONDS;
    this.#credit = Math.min(burst, this.#credit + ((now - this.#creditAt) / 1000) * perSecond) - 1;
    this.#creditAt = now;
    return this.#credit >= 0 ? 'ok' : this.#credit >= -burst ? 'limited' : 'flooding';
  }

  /** How long until `spend` says ok again. */
  debtMs(perSecond: number): number {
    return Math.ceil(((1 - this.#credit) / perSecond) * 1000);
  }

  /** How long the last ping has gone unanswered. */
  silenceMs(now: number): number {
    return this.#ping ? now - this.#ping.sentAt : 0;
  }

  /** Measures the round trip `count` times, one after the other. */
  probe(count: number): void {
    this.#pingsWanted = Math.max(this.#pingsWanted, count);
    if (this.#ping || this.#pingsWanted === 0 || !this.open) return;
    this.#pingsWanted--;
    this.#ping = { nonce: String(randomInt(2 ** 32)), sentAt: performance.now(), onReceipt: this.#onReceipt };
    this.#onReceipt = undefined;
    this.#socket.ping(this.#ping.nonce);
  }

  /** Calls back once a pong shows that what was sent so far has arrived, if ever. A later call can supersede it. */
  confirmReceipt(onReceipt: () => void): void {
    this.#onReceipt = onReceipt;
    this.probe(1);
  }

  /** Takes a pong, and says whether it was the one that was owed. */
  pong(data: Buffer): boolean {
    if (data.toString() !== this.#ping?.nonce) return false;
    if (this.#roundTrips.push(performance.now() - this.#ping.sentAt) > RECENT_ROUND_TRIPS) this.#roundTrips.shift();
    this.roundTripMs = Math.min(...this.#roundTrips);
    this.#ping.onReceipt?.();
    this.#ping = undefined;
    this.probe(0);
    return true;
  }
}
