import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

// What `npm run` says about this checkout must not reach another project, nor a developer's database a test server.
const OURS =
  /^(npm_(package_|lifecycle_|command|config_(local_prefix|loglevel))|INIT_CWD$|DATABASE_URL$|PUBLIC_URL$|HOST$)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));
// Where an install has to compile SQLite, leaving it unoptimized saves most of the time.
Object.assign(env, { CFLAGS: '-O0', CXXFLAGS: '-O0' });

/** Runs a command line to its end, whatever its status. */
export const attempt = (command, cwd) =>
  new Promise((resolve) => {
    exec(command, { cwd, env }, (error, stdout, stderr) =>
      resolve({ failed: !!error, stdout, output: stdout + stderr }),
    );
  });

export async function run(command, cwd) {
  const { failed, stdout, output } = await attempt(command, cwd);
  if (failed) throw new Error(`"${command}" failed:\n${output}`);
  return stdout;
}

/** Starts a server that prints `Play at <address>`. */
export async function launch(program, args, cwd, variables = {}) {
  const child = spawn(program, args, { cwd, env: { ...env, ...variables } });
  const closed = once(child, 'close');
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const match = /Play at (\S+)\s/.exec((output += text));
      if (match) resolve(match[1]);
    });
    closed.then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
  });
  return { url, stop: () => (child.kill(), closed) };
}

/** Gives `use` an empty npm project outside the checkout, and removes it afterwards. */
export async function withProject(use) {
  const folder = await mkdtemp(join(tmpdir(), 'set-game-project-'));
  try {
    await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Packs what `npm run build` made, without building again under the other tests. Returns the tarball's path. */
export async function pack(source, destination) {
  const name = await run(`npm pack --silent --ignore-scripts --pack-destination "${destination}"`, join(ROOT, source));
  return join(destination, name.trim());
}

export const install = (project, specs, flags = '') =>
  run(
    `npm install --no-audit --no-fund --prefer-offline ${flags} ${specs.map((spec) => `"${spec}"`).join(' ')}`,
    project,
  );

/** A package at the version that this project pins. */
export const pinned = (name) =>
  `${name}@${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).devDependencies[name]}`;
