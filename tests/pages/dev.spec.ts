import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, labelsOf } from '../e2e/support/play.js';
import { expect, test } from '../e2e/support/test.js';
import { launch, ROOT, withProject } from './support/programs.js';

test(
  'the development server reloads the page on an edit, with the game server behind it',
  { tag: '@all' },
  async ({ page }) => {
    await withProject(async (project) => {
      for (const path of ['engine', 'components', 'scripts', 'server/src', 'server/page', 'tsconfig.json']) {
        await cp(join(ROOT, path), join(project, path), { recursive: true });
      }
      for (const path of ['node_modules', 'server/node_modules']) await symlink(join(ROOT, path), join(project, path));
      const server = await launch(process.execPath, ['--import', 'tsx', 'scripts/dev.ts'], project, { PORT: '0' });
      try {
        await page.goto(server.url);
        const cards = await labelsOf(page);
        const messages = join(project, 'components/locales/en/core.ts');
        await writeFile(messages, (await readFile(messages, 'utf8')).replace("'New game'", "'Another game'"));
        await expect(button(page, 'Another game')).toBeVisible();
        expect(await labelsOf(page)).toEqual(cards);

        await expect.poll(async () => (await fetch(`${server.url}healthz`)).status, { timeout: 90_000 }).toBe(200);
        await page.goto(`${server.url}?mode=network`);
        await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
        await button(page, 'Connect').click();
        await expect(button(page, 'New table')).toBeVisible();
      } finally {
        await server.stop();
      }
    });
  },
);
