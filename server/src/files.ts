import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

export type FileServer = (request: IncomingMessage, response: ServerResponse, notFound: () => void) => void;

/** An archive can be the data folder, so nothing but a chunk's plain name may ever be looked up there. */
const CHUNK = /^\/chunks\/\w[\w.-]*\.js(\?|$)/;

function folderServer(folder: string): FileServer {
  return sirv(folder, {
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      // A chunk's name holds a hash of its content.
      if (path.startsWith('/chunks/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });
}

/**
 * Serves the play page, and from the archives the chunks of earlier releases. Files are looked up on each request, so
 * a rebuild shows without a restart.
 */
export function fileServer(site: string, archives: readonly string[]): FileServer {
  const servers = [site, ...archives].map(folderServer);
  return (request, response, notFound) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    // The files are small, and sirv throws on a range that runs backward.
    delete request.headers.range;
    // Nor does it watch the stream that it pipes: a file can vanish, and a client can hang up.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.once('close', () => file.destroy());
    });
    const count = CHUNK.test(request.url ?? '') ? servers.length : 1;
    const tryFrom = (at: number): void =>
      at < count ? servers[at]!(request, response, () => tryFrom(at + 1)) : notFound();
    tryFrom(0);
  };
}
