// What a page written against an earlier release relies on. A later release may add to it, and take nothing away.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { nonSetAmong } from '../support/labels.js';
import { releasedGame, RELEASES, surfaceOf } from './support/releases.js';
import { expect, sitWithBot, test } from './support/network.js';
import { act, button, chooseOption, claim, finishDaily, finishGame, finishVerify, labelsOf } from './support/play.js';
import { chooseMode, recordEvents, stateOf, takeClaim } from './support/play.js';

const ROOT = new URL('../../', import.meta.url);
const { exports: entries } = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8'));

test.use({ reducedMotion: 'reduce' });

for (const release of RELEASES) {
  const SURFACE = surfaceOf(release);

  test(`the package keeps the entries, exports and types of release ${release}`, async () => {
    expect(Object.keys(entries)).toEqual(expect.arrayContaining(SURFACE.entries));
    for (const [entry, names] of Object.entries(SURFACE.exports)) {
      expect(Object.keys(await import(new URL(entries[entry].default, ROOT)))).toEqual(expect.arrayContaining(names));
    }
    for (const [entry, names] of Object.entries(SURFACE.types)) {
      const path = fileURLToPath(new URL(entries[entry].types, ROOT));
      const program = ts.createProgram([path], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
      const checker = program.getTypeChecker();
      const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
      expect(exported.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    }
  });

  test(`each attribute of release ${release} keeps its property, default and values, and each method is there`, async ({
    page,
    site,
  }) => {
    await page.goto(site.page(''));
    for (const [name, { property, values = ['relaxed'], default: initial }] of Object.entries(SURFACE.attributes)) {
      const read = await page.evaluate(
        ([attribute, field, texts]) => {
          const game = document.createElement('set-game');
          return [game[field], ...texts.map((text) => (game.setAttribute(attribute, text), game[field]))];
        },
        [name, property, values],
      );
      expect(read.slice(1), name).toEqual(values);
      if (initial !== undefined) expect(read[0], name).toBe(initial);
    }
    const missing = await page.evaluate(({ properties, methods }) => {
      const game = document.createElement('set-game');
      return [...properties.filter((name) => !(name in game)), ...methods.filter((name) => !game[name]?.call)];
    }, SURFACE);
    expect(missing).toEqual([]);
  });
}

/** Each release had all the parts, custom properties and slots of the one before. */
const LATEST = surfaceOf(RELEASES.at(-1));

test('each part can be styled, and each custom property shows', async ({ page, site }) => {
  const outlines = LATEST.parts.map((part) => `set-game::part(${part}) { --part: ${part} }`).join('');
  await page.addInitScript(() => (localStorage['set-game:preferences'] = '{'));
  await page.goto(site.page(`<style>${outlines}</style><set-game seed="hello" variant="chain"></set-game>`));
  const game = page.locator('set-game');
  const expectToShow = async (property) => {
    const before = await game.screenshot({ animations: 'disabled' });
    const value = { '--set-game-font': 'monospace', '--set-game-radius': '40px' }[property] ?? '#c0a';
    await game.evaluate((element, pair) => element.style.setProperty(...pair), [property, value]);
    expect((await game.screenshot({ animations: 'disabled' })).equals(before), property).toBe(false);
    await game.evaluate((element, name) => element.style.removeProperty(name), property);
  };
  const expectStyled = (part) =>
    expect(page.locator(part === 'previous' ? '[part~=previous]' : `[part=${part}]`).first()).toHaveCSS('--part', part);
  await claim(page, nonSetAmong(await labelsOf(page)));
  await button(page, 'Why?').waitFor();
  await expectToShow('--set-game-error');
  await button(page, 'Clear').click();
  await takeClaim(page, 'chain');
  await page.locator('[part=table] [part=card]').first().click();
  for (const property of LATEST.customProperties) if (property !== '--set-game-error') await expectToShow(property);
  await act(page, 'How to play');
  for (const part of LATEST.parts) if (part !== 'buzzer') await expectStyled(part);
  await button(page, 'Close').click();
  await chooseMode(page, 'Versus');
  await chooseOption(page, 'People', '2 people');
  await expectStyled('buzzer');
});

test('each slot shows what is put into it', async ({ page, site, serve }) => {
  const server = await serve();
  const content = LATEST.slots.map((slot) => `<b slot="${slot}">In ${slot}</b>`).join('');
  await page.goto(site.page(`<set-game mode="network" server="${server.url}">${content}</set-game>`));
  await sitWithBot(page, server);
  for (const slot of LATEST.slots) await expect(page.getByText(`In ${slot}`)).toBeVisible();
});

const GAMES = {
  async relaxed(page) {
    await claim(page, nonSetAmong(await labelsOf(page)));
    await page.keyboard.press('Escape');
    await finishGame(page);
  },
  standard: (page) => finishGame(page),
  verify: (page) => finishVerify(page, 2),
  daily: (page) => finishDaily(page),
  puzzle: (page) => finishDaily(page),
  sprint: (page) => finishGame(page, 'ultra'),
};
/** The modes that came with the second release. Sprint also stands for the variants. */
const LATER = { puzzle: '', sprint: 'variant="ultra" goal="5-sets"' };

/** Times differ from game to game, and so does a score that they lower. */
const timeless = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === 'elapsedMs' || key === 'score' ? typeof value : value)));

for (const [mode, play] of Object.entries(GAMES)) {
  test(`a seeded game of ${mode} gives its first release's states and events`, async ({ page, site }) => {
    const heard = await recordEvents(page);
    await page.clock.setFixedTime('2026-12-25T12:00:00Z');
    const attributes = `mode="${mode}" seed=" Pin " rows="3" last-card="face-down" storage-key="none" ${LATER[mode] ?? ''}`;
    const runs = [];
    for (const address of [releasedGame(site, mode in LATER ? 2 : 1, attributes), site.game(attributes)]) {
      await page.goto(address);
      await act(page, 'Preferences');
      await page.getByRole('radio', { name: 'Dark' }).check();
      await button(page, 'Close').click();
      if (mode !== 'relaxed') await button(page, 'Start').click();
      const state = await stateOf(page);
      await play(page);
      const [[start], claims, ends, changes] = await Promise.all(['start', 'claim', 'end', 'change'].map(heard));
      runs.push(timeless({ state, start, claims, ends, changes }));
    }
    expect(runs[0].ends).toHaveLength(1);
    expect(runs[1]).toMatchObject(runs[0]);
  });
}

test('trouble is still an event with its mode and message', async ({ page, site }) => {
  const heard = await recordEvents(page);
  await page.addInitScript(() => (localStorage['set-game:preferences'] = '{'));
  await page.goto(site.game());
  await expect.poll(() => heard('error')).toMatchObject([{ mode: 'relaxed', message: expect.any(String) }]);
});
