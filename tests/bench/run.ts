// Runs each benchmark in a process of its own. Names given as arguments pick some: `npm run bench -- page engine`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const all = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark called ${unknown.join(', ')}. There are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const missed = (asked.length > 0 ? asked : all).filter((name) => {
  console.log(`\n== ${name}`);
  const file = join(import.meta.dirname, `${name}.bench.ts`);
  return spawnSync(process.execPath, ['--import', 'tsx', file], { stdio: 'inherit' }).status !== 0;
});
console.log(missed.length > 0 ? `\nA target was missed in: ${missed.join(', ')}.` : '\nEvery target holds.');
process.exitCode = missed.length > 0 ? 1 : 0;
