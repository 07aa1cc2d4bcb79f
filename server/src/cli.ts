import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { fileServer } from './files.js';

const files = fileServer(fileURLToPath(new URL('public', import.meta.url)));
const server = createServer((request, response) => {
  if (request.url === '/healthz') response.end('{"status":"ok"}');
  else files(request, response, () => response.writeHead(404).end('Not found'));
});
server.listen(Number(process.env.PORT ?? 8181), process.env.HOST ?? '127.0.0.1', () => {
  console.log(`Play at http://localhost:${(server.address() as AddressInfo).port}`);
});
