// Runs the suites of `npm test` on what `npm run build` made, and says where the time went.
import { readFile, rm } from 'node:fs/promises';
import { run } from './run.js';

/** The lanes run side by side. The component tests use one page at a time, and would leave a core idle by themselves. */
const LANES: Record<string, string>[] = [
  { node: 'npm run -s test:node', browser: 'npm run -s test:browser -- --grep @quick' },
  { components: 'npm run -s test:components' },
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

async function runLane(lane: Record<string, string>): Promise<string[]> {
  const summaries: string[] = [];
  for (const suite of Object.entries(lane)) summaries.push(await runSuite(suite));
  return summaries;
}

await rm('test-results', { recursive: true, force: true });
const summaries = (await Promise.allSettled(LANES.map(runLane))).flatMap((outcome) => {
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
});
console.log(`\n${summaries.join('\n')}\nThe time of every test is in test-results/*.xml.`);
