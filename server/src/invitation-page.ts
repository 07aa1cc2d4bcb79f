// A chat app draws its preview of a link from the page's tags, and runs no script.
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TITLE = 'You are invited to a game of Set';
const DESCRIPTION = 'Open the link and press Connect. There is nothing to install.';

export const isInvitation = (url: string): boolean => /^\/(index\.html)?\?(.*[&;])?table=/i.test(url);

/** The link and the picture need whole addresses. Without a public one, they are taken from a request that names a plain host. */
function baseOf({ headers }: IncomingMessage, publicUrl: string): string | undefined {
  if (publicUrl) return publicUrl;
  const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  return /^[\w.:[\]-]+$/.test(headers.host ?? '') ? `${scheme}://${headers.host}` : undefined;
}

/** The page says nothing of the table, so it cannot be used to try codes. */
function withPreview(page: string, base: string | undefined, path: string): string {
  const addresses = base && { url: URL.parse(base + path)?.href ?? base, image: `${base}/icon-512.png` };
  const tags = { title: TITLE, description: DESCRIPTION, ...addresses };
  const meta = Object.entries(tags).map(
    ([name, text]) => `<meta property="og:${name}" content="${text.replaceAll('&', '&amp;')}" />`,
  );
  return page.replace('</title>', () => `</title>${meta.join('')}`);
}

/** Serves the play page with the preview of an invitation. Gives false if there is no page. */
export function invitationPage(
  publicDir: string,
  publicUrl: string,
): (request: IncomingMessage, response: ServerResponse) => Promise<boolean> {
  let last: { html: string; packed: Promise<Buffer> } | undefined;
  return async (request, response) => {
    const page = await readFile(join(publicDir, 'index.html'), 'utf8').catch(() => undefined);
    if (page === undefined) return false;
    const html = withPreview(page, baseOf(request, publicUrl), request.url!);
    const packs = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
    if (packs && last?.html !== html) last = { html, packed: promisify(gzip)(html) };
    const body = packs ? await last!.packed : html;
    const headers = { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding' };
    response.writeHead(200, { ...headers, ...(packs && { 'Content-Encoding': 'gzip' }) }).end(body);
    return true;
  };
}
