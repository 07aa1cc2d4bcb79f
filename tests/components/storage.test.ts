import { expect } from 'chai';
import { mapAdapter, record } from '../support/storage.js';
import { frame, mount, remount, spy, until } from './support.js';

const KEY = 'set-game:game:k:relaxed';
const stored = () => Object.values({ ...localStorage });

describe('storage', () => {
  it('brings back the mode, the game of each mode and the preferences', async () => {
    const player = await mount();
    await player.takeSet();
    const { cards } = player.state;
    await player.prefer(['Palette', 'Colorblind']);
    await player.chooseMode('standard');
    await player.press('Start');
    const back = await remount(player);
    expect(back.state).to.include({ mode: 'standard', status: 'paused' });
    await back.chooseMode('relaxed');
    expect([back.state.cards, back.state.preferences.palette, back.events.start]).to.eql([cards, 'colorblind', []]);
  });

  it('has the move before the press is over', async () => {
    const player = await mount({ id: 'k' });
    player.game.reveal();
    await player.game.updateComplete;
    const before = localStorage.getItem(KEY);
    for (const card of player.all('[aria-description]')) card.click();
    expect(localStorage.getItem(KEY)).not.to.equal(before);
  });

  it('names a game by storage-key, else id, else its position, and `none` stores nothing', async () => {
    await (await mount({ 'storage-key': ' None ' })).prefer(['Theme', 'Dark']);
    expect(localStorage).to.have.length(0);
    for (const attributes of [{}, { id: 'mine' }, { id: 'ignored', 'storage-key': 'Named' }]) await mount(attributes);
    expect(Object.keys(localStorage)).to.have.members(
      ['/#1', 'mine', 'Named'].map((key) => `set-game:game:${key}:relaxed`),
    );
  });

  it('keeps an unstored game when the element is moved', async () => {
    const player = await mount({ 'storage-key': 'none' });
    await player.takeSet();
    const { labels } = player;
    document.body.prepend(player.game);
    await player.game.updateComplete;
    await player.takeSet();
    expect(player.labels.filter((label) => labels.includes(label))).to.have.length(13);
  });

  const good = { rows: 4, columns: 4, layout: [...Array(16).keys()], deck: [16, 17] };
  const unreadable = {
    'cut off': ['damaged', record({ seed: '', game: good }).slice(0, 40)],
    empty: ['damaged', ''],
    null: ['damaged', 'null'],
    'with a card twice': ['damaged', record({ seed: '', game: { ...good, deck: [1, 2] } })],
    'from a newer version': ['newer version', record({ anything: true }, 2)],
  };
  for (const [how, [cause, text]] of Object.entries(unreadable)) {
    it(`sets aside a game that is ${how}, says so once, and plays on`, async () => {
      localStorage.setItem(KEY, text);
      const player = await mount({ id: 'k' });
      expect(player.problems).to.have.length(1);
      expect(player.problems[0]).to.include(cause);
      expect(player.events.error).to.eql([{ mode: 'relaxed', variant: 'classic', message: player.problems[0] }]);
      await player.takeSet();
      const next = await remount(player);
      expect([next.problems, next.state.deckCount]).to.eql([[], 62]);
      expect(stored()).to.include(text);
    });
  }

  for (const key of ['preferences', 'preferences:k', 'game:k:standard', 'game:k:verify', 'game:k:daily']) {
    it(`does the same for a damaged ${key}`, async () => {
      const text = record({ theme: { value: 'plaid' }, seed: '', game: { phase: 'playing' } });
      localStorage.setItem(`set-game:${key}`, text);
      const player = await mount({ id: 'k', mode: key.split(':')[2] ?? 'standard' });
      await player.press('Start');
      expect([player.problems.length, player.state.status]).to.eql([1, 'playing']);
      expect(stored()).to.include(text);
    });
  }

  it('never overwrites a record that there was no room to set aside', async () => {
    const storage = Object.assign(mapAdapter({ 'game:k:relaxed': 'garbled' }), { full: true });
    const player = await mount({ id: 'k' }, { storage });
    storage.full = false;
    await player.takeSet();
    expect([...storage.map].filter(([key]) => key !== 'preferences#welcome')).to.eql([['game:k:relaxed', 'garbled']]);
  });

  for (const [how, method] of [
    ['full', 'setItem'],
    ['blocked', 'getItem'],
  ]) {
    it(`plays on when ${how}, says so once, and keeps the game across modes`, async () => {
      spy(Storage.prototype, method, () => {
        throw new DOMException(how);
      });
      const player = await mount();
      await player.takeSet();
      expect(player.problems).to.eql(['The game cannot save: storage is blocked or full. You can still play.']);
      await player.press('Dismiss');
      await player.chooseMode('daily');
      await player.chooseMode('relaxed');
      expect([player.problems, player.events.error.length, player.state.deckCount]).to.eql([[], 1, 62]);
    });
  }

  it("uses the page's adapter, with keys that begin with their kind", async () => {
    const storage = mapAdapter();
    await (await mount({}, { storage })).prefer(['Theme', 'Dark'], ['Rows', '3']);
    expect([...storage.map.keys()].map((key) => key.split(':')[0])).to.have.members([
      'game',
      'preferences',
      'preferences',
    ]);
    expect(localStorage).to.have.length(0);
  });

  it("leaves an open view in its mode, and keeps the other's for the next visit", async () => {
    const [first, second] = [await mount({ id: 'k' }), await mount({ 'storage-key': 'k' })];
    await second.chooseMode('daily');
    await first.prefer(['Rows', '3']);
    expect([first.state.mode, (await remount(first)).state.mode]).to.eql(['relaxed', 'daily']);
  });

  it('lets two views with different grids share a game without dealing over each other', async () => {
    const [small, large] = [await mount({ id: 'k', rows: '3' }), await mount({ 'storage-key': 'k', rows: '5' })];
    await large.takeSet();
    await until(() => small.state.deckCount === 58);
    await small.takeSet();
    await until(() => large.state.deckCount === 55);
    expect([small.events.start.length, large.events.start.length]).to.eql([1, 1]);
  });

  it('brings a game back by Undo while a second view is open', async () => {
    const [first, second] = [await mount({ id: 'k' }), await mount({ 'storage-key': 'k' })];
    await first.takeSet();
    const { labels } = first;
    await first.prefer(['Rows', '3']);
    await first.press('Undo');
    await until(() => second.state.preferences.rows === 4);
    await second.game.updateComplete;
    expect([first.labels, second.labels]).to.eql([labels, labels]);
  });

  it('keeps a game for a seed and a grid that a script sets late', async () => {
    const player = await mount({ seed: 'late', rows: '3' });
    await player.takeSet();
    const { labels } = player;
    const back = await remount(player, {});
    await back.set({ seed: 'late' });
    await back.set({ rows: 3 });
    expect(back.labels).to.eql(labels);
  });

  it("does not take a slow adapter's echo of an earlier write for another view's move", async () => {
    const storage = mapAdapter();
    const player = await mount({ mode: 'verify' }, { storage });
    const [{ set }, held] = [storage, []];
    storage.set = (...record) => new Promise((resolve) => held.push(() => resolve(set(...record))));
    await player.press('Start');
    player.game.focus();
    await player.keys('f', 'j', 'f');
    for (const release of held.splice(0)) {
      release();
      await frame();
    }
    expect(player.state.status).to.equal('playing');
    expect(player.text('[part=bar]')).to.include('4 of 100');
  });

  it('keeps two views of one game in step, with one clock between them', async () => {
    const storage = mapAdapter();
    const [first, second] = [
      await mount({ id: 'k', mode: 'standard', seed: 'hello' }, { storage }),
      await mount({ 'storage-key': 'k', mode: 'standard', seed: 'hello' }, { storage }),
    ];
    await first.press('Start');
    await first.takeSet();
    const { labels } = first;
    await second.press('Resume');
    await until(() => first.state.status === 'paused');
    expect([second.labels, second.state.status]).to.eql([labels, 'playing']);
  });
});
