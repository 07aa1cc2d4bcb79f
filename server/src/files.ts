import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

export type FileServer = (request: IncomingMessage, response: ServerResponse, notFound: () => void) => void;

/** Serves the play page. Files are looked up on each request, so a rebuild shows without a restart. */
export function fileServer(folder: string): FileServer {
  const serve = sirv(folder, {
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      // A chunk's name holds a hash of its content.
      if (path.startsWith('/chunks/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });
  return (request, response, notFound) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    // The files are small, and sirv throws on a range that runs backward.
    delete request.headers.range;
    // Nor does it watch the stream that it pipes: a file can vanish, and a client can hang up.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.once('close', () => file.destroy());
    });
    serve(request, response, notFound);
  };
}
