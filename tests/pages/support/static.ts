import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder on loopback for as long as `use` runs. `redirect` may name another address for a request. */
export async function withFiles(folder, use, redirect?) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const location = redirect?.(request);
    if (location) response.writeHead(308, { location }).end();
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
