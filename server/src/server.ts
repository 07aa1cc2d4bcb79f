import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, ServerResponse, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pino, type DestinationStream } from 'pino';
import { addressesOf, type Addresses } from './addresses.js';
import { archiveChunks, EARLIER } from './chunks.js';
import { messageOf, StoreError, UserError } from './errors.js';
import { httpHandler, localUrl, pathOf, whileStarting } from './http.js';
import { createMetrics } from './metrics.js';
import { readOptions, type Options } from './options.js';
import { Dispatcher } from './play/dispatcher.js';
import { Gateway } from './play/gateway.js';
import { standardError } from './standard-error.js';
import { openStore, type ServerStore } from './store/store.js';

export interface ServerOptions extends Partial<Options> {
  /** The play page's folder. By default `public`, beside the built server. */
  readonly publicDir?: string;
  /** Where the log goes. By default standard error. */
  readonly logTo?: DestinationStream;
}

export interface RunningServer {
  /** Such as `http://localhost:8181`. */
  readonly url: string;
  readonly port: number;
  readonly addresses: Addresses;
  readonly store: ServerStore;
  /** Finishes the commands in progress, tells clients to reconnect, and closes the database. */
  close(): Promise<void>;
}

/** Room for everyone to reconnect at once. The system lowers it to its own limit. */
const BACKLOG = 16_384;

async function listen(server: Server, { host, port }: Options): Promise<AddressInfo> {
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new UserError(
      inUse
        ? `Port ${port} is already in use. Stop what is running there, or choose another with PORT or --port.`
        : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`,
    );
  }
}

export async function startServer(given: ServerOptions = {}): Promise<RunningServer> {
  const options: Options = { ...readOptions(), ...given };
  const log = pino({ level: options.logLevel }, given.logTo ?? standardError());
  const server = createServer();
  const cleanups: (() => unknown)[] = [];
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closing ??= (async () => {
      server.close();
      for (const cleanup of cleanups.toReversed()) await cleanup();
      server.closeAllConnections();
    })());

  try {
    // The port comes first: a second server started by mistake is best told of that, before it touches any file.
    const bound = await listen(server, options);
    server.on('request', whileStarting);
    const store = await openStore(options);
    cleanups.push(() => store.backend.close());
    const dispatcher = new Dispatcher(store, options, log);
    const { clock, tableFeed } = dispatcher.services;
    const problem = (): string | undefined => store.corruption ?? clock.problem;
    const gauges = {
      connections: () => dispatcher.connectionCount,
      tables: () => tableFeed.size,
      healthy: () => !problem(),
    };
    const metrics = options.metrics ? await createMetrics(gauges) : undefined;
    await dispatcher.start(metrics);
    const gateway = new Gateway(dispatcher, options, dispatcher.services.throttledLog);
    cleanups.push(
      () => dispatcher.stop(),
      () => gateway.stop(),
    );

    const prefix = options.publicUrl && new URL(options.publicUrl).pathname.replace(/\/$/, '');
    const publicDir = given.publicDir ?? fileURLToPath(new URL('public', import.meta.url));
    // A build in a clone keeps what it replaces. The data folder also outlasts a new image or package.
    const archives = [join(publicDir, '..', EARLIER), options.dataDir];
    if (existsSync(options.dataDir)) {
      await archiveChunks(publicDir, options.dataDir).catch((error: unknown) =>
        log.warn({ failure: messageOf(error) }, 'Cannot keep the chunks for pages that outlast an upgrade'),
      );
    }
    const answer = httpHandler({ prefix, publicUrl: options.publicUrl, publicDir, archives, metrics, log, problem });
    server.off('request', whileStarting).on('request', answer);
    server.on('upgrade', (request, stream: Socket, head) => {
      const isSocket = /websocket/i.test(request.headers.upgrade ?? '');
      if (isSocket && pathOf(localUrl(request, prefix)) === '/ws') return gateway.upgrade(request, stream, head);
      stream.on('error', () => undefined);
      if (isSocket) return void stream.end('HTTP/1.1 404 Not Found\r\n\r\n', () => stream.destroy());
      // Any other upgrade, such as to HTTP/2, is only an offer.
      const response = new ServerResponse(request).setHeader('Connection', 'close');
      response.on('finish', () => stream.destroySoon()).assignSocket(stream);
      answer(request, response);
    });
    server.on('error', (error) => log.error({ err: error }, 'Cannot accept a connection'));

    const addresses = addressesOf(bound);
    log.info({ port: bound.port, access: options.access, shared: store.backend.shared }, 'The server has started');
    return { url: addresses.local, port: bound.port, addresses, store, close };
  } catch (error) {
    await close();
    throw error instanceof StoreError ? new UserError(`The database is not working: ${error.message}`) : error;
  }
}
