import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const DIST = new URL('../../../dist/', import.meta.url);

export const FILL = '<style>body { margin: 0 } set-game { display: block; height: 100vh }</style>';

/** A page author's site on loopback: the built `dist/`, and the pages that a test writes. */
export async function startSite() {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://site').pathname;
    const page = pages.get(path);
    if (page)
      return response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...page.headers }).end(page.body);
    const script = path.startsWith('/dist/') && (await readFile(new URL(path.slice(6), DIST)).catch(() => undefined));
    if (!script) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' }).end(script);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    /** Serves `body` as it is, and returns its address. */
    serve(path, body, headers = {}) {
      pages.set(path, { body, headers });
      return origin + path;
    },
    /** A page that loads the module and holds `content`; returns its address. */
    page(content, path = `/page-${pages.size}`) {
      const head =
        '<meta name="viewport" content="width=device-width"><title>Test</title><script type="module" src="/dist/set-game.js"></script>';
      return site.serve(
        path,
        `<!doctype html><html lang="en"><head>${head}</head><body><main>${content}</main></body></html>`,
      );
    },
    /** A page that one game fills. Going to it, but not reloading it, puts the `stored` records, if any, in place of all that was there. */
    game(attributes = '', stored?) {
      const entries = Object.entries(stored ?? {}).map(([key, text]) => [`set-game:${key}`, text]);
      const fill = `<script>if (performance.getEntriesByType('navigation')[0].type === 'navigate') {
        localStorage.clear();
        Object.assign(localStorage, ${JSON.stringify(Object.fromEntries(entries))});
      }</script>`;
      return site.page(`${stored ? fill : ''}${FILL}<set-game ${attributes}></set-game>`);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
