import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { FEATURES, LIMITS, OLDEST_PROTOCOL, PROTOCOL } from '../../../engine/network/limits.js';
import type { ByeCode } from '../../../engine/network/protocol.js';
import { parseCommand } from '../../../engine/network/schema.js';
import { clientAddress, isOriginAllowed } from '../addresses.js';
import type { ThrottledLog } from '../log.js';
import type { Options } from '../options.js';
import type { Dispatcher } from './dispatcher.js';
import { Connection, frameOf } from './connection.js';
import { warnOfLimit } from './limit-warnings.js';
import { Refusal } from './refusal.js';

/** Connections are pinged in turn, a slice of them at each step, so that the pings never come as one burst. */
const STEP_MS = 100;
/** The part of the time between pings in which one must be answered. */
const PONG_SHARE = 0.4;
/** How many pings measure a connection when it opens. */
const PROBES = 3;
const CLOSE_TIMEOUT_MS = 1000;

// ws closes the socket itself after an error. A closure made in `upgrade` would keep each request in memory.
const ignore = (): void => undefined;

/** The sockets: who may connect, how much they may send, and whether they are still there. */
export class Gateway {
  readonly #dispatcher: Dispatcher;
  readonly #options: Options;
  readonly #warnings: ThrottledLog;
  readonly #hello: Buffer;
  readonly #server: WebSocketServer;
  readonly #perAddress = new Map<string, number>();
  readonly #slices: Set<Connection>[];
  readonly #timer: NodeJS.Timeout;
  #opened = 0;
  #steps = 0;

  constructor(dispatcher: Dispatcher, options: Options, warnings: ThrottledLog) {
    this.#warnings = warnings;
    this.#dispatcher = dispatcher;
    this.#options = options;
    const settings = { noServer: true, clientTracking: false, closeTimeout: CLOSE_TIMEOUT_MS };
    this.#server = new WebSocketServer({ ...settings, maxPayload: LIMITS.messageBytes });
    this.#hello = frameOf({
      type: 'hello',
      protocol: PROTOCOL,
      oldestProtocol: OLDEST_PROTOCOL,
      access: options.access,
      registration: options.registration,
      publicUrl: options.publicUrl || null,
      seatsPerTable: options.seatsPerTable,
      seatHoldMs: Math.round(options.seatHold * 1000),
      features: FEATURES,
    });
    this.#slices = Array.from({ length: Math.ceil((options.heartbeat * 1000) / STEP_MS) }, () => new Set());
    // Pongs that are waiting to be read get their turn first, so a busy server does not blame its clients.
    this.#timer = setInterval(() => setImmediate(() => this.#step()), STEP_MS);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', ignore);
      const connection = new Connection(socket, stream, clientAddress(request, this.#options.trustedProxies));
      const others = this.#perAddress.get(connection.address) ?? 0;
      // A browser cannot read why an upgrade was refused, so these are told over the socket.
      if (!isOriginAllowed(request, this.#options)) {
        this.#turnAway(connection, 'origin-not-allowed', { origin: request.headers.origin });
      } else if (others >= this.#options.connectionsPerAddress) {
        // Nobody knows when one will close, but by then the dead ones have been found.
        const retryAfterMs = Math.ceil(this.#options.heartbeat * 1000);
        this.#turnAway(connection, 'too-many-connections', { retryAfterMs });
      } else {
        this.#accept(socket, connection);
      }
    });
  }

  /** Admits nobody new. */
  stop(): void {
    clearInterval(this.#timer);
    this.#server.close();
  }

  #accept(socket: WebSocket, connection: Connection): void {
    const slice = this.#slices[this.#opened++ % this.#slices.length]!.add(connection);
    const timeout = setTimeout(
      () => connection.login ?? this.#turnAway(connection, 'login-timeout'),
      this.#options.loginTimeout * 1000,
    );
    this.#count(connection.address, 1);
    this.#dispatcher.opened(connection);
    socket.on('message', (data: Buffer, binary) => this.#receive(connection, binary ? '' : data.toString()));
    socket.on('ping', () => this.#charge(connection));
    socket.on('pong', (data) =>
      connection.pong(data) ? this.#dispatcher.measured(connection) : this.#charge(connection),
    );
    socket.on('close', () => {
      clearTimeout(timeout);
      slice.delete(connection);
      this.#count(connection.address, -1);
      this.#dispatcher.closed(connection);
    });
    connection.cork();
    connection.probe(PROBES);
    connection.sendFrame(this.#hello);
    connection.uncork();
  }

  #turnAway(connection: Connection, code: ByeCode, more: { origin?: string; retryAfterMs?: number } = {}): void {
    warnOfLimit(this.#warnings, code, { address: connection.address, origin: more.origin });
    connection.dismiss(code, more.retryAfterMs);
  }

  #count(address: string, change: number): void {
    const count = (this.#perAddress.get(address) ?? 0) + change;
    if (count > 0) this.#perAddress.set(address, count);
    else this.#perAddress.delete(address);
  }

  /** Whether one more frame is within the connection's rate. */
  #charge(connection: Connection, now = performance.now()): boolean {
    const verdict = connection.spend(now, this.#options.commandsPerSecond);
    if (verdict === 'flooding' && connection.open) this.#turnAway(connection, 'flooding');
    return verdict === 'ok';
  }

  #receive(connection: Connection, frame: string): void {
    const at = performance.now();
    const allowed = this.#charge(connection, at);
    if (!connection.open) return;
    if (allowed) return this.#dispatcher.receive(connection, frame, at);
    const retryAfterMs = connection.debtMs(this.#options.commandsPerSecond);
    this.#dispatcher.refuse(
      connection,
      parseCommand(frame).id,
      new Refusal('rate-limited', { limit: 'commands', retryAfterMs }),
    );
  }

  #step(): void {
    const { length } = this.#slices;
    const step = this.#steps++ % length;
    const allowed = Math.ceil(length * PONG_SHARE);
    const now = performance.now();
    for (const connection of this.#slices[(step + length - allowed) % length]!) {
      if (connection.silenceMs(now) > (allowed - 0.5) * STEP_MS) connection.drop();
    }
    for (const connection of this.#slices[step]!) connection.probe(1);
  }
}
