// Runs the suites of `npm test` on what `npm run build` made, and says where the time went.
import { readFile, rm } from 'node:fs/promises';
import { run } from './run.js';

/** The suites of one stage run side by side: the server's tests mostly wait, while the others keep the cores busy. */
const STAGES = [
  { node: 'npm run -s test:node', components: 'npm run -s test:components' },
  { browser: 'npm run -s test:browser -- --grep @quick' },
];
const SLOWEST_SHOWN = 3;

/** Each runner writes the time of every test into a JUnit file. */
async function timesIn(suite: string): Promise<{ name: string; seconds: number }[]> {
  const report = await readFile(`test-results/${suite}.xml`, 'utf8');
  return [...report.matchAll(/<testcase [^>]*/g)].map(([tag]) => ({
    name: / name="([^"]*)"/.exec(tag)![1]!,
    seconds: Number(/ time="([^"]*)"/.exec(tag)?.[1] ?? 0),
  }));
}

async function runSuite([suite, command]: [string, string]): Promise<string> {
  const start = performance.now();
  await run(command);
  const took = Math.round((performance.now() - start) / 1000);
  const times = (await timesIn(suite)).sort((a, b) => b.seconds - a.seconds);
  const slowest = times.slice(0, SLOWEST_SHOWN).map(({ name, seconds }) => `\n  ${seconds.toFixed(1)} s  ${name}`);
  return `${suite}: ${times.length} tests in ${took} s. The slowest:${slowest.join('')}`;
}

await rm('test-results', { recursive: true, force: true });
const summaries: string[] = [];
for (const stage of STAGES) {
  for (const outcome of await Promise.allSettled(Object.entries(stage).map(runSuite))) {
    if (outcome.status === 'rejected') throw outcome.reason;
    summaries.push(outcome.value);
  }
}
console.log(`\n${summaries.join('\n')}\nThe time of every test is in test-results/*.xml.`);
