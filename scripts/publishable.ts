// Writes all that is to be published into one folder. It uploads nothing.
import { cp, mkdir, readFile, rm } from 'node:fs/promises';
import { writeListing } from './listing.js';
import { run } from './run.js';

const OUT = '.output/publish';

const { name, version } = JSON.parse(await readFile('package.json', 'utf8')) as { name: string; version: string };

await rm(OUT, { recursive: true, force: true });
await mkdir(`${OUT}/npm`, { recursive: true });
await run('npm run -s build');
await run(`npm pack --silent --ignore-scripts --workspaces --include-workspace-root --pack-destination ${OUT}/npm`);
await cp('.output/site', `${OUT}/site`, { recursive: true });
for (const archive of ['chrome', 'firefox', 'sources'].map((kind) => `${name}-${version}-${kind}.zip`))
  await cp(`.output/${archive}`, `${OUT}/stores/${archive}`);
await writeListing('.output/chrome-mv3', `${OUT}/listing`);
console.log(`Everything is in ${OUT}. docs/publishing.md has the remaining steps.`);
