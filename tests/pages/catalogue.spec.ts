// A copy of the source gains a mode by one file and one entry in the catalogue, and a variant by one entry. Then it is built and played.
import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { connect, createTable } from '../e2e/support/network.js';
import { button, cardsOf, chooseMode, chooseVariant, claim, labelsOf, message, stateOf } from '../e2e/support/play.js';
import { expect, test } from '../e2e/support/test.js';
import { groupsOf, setsAmong } from '../support/labels.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const FILES = {
  'components/modes/glance/glance.mode.ts': `
    import { seededRandom, shuffle } from '../../../engine/random.js';
    import { hosted } from '../../host/host.js';

    /** One set among twenty-one cards wins. */
    export default hosted((host) => ({
      name: 'glance',
      isGame: (data) => Array.isArray(data.layout),
      deal: (seed) => ({ layout: shuffle(host.variantUI.variant.deck, seededRandom(seed)).slice(0, 21) }),
      stageOf: ({ found }) => (found ? 'ended' : 'dealt'),
      scene: () => ({ layout: host.game.layout, grid: () => [{ rows: 3, columns: 7 }] }),
      claim(cards) {
        if (!host.variantUI.variant.isClaim(cards)) return host.verdicts.notSet({ cards });
        host.verdicts.set({ cards });
        host.move({ ...host.game, found: cards });
      },
      figures: () => '',
      result: () => ({ title: 'Seen at a glance' }),
      outcome: () => ({ sets: 1 }),
    }));`,
};

const ENTRIES = {
  ModeEntry: `glance: { door: 'relaxed' },`,
  VariantEntry: `bordered: {
    rule: 'set',
    deck: { attributes: ['count', 'color', 'fill', 'shape', 'border'], values: 3 },
    layoutSize: 18,
  },`,
};

let copy;

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  copy = await mkdtemp(join(tmpdir(), 'set-game-copy-'));
  for (const path of [
    'engine',
    'components',
    'scripts',
    'server/src',
    'server/package.json',
    'package.json',
    'tsconfig.json',
    'LICENSE',
  ])
    await cp(join(ROOT, path), join(copy, path), { recursive: true });
  for (const path of ['node_modules', 'server/node_modules']) await symlink(join(ROOT, path), join(copy, path));
  for (const [path, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(copy, path)), { recursive: true });
    await writeFile(join(copy, path), text);
  }
  const catalogue = join(copy, 'engine/catalogue.ts');
  const withEntry = (end, type) => ENTRIES[type] + end;
  const text = await readFile(catalogue, 'utf8');
  await writeFile(catalogue, text.replace(/\} as const satisfies Record<string, (\w+)>/g, withEntry));
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/build.ts', 'element'], { cwd: copy });
});

test.afterAll(() => rm(copy, { recursive: true, force: true }));

test.beforeEach(({ page }) =>
  page.route('**/dist/**', (route) => route.fulfill({ path: join(copy, new URL(route.request().url()).pathname) })),
);

const traitsOf = (label) => label.match(/^(\d) (\w+) (\w+) (\w+?)s? with a (\w+) border$/).slice(1);
/** The attributes, from 0 to 4, that keep three cards from being a set. */
const brokenIn = (labels) =>
  [0, 1, 2, 3, 4].filter((at) => new Set(labels.map((label) => traitsOf(label)[at])).size === 2);

async function takeBorderedSet(page) {
  const set = groupsOf(await labelsOf(page), 3).find((cards) => brokenIn(cards).length === 0);
  await claim(page, set);
  await expect(cardsOf(page).and(page.getByLabel(set[0], { exact: true }))).toHaveCount(0);
  return set;
}

test('a new mode is on Home, plays to its result, and is saved', async ({ page, site }) => {
  await page.goto(site.game());
  await chooseMode(page, 'Glance');
  await expect(cardsOf(page)).toHaveCount(21);
  await claim(page, setsAmong(await labelsOf(page))[0]);
  await expect(page.getByRole('heading', { name: 'Seen at a glance' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Seen at a glance' })).toBeVisible();
  expect(await stateOf(page)).toMatchObject({ mode: 'glance', status: 'ended' });
});

test('a deck of five attributes is drawn, explained, saved and reviewed', async ({ page, site }) => {
  await page.goto(site.game('mode="sprint" goal="5-sets" seed="five"'));
  await chooseVariant(page, 'Bordered');
  await button(page, 'Start').click();
  const labels = await labelsOf(page);
  const { cards, deckCount } = await stateOf(page);
  expect(cards.length + deckCount).toBe(243);
  const borders = ['straight', 'beaded', 'zigzag'];
  expect(cards.map(({ border }) => borders[border])).toEqual(labels.map((label) => traitsOf(label)[4]));
  const drawn = await cardsOf(page).evaluateAll((all) =>
    all.map((card) => card.querySelector('.border').getBBox().height > 0),
  );
  expect(drawn).not.toContain(false);

  await claim(
    page,
    groupsOf(labels, 3).find((group) => `${brokenIn(group)}` === '4'),
  );
  await expect(message(page)).toContainText(/Border: two \w+, one \w+\./);
  await button(page, 'Why?').click();
  await expect(page.getByRole('dialog').getByText('Border', { exact: true })).toBeVisible();
  await button(page, 'Close').click();

  await button(page, 'Resume').click();
  await takeBorderedSet(page);
  const before = await labelsOf(page);
  await page.reload();
  await button(page, 'Resume').click();
  expect(await labelsOf(page)).toEqual(before);
  for (let sets = 1; sets < 5; sets++) await takeBorderedSet(page);
  await button(page, 'Review').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /border.*Yours · .*\d differ/ })).toBeVisible();
});

test('and is played over the network, across a restart of the server', async ({ page, site }) => {
  const { startServer } = await import(join(copy, 'server/src/server.ts'));
  const options = { port: 0, countdown: 0, logLevel: 'silent', dataDir: join(copy, 'data') };
  let server = await startServer(options);
  try {
    await page.goto(site.game(`mode="network" variant="bordered" server="http://127.0.0.1:${server.port}"`));
    await connect(page, 'Ann');
    await createTable(page, 'Five', { enough: 1, goal: '5 sets' });
    await button(page, 'Wait').click();
    await button(page, 'Start game').click();
    await takeBorderedSet(page);
    await server.close();
    server = await startServer({ ...options, port: server.port });
    await page.reload();
    await takeBorderedSet(page);
    expect(await stateOf(page)).toMatchObject({ variant: 'bordered', score: 2 });
  } finally {
    await server.close();
  }
});
