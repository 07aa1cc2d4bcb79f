// Builds the package when npm packs this folder, as for `npm pack` or an install from a git URL.
// npm also runs `prepare` after `npm ci`, even where only the manifests were copied. It sets npm_package_resolved
// on packing alone, so package.json loads this file only then.
import { spawnSync } from 'node:child_process';

// npm 10 runs `prepare` on packing even when told to ignore scripts.
if (process.env.npm_config_ignore_scripts !== 'true') {
  // Progress goes to standard error, since `npm pack` prints its result on standard output.
  const build = spawnSync('npm run -s build -- element classic package', { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = build.status ?? 1;
}
