import { createRequire } from 'node:module';

// The server's own release of ws. The one at the root is whatever some tool happens to need.
const fromServer = createRequire(new URL('../../../server/package.json', import.meta.url));

export const { WebSocket, WebSocketServer } = fromServer('ws');
