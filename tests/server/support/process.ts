import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { FLAGS } from '../../../server/src/options.js';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** The arguments that run the server that `npm run build` made, on the tests' date and with their deals. */
export const SERVER = ['--import', './tests/support/fixed-node.js', 'server/dist/cli.js'];

/** For benchmarks: builds the server as it ships, and gives the arguments that run it. */
export function built() {
  execSync('npm run --silent build -- server', { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
  return ['server/dist/cli.js'];
}

// A developer's own DATABASE_URL must never reach a server under test.
const variables = Object.keys(FLAGS).map((flag) => flag.toUpperCase().replaceAll('-', '_'));
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !variables.includes(name)));

/**
 * Starts Node, or another `program`, with `args`. The process does not outlive this one. A `detached` one leads a
 * process group, as a job in a terminal does.
 */
export function run(args, env = {}, { ipc = false, program = process.execPath, cwd = root, detached = false } = {}) {
  const stdio = ['pipe', 'pipe', 'pipe', ...(ipc ? ['ipc'] : [])];
  const child = spawn(program, args, { cwd, env: { ...inherited, ...env }, stdio, detached });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const killNow = () => child.kill('SIGKILL');
  process.on('exit', killNow);
  const exited = once(child, 'close').then(([status]) => {
    process.off('exit', killNow);
    return { status, ...output };
  });
  const kill = (signal = 'SIGKILL') => (child.kill(signal), exited);
  return { child, output, exited, kill };
}

/** Starts a server, on a free port unless `env` names one, and waits for its address. */
export async function launch(args, env = {}, options = {}) {
  const server = run(args, { PORT: '0', ...env }, options);
  const port = await new Promise((resolve, reject) => {
    server.child.stdout.on('data', () => {
      const match = /^Play at \S+:(\d+)$/m.exec(server.output.stdout);
      if (match) resolve(match[1]);
    });
    server.exited.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return { ...server, port, url: `http://127.0.0.1:${port}` };
}
