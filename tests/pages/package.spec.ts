import { cp, readFile, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { button, cardsOf, expectOffered, message, stateOf, takeSet } from '../e2e/support/play.js';
import { expect, test as base } from '../e2e/support/test.js';
import { playAround } from './support/games.js';
import { attempt, install, pack, pinned, ROOT, run, withProject } from './support/programs.js';
import { withFiles } from './support/static.js';

const TOOLS = 'vite typescript react react-dom @types/react @types/react-dom vue vue-tsc'.split(' ').map(pinned);

const test = base.extend({
  /** A project outside the checkout with the tarball installed, and the apps of `apps/`. */
  project: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) =>
      withProject(async (project) => {
        await install(project, [await pack('.', project), ...TOOLS, '@vitejs/plugin-vue@6.1.2']);
        await cp(join(ROOT, 'tests/pages/apps'), project, { recursive: true });
        await use(project);
      }),
    { scope: 'worker', timeout: 300_000 },
  ],
});

// One worker, so that they share one install.
test.describe.configure({ mode: 'default' });

async function withApp(project, name, page, use) {
  await run(`npx vite build ${name}`, project);
  await withFiles(join(project, name, 'dist'), async (origin) => {
    await page.goto(origin);
    await use();
  });
}

test('the tarball brings no server, and its manifest names files that it holds', async ({ project }) => {
  const folder = join(project, 'node_modules/set-game');
  const read = async (file) => JSON.parse(await readFile(join(folder, file), 'utf8'));
  const { customElements, dependencies } = await read('package.json');
  expect(Object.keys(dependencies).filter((name) => /^(ws|pg|kysely|better-sqlite3)$/.test(name))).toEqual([]);
  const { modules } = await read(customElements);
  expect(modules.map(({ path }) => existsSync(join(folder, path)))).toEqual([true, true, true, true]);
  expect(modules[0].declarations[0]).toMatchObject({ tagName: 'set-game' });
  expect(modules[2].declarations[0]).toMatchObject({ tagName: 'set-card', members: { length: 7 } });
});

test("the manifest's attributes are the ones that the element observes", async ({ project, site, page }) => {
  const manifest = JSON.parse(await readFile(join(project, 'node_modules/set-game/dist/custom-elements.json'), 'utf8'));
  await page.goto(site.game());
  const observed = await page.evaluate(() => customElements.get('set-game').observedAttributes);
  const listed = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
  expect(listed.sort()).toEqual([...observed, 'lang'].sort());
});

test('a page plays from the installed files, without a bundler', async ({ project, page }) => {
  const script = '<script type="module" src="node_modules/set-game/dist/set-game.js"></script>';
  await writeFile(join(project, 'index.html'), `<!doctype html>${script}<set-game></set-game>`);
  await withFiles(project, async (origin) => {
    await page.goto(origin);
    await playAround(page);
  });
});

test('plain Node imports every entry, and only the main one defines the tag', async ({ project }) => {
  expect(JSON.parse(await run('node server-rendering.js', project))).toEqual({
    definedByClass: false,
    definedByMain: true,
    sets: 1080,
    card: expect.stringMatching(/^<svg .*2 red striped diamonds/),
    html: '<set-game mode="daily" last-card="face-down"></set-game>',
  });
});

test("a Vite build plays, and shares the page's Lit", async ({ project, page }) => {
  await withApp(project, 'plain', page, async () => {
    await expect(cardsOf(page)).toHaveCount(12);
    await expect(page.locator('output')).toHaveAttribute('data-shares-lit', 'true');
    await takeSet(page);
    await expect(page.locator('output')).toHaveText('true true');
    await playAround(page);
  });
});

for (const name of ['react', 'vue']) {
  test(`${name} sets properties, hears events and calls methods`, async ({ project, page }) => {
    await withApp(project, name, page, async () => {
      await expect(cardsOf(page)).toHaveCount(12);
      expect((await stateOf(page)).preferences).toMatchObject({ rows: 3, lastCard: 'face-down' });
      await expectOffered(page, ['Relaxed', 'Standard']);
      await expect(page.locator('set-card').getByRole('img')).toHaveAccessibleName('2 red striped diamonds');
      await takeSet(page);
      await expect(page.locator('output')).toHaveText('true');
      await button(page, 'Wider').click();
      await expect(cardsOf(page)).toHaveCount(15);
      await button(page, 'Help me').click();
      await expect(message(page)).toContainText('The marked cards are a set.');
    });
  });
}

test(
  'in a prerendered Next.js page, the components’ handlers fire after hydration',
  { tag: '@all' },
  async ({ page }) => {
    test.setTimeout(600_000);
    await withProject(async (project) => {
      await install(project, [await pack('.', project), 'next@15', ...['react', 'react-dom'].map(pinned)]);
      await cp(join(ROOT, 'tests/pages/apps/next'), project, { recursive: true });
      await run('NEXT_TELEMETRY_DISABLED=1 npx next build', project);
      expect(await readFile(join(project, 'out/index.html'), 'utf8')).toContain(
        '<set-game rows="3" last-card="face-down"',
      );
      await withFiles(join(project, 'out'), async (origin) => {
        await page.goto(origin);
        await expect(cardsOf(page)).toHaveCount(12);
        await expect(page.locator('set-card').getByRole('img')).toHaveAccessibleName('2 red striped diamonds');
        await expectOffered(page, ['Relaxed', 'Standard']);
        await page.keyboard.press('Escape');
        await takeSet(page);
        await expect(page.locator('output')).toHaveText('start true');
        await button(page, 'Help me').click();
        await expect(message(page)).toContainText('The marked cards are a set.');
      });
    });
  },
);

const MISTAKES = [
  ['plain', 'tsc', 'main.ts', { 'rows = 3': 'rows = 6', 'face-down': 'sideways', 'detail.valid': 'detail.vapid' }],
  [
    'react',
    'tsc',
    'main.tsx',
    { '{3}': '{6}', 'face-down': 'sideways', 'detail.valid': 'detail.vapid', reveal: 'revel' },
  ],
  [
    'vue',
    'vue-tsc',
    'App.vue',
    { '"3"': '"6"', 'face-down': 'sideways', 'detail.valid': 'detail.vapid', reveal: 'revel' },
  ],
];

for (const [name, checker, file, mistakes] of MISTAKES) {
  test(`${checker} accepts the ${name} app, and finds each wrong value in it`, { tag: '@all' }, async ({ project }) => {
    await run(`npx ${checker} -p ${name}`, project);

    const copy = `${name}-wrong`;
    await cp(join(project, name), join(project, copy), { recursive: true, filter: (path) => !path.endsWith('dist') });
    let source = await readFile(join(project, copy, file), 'utf8');
    const lines = Object.entries(mistakes).map(([right, wrong]) => {
      source = source.replace(right, wrong);
      return source.slice(0, source.indexOf(wrong)).split('\n').length;
    });
    await writeFile(join(project, copy, file), source);
    const { output } = await attempt(`npx ${checker} -p ${copy} --pretty false`, project);
    const blamed = [...output.matchAll(/\((\d+),\d+\): error/g)].map(([, line]) => Number(line));
    expect(blamed, output).toEqual(lines);
  });
}
