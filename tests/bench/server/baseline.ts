import { once } from 'node:events';
import { run } from '../../server/support/process.js';

/** The relay with clients of its own. They get a process to themselves, as one may not hold both crowds. */
export async function startBaseline(tableCount, database = '') {
  const args = ['--import', 'tsx', 'tests/bench/server/relay-crowd.ts', String(tableCount), database];
  const { child, exited } = run(args, {}, { ipc: true });
  const failure = exited.then(({ stderr }) => Promise.reject(new Error(`The baseline stopped: ${stderr}`)));
  const answer = () => Promise.race([once(child, 'message').then(([message]) => message), failure]);
  await answer();
  return {
    measure: (pace) => (child.send(pace), answer()),
    kill: () => (child.connected && child.send('stop'), exited),
  };
}
