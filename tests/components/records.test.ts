import { expect } from 'chai';
import { encodeChallenge } from '../../engine/challenge.js';
import { localDate } from '../../components/widgets/format.js';
import { resultsIn, mapAdapter, record, standardResult } from '../support/storage.js';
import { afterTest, mount, remount, until } from './support.js';

const BEST = 'A new personal best!';
const SEEN = 'You had seen these cards before';

/** Storage with one poor game of Standard, which any other beats. */
const withPoorGame = () => mapAdapter({ 'result:standard:old:1:game0': record(standardResult(0, { score: -999 })) });

/** What the result says once the game is the `count`th in the records, and whether it counts for a best. */
async function outcome(player, count) {
  const { storage, state } = player.game;
  await until(() => resultsIn(storage, state.mode).length === count);
  await player.press('Progress', 'All records', 'Close', 'Back');
  const said = [BEST, SEEN].filter((text) => player.shown.includes(text));
  return { said, ranked: resultsIn(storage, state.mode).at(-1).ranked };
}

describe('a best', () => {
  it('is set by a game on cards that are new to the player, from a seed too', async () => {
    const player = await mount({ mode: 'standard', seed: 'hello' }, { storage: withPoorGame() });
    await player.playStandard();
    expect(await outcome(player, 2)).to.eql({ said: [BEST], ranked: true });
  });

  it('is not set by a game with a hint', async () => {
    const player = await mount({ mode: 'standard' }, { storage: withPoorGame() });
    await player.press('Start', 'Hint');
    await player.playStandard();
    expect(await outcome(player, 2)).to.eql({ said: [], ranked: false });
  });

  it('is not set by a practice round', async () => {
    const player = await mount({ modes: 'verify' }, { storage: mapAdapter() });
    await player.choose('Triples in a round', '20 triples');
    await player.playVerify({ wrong: true });
    expect(await outcome(player, 1)).to.include({ ranked: true });
    await player.press('Practice my weak spots');
    await player.playVerify();
    expect(await outcome(player, 2)).to.eql({ said: [], ranked: false });
  });

  it('is not set on a page’s seed that was only begun before', async () => {
    const storage = withPoorGame();
    await (await mount({ mode: 'standard', seed: 'hello' }, { storage })).press('Start');
    const player = await mount({ mode: 'standard', seed: 'hello' }, { storage });
    await player.playStandard();
    expect(await outcome(player, 2)).to.eql({ said: [SEEN], ranked: false });
    expect(await outcome(await remount(player, { mode: 'standard', seed: 'hello' }), 2)).to.include({ ranked: false });
  });

  it('is not set on a page’s seed that was played in Relaxed', async () => {
    const player = await mount({ seed: 'hello' }, { storage: withPoorGame() });
    await player.takeSet();
    await player.chooseMode('standard');
    await player.playStandard();
    expect(await outcome(player, 2)).to.eql({ said: [SEEN], ranked: false });
  });

  it('is not set on cards that another game showed during a pause', async () => {
    const storage = withPoorGame();
    const player = await mount({ mode: 'standard', seed: 'hello', id: 'a' }, { storage });
    await player.press('Start', 'Pause');
    await (await mount({ mode: 'standard', seed: 'hello', id: 'b' }, { storage })).press('Start', 'Pause');
    await player.playStandard();
    expect(await outcome(player, 2)).to.eql({ said: [SEEN], ranked: false });
  });

  it('is not set on yesterday’s Daily once Puzzle has shown it', async () => {
    const player = await mount({ mode: 'daily' }, { storage: mapAdapter() });
    await player.press('Start', 'Pause');
    const today = localDate();
    const { Date: RealDate } = window;
    window.Date = class extends RealDate {
      constructor(...time) {
        super(...(time.length > 0 ? time : [RealDate.now() + 86_400_000]));
      }
    };
    afterTest(() => (window.Date = RealDate));
    await player.chooseMode('puzzle');
    await player.press('Cards: Random cards');
    Object.assign(await until(() => player.control('Day')), { value: today }).dispatchEvent(new Event('input'));
    await player.press('Deal that day');
    await player.playDaily();
    await player.chooseMode('daily');
    await player.playDaily();
    expect(await outcome(player, 1)).to.eql({ said: [SEEN], ranked: false });
  });

  it('is not set on a round of Verify that a seed deals again', async () => {
    const storage = mapAdapter({ 'preferences:b': record({ roundLength: { value: 20, over: 100 } }) });
    storage.map.set('preferences:a', storage.map.get('preferences:b'));
    await (await mount({ mode: 'verify', seed: 'hello', id: 'a' }, { storage })).playVerify({ wrong: true });
    const player = await mount({ mode: 'verify', seed: 'hello', id: 'b' }, { storage });
    await player.playVerify();
    expect(await outcome(player, 2)).to.eql({ said: [SEEN], ranked: false });
  });

  it('is not set on the player’s own challenge', async () => {
    const player = await mount({ mode: 'standard', id: 'k' }, { storage: mapAdapter() });
    await player.press('Start', 'Add cards', 'Hint');
    await player.playStandard();
    const { seed } = JSON.parse(player.game.storage.map.get('game:k:standard')).data.game;
    await player.press('New game');
    await player.follow(encodeChallenge({ seed, lastCard: 'face-up', score: 0 }));
    await player.playStandard();
    expect(await outcome(player, 2)).to.eql({ said: [SEEN], ranked: false });
  });
});

it('an import while Daily is open brings the streak, and today’s puzzle is then no first try', async () => {
  const player = await mount({ mode: 'daily' }, { storage: mapAdapter() });
  const dates = [new Date(Date.parse(localDate()) - 86_400_000).toISOString().slice(0, 10), localDate()];
  const records = dates.map((date, order) => {
    const data = { mode: 'daily', id: `day${order}`, at: order, elapsedMs: 90_000, ranked: true, date, hints: 0 };
    return { mode: 'daily', source: 'phone', order, id: data.id, summed: false, data };
  });
  await player.importFile({ records });
  await until(() => player.shown.includes('Streak: 2 days'));
  await player.playDaily();
  expect(await outcome(player, 3)).to.eql({ said: [SEEN], ranked: false });
  expect(player.all('textarea')[0].value).to.match(/Not my first try\nStreak: 2 days\nhttp\S+#set-daily$/);
});

describe('a result that found storage full', () => {
  const occasions = {
    'at the next move': (player) => player.press('Keys', 'Close').then(() => player.game.newGame()),
    'when the player comes back to the page': () => dispatchEvent(new Event('focus')),
    'when the page closes': () => dispatchEvent(new Event('pagehide')),
  };
  for (const [when, bringAbout] of Object.entries(occasions)) {
    it(`is written once there is room, ${when}`, async () => {
      const storage = Object.assign(mapAdapter(), { full: true });
      const player = await mount({ mode: 'daily' }, { storage });
      await player.playDaily();
      await until(() => player.all('textarea')[0].value.includes('Streak'));
      expect(player.game.reloadable).to.be.false;
      storage.full = false;
      await bringAbout(player);
      await until(() => resultsIn(storage, 'daily').length > 0);
      expect(await outcome(await remount(player), 1)).to.include({ ranked: true });
    });
  }
});

it('Records lists only what has been played, each in its own variant’s words, and opens on the game on show', async () => {
  const sprint = (variant) => [
    `result:${variant === 'ultra' ? 'sprint_ultra' : 'sprint'}_5sets:old:1:${variant}`,
    record({
      mode: 'sprint',
      variant,
      goal: '5-sets',
      id: variant,
      at: 1,
      elapsedMs: 5,
      ranked: true,
      wrongClaims: 0,
      splits: [1, 2, 3, 4, 5],
    }),
  ];
  const storage = mapAdapter(Object.fromEntries(['classic', 'ultra'].map(sprint)));
  const player = await mount({ mode: 'sprint', variant: 'ultra', goal: '5-sets' }, { storage });
  await player.press('Progress', 'All records');
  await until(() => player.control('Mode'));
  expect(player.text('[part=dialog] option')).to.equal('Sprint, Ultra, 5 Ultras | Sprint, 5 sets');
});
