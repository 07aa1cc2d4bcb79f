import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { FILL } from './site.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/release-1/${name}`, import.meta.url));

/** What the first release's manifest and entries named. */
export const SURFACE = JSON.parse(fixture('surface.json'));

/** A page of `site` that one game fills, run by the first release's own build. */
export function firstReleaseGame(site, attributes = '') {
  site.serve('/release-1.js', gunzipSync(fixture('set-game.iife.js.gz')), { 'Content-Type': 'text/javascript' });
  return site.serve(
    `/release-1/${encodeURIComponent(attributes)}`,
    `<!doctype html><html lang="en"><script src="/release-1.js"></script>${FILL}<set-game ${attributes}></set-game>`,
  );
}
