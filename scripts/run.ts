import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command line with its output in sight, and throws if it fails. */
export async function run(command: string): Promise<void> {
  const [status] = (await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')) as [number | null];
  if (status !== 0) throw new Error(`"${command}" failed; see above.`);
}
