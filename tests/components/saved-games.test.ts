import { expect } from 'chai';
import { encodeChallenge } from '../../engine/challenge.js';
import { crowdedStandard } from '../support/deals.js';
import { mapAdapter, pausedStandard, record } from '../support/storage.js';
import { afterTest, frame, holdTimeouts, mount, remount, spy, until, visit } from './support.js';

const link = (score, seed = 'friend') => encodeChallenge({ seed, lastCard: 'face-up', score });

async function played(attributes = { id: 'k' }, properties = {}) {
  const player = await mount(attributes, properties);
  await player.takeSet();
  return player;
}

describe('a change of grid', () => {
  const ways = {
    async 'from another mode'(player) {
      await player.chooseMode('daily');
      await player.prefer(['Rows', '3']);
      await player.chooseMode('relaxed');
      return player;
    },
    async 'on a settings page'(player) {
      player.game.remove();
      const settings = await mount({ 'storage-key': 'k', view: 'preferences' });
      await settings.choose('Rows', '3');
      return remount(player);
    },
    async 'by an import'(player) {
      await player.chooseMode('daily');
      await player.importFile({ preferences: { rows: 3 } });
      await player.chooseMode('relaxed');
      return player;
    },
  };
  for (const [way, change] of Object.entries(ways)) {
    it(`${way} deals once, and offers Undo through a reload`, async () => {
      const first = await played();
      const { labels } = first;
      const changed = await change(first);
      const dealt = changed.labels;
      const reloaded = await remount(changed);
      expect([dealt.length, reloaded.labels]).to.eql([12, dealt]);
      await reloaded.press('Undo');
      expect((await remount(reloaded)).labels).to.eql(labels);
    });
  }
});

describe('Undo', () => {
  it('goes when another view plays on', async () => {
    const [first, second] = [await played(), await mount({ 'storage-key': 'k' })];
    await first.press('New game');
    await until(() => second.control('Undo'));
    await second.takeSet();
    await until(() => first.state.deckCount === 62);
    expect(first.control('Undo')).to.be.undefined;
  });

  it('is still there after a look at another mode', async () => {
    const player = await played();
    const { labels } = player;
    await player.press('New game');
    await player.chooseMode('verify');
    await player.chooseMode('relaxed');
    await player.press('Undo');
    expect(player.labels).to.eql(labels);
  });

  it('runs out after ten seconds, for good', async () => {
    const player = await played();
    const timers = holdTimeouts(10_000);
    await player.press('New game');
    timers.at(-1)();
    await player.game.updateComplete;
    expect([player.control('Undo'), (await remount(player)).control('Undo')]).to.eql([undefined, undefined]);
  });

  it('does not run out while the game is out of sight', async () => {
    const player = await played({ id: 'k', style: 'margin-top: 200vh' });
    const timers = holdTimeouts(10_000);
    const cleared = spy(window, 'clearTimeout', clearTimeout.bind(window));
    scrollTo(0, 0);
    await player.press('New game');
    await until(() => cleared.some(([timer]) => timer === -1));
    expect(timers).to.have.length(1);
    player.control('Undo').scrollIntoView();
    (await until(() => timers[1]))();
    await player.game.updateComplete;
    expect(player.control('Undo')).to.equal(undefined);
  });

  for (const attributes of [
    { mode: 'sprint', variant: 'junior' },
    { mode: 'puzzle' },
    { mode: 'versus', level: '1' },
    { cards: '1000, 2111, 3222, 1111, 1222' },
  ]) {
    it(`brings back the game of ${JSON.stringify(attributes)}`, async () => {
      const player = await mount(attributes);
      await player.uncover();
      await player.takeSet();
      const { labels } = player;
      player.game.newGame();
      await player.press('Undo', 'Resume');
      expect(player.labels).to.eql(labels);
    });
  }

  it('brings back a game that another seed has replaced', async () => {
    const player = await played({ id: 'k', seed: 'monday' });
    const { labels } = player;
    const next = await remount(player, { id: 'k', seed: 'tuesday' });
    await next.press('Undo');
    expect((await remount(next)).labels).to.eql(labels);
  });

  it('is not taken by itself when an option changes after New game', async () => {
    const player = await mount({ mode: 'standard' });
    await player.press('Start', 'New game');
    await player.choose('Last card', 'Last card face down');
    expect([player.state.status, !!player.control('Undo')]).to.eql(['ready', true]);
  });
});

describe('two open views with different seeds', () => {
  it('each keep their own game', async () => {
    const views = [await played({ id: 'k', seed: 'one' }), await played({ 'storage-key': 'k', seed: 'two' })];
    await views[0].takeSet();
    const labels = views.map((view) => view.labels);
    expect([(await remount(views[0])).labels, (await remount(views[1])).labels]).to.eql(labels);
  });
});

describe('a challenge link', () => {
  it('for the deal on show changes the score to beat', async () => {
    const player = await mount();
    await player.follow(link(198));
    await player.follow(link(215));
    expect(player.shown).to.include('215');
  });

  it('leads back to the result of its game, as does the player’s own', async () => {
    const player = await mount();
    await player.follow(link(9999));
    await player.playStandard();
    for (const score of [9999, player.state.score]) {
      await player.follow(link(score));
      expect(player.state.status).to.equal('ended');
      expect(player.shown).to.include('Your friend stays ahead with 9999');
    }
  });

  it('for another deal offers Undo, also after a second link', async () => {
    const player = await mount({ mode: 'standard' });
    await player.playStandard();
    const { score } = player.state;
    await player.follow(link(1, 'one'));
    await player.follow(link(2, 'two'));
    await player.press('Undo');
    expect(player.state).to.include({ status: 'ended', score });
  });
});

it('hearing again that there is no set is free after a reload', async () => {
  const storage = mapAdapter({ 'game:k:standard': pausedStandard(crowdedStandard()) });
  const player = await mount({ mode: 'standard', id: 'k' }, { storage });
  await player.press('Resume', 'Hint');
  const back = await remount(player);
  await back.press('Resume', 'Hint');
  expect(back.message).to.equal('There is no set on the table. Press Add cards.');
  expect(back.state.score + Math.floor(back.state.elapsedMs / 1000)).to.equal(-10);
});

describe('a game without a name', () => {
  it('is another on a page that differs in its query, and the same whatever tracks the visit', async () => {
    visit('?p=1');
    const first = await played({});
    const { labels } = first;
    visit('?p=2');
    const second = await remount(first);
    expect(second.state.deckCount).to.equal(65);
    await second.takeSet();
    visit('?utm_source=mail&p=1&fbclid=abc');
    expect((await remount(second)).labels).to.eql(labels);
  });

  it('is taken over from where the first release kept it, with its mode', async () => {
    localStorage.setItem('set-game:game:/#0:standard', pausedStandard(crowdedStandard()));
    localStorage.setItem('set-game:preferences:/#0', record({ mode: { value: 'standard', over: 'relaxed' } }));
    visit('?p=1');
    expect((await mount()).state).to.include({ mode: 'standard', status: 'paused', elapsedMs: 5000 });
  });

  for (const order of ['before', 'after']) {
    it(`goes on when a router inserts it before it removes the old one, and changes the address ${order}`, async () => {
      const route = async (from, path) => {
        if (order === 'before') visit(path);
        const next = await mount();
        visit(path);
        from.game.remove();
        await frame();
        await next.game.updateComplete;
        return next;
      };
      visit('/a');
      const a = await played({});
      const onA = a.labels;
      const b = await route(a, '/b');
      await b.takeSet();
      const onB = b.labels;
      const reloaded = await remount(b);
      expect(reloaded.labels).to.eql(onB);
      expect((await route(reloaded, '/a')).labels).to.eql(onA);
      expect(Object.keys(localStorage).filter((key) => key !== 'set-game:preferences#welcome')).to.have.members(
        ['/a', '/b'].map((path) => `set-game:game:${path}#0:relaxed`),
      );
    });
  }

  it('keeps its place when an earlier one leaves after the player has used it', async () => {
    const [first, second] = [await played({}), await played({})];
    const { labels } = second;
    first.game.remove();
    await frame();
    expect(second.labels).to.eql(labels);
  });
});

describe('storage that a script sets late', () => {
  it('leaves nothing in localStorage', async () => {
    const [player, storage] = [await mount({ id: 'k' }), mapAdapter()];
    await player.set({ rows: 3 });
    await player.set({ storage });
    expect([localStorage.length, [...storage.map.keys()]]).to.eql([0, ['game:k:relaxed']]);
  });

  it('leaves alone a game that was there', async () => {
    const player = await remount(await played());
    await player.set({ storage: mapAdapter() });
    await player.set({ storage: null });
    expect(player.state.deckCount).to.equal(62);
  });

  it('takes back the warning about the default', async () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = null;
    afterTest(() => (Storage.prototype.setItem = setItem));
    const player = await mount();
    expect(player.problems).to.have.length(1);
    await player.set({ storage: mapAdapter() });
    expect(player.problems).to.be.empty;
  });
});

describe('the next game', () => {
  it('is not the page’s first deal again, when an option changes after New game', async () => {
    const player = await mount({ mode: 'standard', seed: 'hello' });
    await player.press('Start');
    const first = player.labels;
    await player.press('New game');
    await player.choose('Last card', 'Last card face down');
    await player.press('Start');
    expect(player.labels).not.to.eql(first);
  });

  it('has the goal of the challenge that Again follows', async () => {
    const player = await mount({ mode: 'sprint' });
    await player.follow(
      encodeChallenge({ variant: 'classic', goal: '5-sets', seed: 'a', splits: [10, 20, 30, 40, 50] }),
    );
    await player.playStandard();
    await player.press('Again');
    expect([player.state.status, player.text('[part=bar]')]).to.satisfy(
      ([status, stats]) => status === 'playing' && stats.includes('0/5'),
    );
  });

  it('is a new puzzle after Daily, whatever was solved in Puzzle before', async () => {
    const player = await mount({ mode: 'puzzle' });
    await player.playDaily();
    await player.chooseMode('daily');
    await player.playDaily();
    await player.press('Another puzzle');
    expect(player.state).to.include({ mode: 'puzzle', status: 'ready' });
  });
});
