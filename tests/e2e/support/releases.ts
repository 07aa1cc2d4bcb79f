import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { FILL } from './site.js';

export const RELEASES = [1, 2];

export const fixtureOf = (release, name) =>
  readFileSync(new URL(`../../fixtures/release-${release}/${name}`, import.meta.url));

/** What a release's manifest and entries named. */
export const surfaceOf = (release) => JSON.parse(fixtureOf(release, 'surface.json'));

/** A page of `site` that one game fills, run by an earlier release's own build. */
export function releasedGame(site, release, attributes = '') {
  const script = gunzipSync(fixtureOf(release, 'set-game.iife.js.gz'));
  site.serve(`/release-${release}.js`, script, { 'Content-Type': 'text/javascript' });
  return site.serve(
    `/release-${release}/${encodeURIComponent(attributes)}`,
    `<!doctype html><html lang="en"><script src="/release-${release}.js"></script>${FILL}<set-game ${attributes}></set-game>`,
  );
}
