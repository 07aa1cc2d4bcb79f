import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { fileServer } from './files.js';
import { invitationPage, isInvitation } from './invitation-page.js';
import type { Metrics } from './metrics.js';

export interface Site {
  /** The sub-path of the public address, or empty. */
  readonly prefix: string;
  readonly publicUrl: string;
  readonly publicDir: string;
  /** Folders with the `chunks` of earlier releases. */
  readonly archives: readonly string[];
  readonly metrics: Metrics | undefined;
  readonly log: Logger;
  /** The database's own words for what is wrong with it, if anything is. */
  problem(): string | undefined;
}

/** The path and query below the sub-path. A proxy may pass the sub-path on, or strip it. */
export function localUrl({ url = '/' }: IncomingMessage, prefix: string): string {
  return prefix && url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : url;
}

export function pathOf(url: string): string {
  return url.split('?', 1)[0]!;
}

const STATES = [
  [/locked/, 'locked'],
  [/full|no space/i, 'full'],
  [/malformed|corrupt|not a database|invalid page/i, 'damaged'],
  [/read-?only/i, 'read-only'],
] as const;

/** The database's own words can name hosts and users, so only the log gets them. */
function publicReason(problem: string): string {
  const state = STATES.find(([words]) => words.test(problem))?.[1] ?? 'unreachable or failing';
  return `The database is ${state}.`;
}

function reply(response: ServerResponse, status: number, body: string, type = 'text/plain; charset=utf-8'): void {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
}

/** Answers while the database is being opened, which an upgrade can make long. */
export const whileStarting: RequestListener = (_, response) => {
  response.setHeader('Connection', 'close');
  reply(
    response,
    503,
    JSON.stringify({ status: 'unavailable', reason: 'The server is starting.' }),
    'application/json',
  );
};

export function httpHandler(site: Site): RequestListener {
  const { prefix, metrics, log } = site;
  const files = fileServer(site.publicDir, site.archives);
  const invitation = invitationPage(site.publicDir, site.publicUrl);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return reply(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed\n');
    }
    const url = (request.url = localUrl(request, prefix));
    const path = pathOf(url);
    if (path === '/healthz') {
      const problem = site.problem();
      const health = problem ? { status: 'unavailable', reason: publicReason(problem) } : { status: 'ok' };
      reply(response, problem ? 503 : 200, JSON.stringify(health), 'application/json');
    } else if (path === '/metrics' && metrics) {
      reply(response, 200, await metrics.registry.metrics(), metrics.registry.contentType);
    } else if (path === '/ws') {
      reply(response.setHeader('Upgrade', 'websocket'), 426, 'This is a WebSocket. A proxy must pass on Upgrade.\n');
    } else if (prefix && path === prefix) {
      // The page's addresses are relative, so they need the slash.
      reply(response.setHeader('Location', `${prefix}/${url.slice(prefix.length)}`), 308, '');
    } else if (!isInvitation(url) || !(await invitation(request, response))) {
      files(request, response, () => reply(response, 404, 'Not found\n'));
    }
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'A request failed');
      response.destroy();
    });
  };
}
