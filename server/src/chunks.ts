// A page that was opened before an upgrade still asks for the lazy chunks of its own release.
import { copyFile, mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';

/** Where the build keeps them, beside the play page's folder. */
export const EARLIER = 'earlier';
/** About seven releases. */
const KEPT = 500;

const scriptsIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.js'));

/** Adds the `chunks` of a site to those of an archive, and drops the ones that were in use longest ago. */
export async function archiveChunks(site: string, archive: string): Promise<void> {
  const from = join(site, 'chunks');
  const to = join(archive, 'chunks');
  const current = await scriptsIn(from);
  const archived = await scriptsIn(to);
  if (current.length === 0) return;
  await mkdir(to, { recursive: true });
  for (const name of current) {
    // A name holds a hash of the content, and browsers keep what they get for good, so no file may be seen half written.
    const partial = join(to, `${name}.${process.pid}.partial`);
    if (!archived.includes(name)) await copyFile(join(from, name), partial).then(() => rename(partial, join(to, name)));
    await utimes(join(to, name), new Date(), new Date());
  }
  const earlier = archived.filter((name) => !current.includes(name)).map((name) => join(to, name));
  const dated = await Promise.all(earlier.map(async (path) => ({ path, usedOn: (await stat(path)).mtimeMs })));
  for (const { path } of dated.sort((a, b) => b.usedOn - a.usedOn).slice(KEPT)) await rm(path, { force: true });
}
