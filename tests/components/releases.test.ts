// Releases share storage: two embeds on a site, or the extension on two devices.
import { expect } from 'chai';
import { mapAdapter, record, standardResult } from '../support/storage.js';
import { mount, remount, until } from './support.js';

const dataOf = (storage, key) => JSON.parse(storage.map.get(key)).data;

describe('a later release’s', () => {
  it('unknown values and names cost only themselves, and are kept', async () => {
    const site = { lang: { value: 'nl', over: 'en' }, haptics: 'on', theme: { value: 'dark', over: 'auto' } };
    const game = { mode: { value: 'chess', over: 'relaxed' }, rows: { value: 3, over: 4 } };
    const storage = mapAdapter({ preferences: record(site), 'preferences:k': record(game) });
    const player = await mount({ id: 'k' }, { storage });
    expect(player.state.preferences).to.include({ lang: 'en', theme: 'dark', mode: 'relaxed', rows: 3 });
    await player.prefer(['Symbols', 'Classic'], ['Columns', '5']);
    expect(dataOf(storage, 'preferences')).to.deep.include(site);
    expect(dataOf(storage, 'preferences:k')).to.deep.include(game);
    expect(player.problems).to.be.empty;
  });

  it('records stay where they are, while this one keeps its own beside them', async () => {
    const newer = record({ anything: true }, 2);
    const keys = ['preferences', 'game:k:relaxed', 'result:standard:far:1:a'];
    const storage = mapAdapter(Object.fromEntries(keys.map((key) => [key, newer])));
    storage.map.set('result:standard:far:2:game0', record(standardResult(0)));
    const [player, other] = [await mount({ id: 'k' }, { storage }), await mount({ 'storage-key': 'k' }, { storage })];
    await player.takeSet();
    await player.prefer(['Theme', 'Dark']);
    await until(() => other.state.deckCount === 62 && other.state.preferences.theme === 'dark');
    const back = await remount(player);
    expect([back.state.deckCount, back.state.preferences.theme, back.problems]).to.eql([62, 'dark', []]);
    await back.chooseMode('standard');
    await back.press('Progress', 'All records');
    await until(() => back.text('dialog dl').startsWith('Games played 1 '));
    expect(keys.map((key) => storage.map.get(key))).to.eql([newer, newer, newer]);
  });

  it('record that arrives in mid-game is not written over', async () => {
    const storage = mapAdapter();
    const player = await mount({ id: 'k' }, { storage });
    await storage.set('game:k:relaxed', record({}, 2));
    await player.press('How to play', 'Close');
    await player.takeSet();
    expect([storage.map.get('game:k:relaxed'), (await remount(player)).state.deckCount]).to.eql([record({}, 2), 62]);
  });
});

describe('choices made over different values on one site', () => {
  const cases = { lang: ['de', 'ja', 'en'], theme: ['light', 'auto', 'dark'], symbols: ['wave', 'diamond', 'classic'] };
  for (const [name, [first, second, chosen]] of Object.entries(cases)) {
    it(`all hold, for ${name}`, async () => {
      const players = [await mount({ [name]: first }), await mount({ [name]: second })];
      for (const player of players) {
        await player.press(
          { de: ['Menü', 'Einstellungen'], ja: ['メニュー', '設定'] }[player.game.lang] ?? 'Preferences',
        );
        const [language] = await until(() => player.all('dialog select')[0] && player.all('dialog select'));
        if (name === 'lang') Object.assign(language, { value: chosen }).dispatchEvent(new Event('change'));
        else await player.press(chosen[0].toUpperCase() + chosen.slice(1));
        await player.press('Close');
      }
      for (const player of players) expect((await remount(player)).state.preferences[name]).to.equal(chosen);
    });
  }
});
