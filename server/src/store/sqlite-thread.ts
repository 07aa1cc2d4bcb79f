import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

const THREAD = `
  const { parentPort, workerData: { library, path } } = require('node:worker_threads');
  const sqlite = new (require(library))(path, { fileMustExist: true, timeout: 0 });
  parentPort.on('message', (statement) => {
    if (!statement) return sqlite.close(), parentPort.close();
    let row;
    try {
      row = sqlite.prepare(statement.sql).get(statement.parameters);
    } catch {}
    parentPort.postMessage(row);
  });`;

/** A second connection, on a thread of its own, where waiting for the disk holds up no table. */
export class SqliteThread {
  readonly #path: string;
  #worker: Worker | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.#path = path;
  }

  /** Runs a statement after those before it. Gives its first row, or nothing if it failed. */
  get<Row>(sql: string, parameters: readonly unknown[] = []): Promise<Row | undefined> {
    const ask = async (): Promise<Row | undefined> => {
      const worker = (this.#worker ??= this.#start());
      worker.postMessage({ sql, parameters });
      return ((await once(worker, 'message')) as [Row | undefined])[0];
    };
    const row = this.#turn.then(ask).catch(() => undefined);
    this.#turn = row;
    return row;
  }

  async close(): Promise<void> {
    await this.#turn;
    this.#worker?.postMessage(null);
    if (this.#worker) await once(this.#worker, 'exit').catch(() => undefined);
  }

  #start(): Worker {
    const workerData = { library: createRequire(import.meta.url).resolve('better-sqlite3'), path: this.#path };
    return new Worker(THREAD, { eval: true, execArgv: [], workerData }).on('error', () => (this.#worker = undefined));
  }
}
