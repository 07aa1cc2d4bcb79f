import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { button, chooseMode } from '../e2e/support/play.js';
import { expect, test } from '../e2e/support/test.js';
import { playAround } from './support/games.js';
import { install, launch, pack, ROOT, run, withProject } from './support/programs.js';
import { withFiles } from './support/static.js';

test('an install from a git URL builds the package, and a page plays from it', { tag: '@all' }, async ({ page }) => {
  // npm installs all of a git dependency's own tools first, and may have to compile SQLite for the server's workspace.
  test.setTimeout(900_000);
  await withProject(async (project) => {
    await install(project, [`git+${pathToFileURL(ROOT)}`]);
    for (const file of ['set-game.iife.js', 'custom-elements.json', 'lib/components/index.d.ts']) {
      expect(existsSync(join(project, 'node_modules/set-game/dist', file)), file).toBe(true);
    }
    expect(await run(`node -e "import('set-game').then(({ SetGame }) => console.log(SetGame.name))"`, project)).toBe(
      'SetGame\n',
    );

    const script = '<script type="module" src="node_modules/set-game/dist/set-game.js"></script>';
    await writeFile(join(project, 'index.html'), `<!doctype html>${script}<set-game></set-game>`);
    await withFiles(project, async (origin) => {
      await page.goto(origin);
      await playAround(page);
    });
  });
});

test('npm ci builds nothing, so it works where only the manifest was copied', async () => {
  await withProject(async (project) => {
    const prepare = (await run('npm pkg get scripts.prepare', ROOT)).trim();
    await writeFile(join(project, 'package.json'), `{ "scripts": { "prepare": ${prepare} } }`);
    await run('npm install --package-lock-only --ignore-scripts --no-audit', project);
    expect(await run('npm ci --no-audit', project)).toContain('> prepare');
  });
});

test(
  "the server's tarball runs by its bin, and serves the play page and Network",
  { tag: '@all' },
  async ({ page }) => {
    test.setTimeout(300_000);
    await withProject(async (project) => {
      // The checkout has compiled the same SQLite already, which spares this test a minute or two.
      await install(project, [await pack('server', project)], '--ignore-scripts');
      const addon = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
      await cp(join(ROOT, addon), join(project, addon));

      const server = await launch(join(project, 'node_modules/.bin/set-game-server'), ['--port', '0'], project);
      try {
        await page.goto(server.url);
        await playAround(page);
        await chooseMode(page, 'Network');
        await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
        await button(page, 'Connect').click();
        await expect(button(page, 'New table')).toBeVisible();
      } finally {
        await server.stop();
      }
    });
  },
);
