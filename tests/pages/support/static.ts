import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder on loopback for as long as `use` runs. */
export async function withFiles(folder, use) {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
