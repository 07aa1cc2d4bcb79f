// npm runs `prepare` when it packs this folder, as for `npm pack` or an install from a git URL, and also after
// `npm ci` in a checkout. Only packing needs a build, and only then does npm name what it resolved.
import { spawnSync } from 'node:child_process';

const { npm_package_resolved: packing, npm_config_ignore_scripts: ignoreScripts } = process.env;

// npm 10 runs `prepare` on packing even when told to ignore scripts.
if (packing && ignoreScripts !== 'true') {
  // Progress goes to standard error, since `npm pack` prints its result on standard output.
  const build = spawnSync('npm run -s build -- element classic package', { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = build.status ?? 1;
}
