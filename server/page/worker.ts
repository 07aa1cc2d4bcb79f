// The service worker. Each version of the page has a cache of its own, which is used only once it is complete.
// A new version takes over at once, and the old caches stay for the lazy chunks of pages that are still open.
import type { Release, WorkerScope } from './worker-scope.js';

declare const self: WorkerScope;
/** The build puts this in front of the script. */
declare const RELEASE: Release;

const { scope } = self.registration;
// Several servers may share one origin under different sub-paths.
const PREFIX = `set-game ${scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install(): Promise<void> {
  // The hashes keep a deployment in mid-download from leaving a mix of two versions.
  const requests = Object.entries(RELEASE.files).map(
    ([file, integrity]) => new Request(scope + file, { integrity, cache: 'no-cache' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function respond(request: Request, file: string): Promise<Response> {
  // A chunk's name holds a hash of its content, so any version's cache may answer for it.
  const cacheName = file.startsWith('chunks/') ? undefined : CACHE;
  const cached = await caches.match(scope + file, { cacheName, ignoreVary: true });
  // Some hosts redirect `embed.html` to `embed`, and a browser refuses to open a page from a response that was redirected.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

/** Call when a page of this version is open: if it is the only one, nothing needs the other caches. */
async function dropOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const file = url
    .slice(scope.length)
    .replace(/[?#].*/, '')
    .replace(/^index\.html$/, '')
    .replace(/^embed$/, 'embed.html');
  // Everything else, such as /ws and /healthz, is left to the network.
  if (Object.hasOwn(RELEASE.files, file) || file.startsWith('chunks/')) event.respondWith(respond(event.request, file));
});

// A page tells its version, and hears the newest.
self.addEventListener('message', (event) => {
  event.source.postMessage(RELEASE.version);
  if (event.data === RELEASE.version) event.waitUntil(dropOtherVersions());
});
