import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';

export type FileServer = (request: IncomingMessage, response: ServerResponse, notFound: () => void) => void;

/** Serves the play page. Files are looked up on each request, so a rebuild shows without a restart. */
export function fileServer(folder: string): FileServer {
  return sirv(folder, {
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      // A chunk's name holds a hash of its content.
      const immutable = path.startsWith('/chunks/');
      response.setHeader('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('Access-Control-Allow-Origin', '*');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
}
