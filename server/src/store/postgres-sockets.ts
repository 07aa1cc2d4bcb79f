import { Socket } from 'node:net';

/**
 * Sockets that can be given up together. After a failover the old ones may stay open and never answer, and finding
 * that out takes a timeout for each.
 */
export class SocketGroup {
  readonly #sockets = new Set<Socket>();

  /** For the `stream` of pg's configuration. */
  readonly create = (): Socket => {
    const socket = new Socket();
    this.#sockets.add(socket);
    return socket.once('close', () => this.#sockets.delete(socket));
  };

  destroyAll(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
