// One game, choice or view leaves the others alone.
import { expect } from 'chai';
import { localDate } from '../../components/widgets/format.js';
import { encodeChallenge } from '../../engine/challenge.js';
import { TODAY } from '../support/fixed.js';
import { puzzleGame, versusGame } from '../support/games.js';
import { mapAdapter, record } from '../support/storage.js';
import { afterTest, holdTimeouts, mount, remount, until } from './support.js';

const stored = (name, game) => ({ storage: mapAdapter({ [`game:k:${name}`]: record({ seed: '', game }) }) });
const gameIn = ({ game }, name) => JSON.parse(game.storage.map.get(`game:k:${name}`)).data.game;
const entry = (mode, data) => ({
  mode,
  source: 'phone',
  order: 1,
  id: 'far',
  summed: false,
  data: { id: 'far', at: 1, ranked: true, ...data },
});

describe('an option', () => {
  it('of one variant leaves the game of another as it is, both ways', async () => {
    const player = await mount({ id: 'k' });
    await player.takeSet();
    const classic = player.labels;
    await player.chooseVariant('junior');
    await player.prefer(['Rows', '3'], ['Columns', '3']);
    await player.takeSet();
    const junior = player.labels;
    await player.chooseVariant('classic');
    expect([player.labels, junior.length]).to.eql([classic, 9]);
    await player.chooseVariant('chain');
    await player.takeSet();
    const chain = player.labels;
    await player.chooseVariant('classic');
    await player.prefer(['Rows', '5']);
    for (const [variant, labels] of Object.entries({ junior, chain })) {
      await player.chooseVariant(variant);
      expect(player.labels, variant).to.eql(labels);
    }
  });

  it('that an earlier release had for all variants stays with the others when Classic changes it', async () => {
    const storage = mapAdapter({ 'preferences:k': record({ rows: { value: 3, over: 4 } }) });
    const player = await mount({ id: 'k' }, { storage });
    await player.prefer(['Rows', '5']);
    await player.chooseVariant('ultra');
    expect(player.cards).to.have.length(12);
  });

  it('comes through an export for its own mode and variant', async () => {
    const player = await mount({ mode: 'sprint', id: 'k' });
    await player.choose('Goal', '3 minutes');
    await player.chooseVariant('junior');
    await player.choose('Goal', '5 sets');
    await player.chooseVariant('classic');
    await player.chooseMode('versus');
    await player.choose('Goal', '10 sets');
    const other = await mount({ mode: 'versus' }, { storage: mapAdapter() });
    await other.importFile(await player.exportFile());
    const goals = [other.state.preferences.goal];
    await other.chooseMode('sprint');
    goals.push(other.state.preferences.goal);
    await other.chooseVariant('junior');
    goals.push(other.state.preferences.goal);
    expect(goals).to.eql(['10-sets', '3-minutes', '5-sets']);
  });
});

it('Undo stays in one view when another view’s ten seconds are over', async () => {
  const timers = holdTimeouts(10_000);
  const storage = mapAdapter();
  const [player, other] = [await mount({ id: 'k' }, { storage }), await mount({ 'storage-key': 'k' }, { storage })];
  await player.takeSet();
  const { labels } = player;
  other.game.style.cssText = 'position:fixed;inset:0';
  player.game.style.cssText = 'position:fixed;inset:0';
  await player.press('Preferences');
  await until(() => player.control('Close'));
  await player.choose('Rows', '3');
  await until(() => other.control('Undo') && timers.length > 0);
  timers.at(-1)();
  await until(() => !other.control('Undo'));
  await player.press('Close', 'Undo');
  expect(player.labels).to.eql(labels);
});

describe('Versus', () => {
  const won = (more) => stored('versus', versusGame({ level: 'match', match: { pace: 4, games: 6 }, ...more }));

  it('keeps a series while another level is looked at', async () => {
    const player = await mount({ mode: 'versus', id: 'k' }, won({ series: [5, 1] }));
    await player.press('New game');
    await player.choose('Level', 'Level 3');
    expect(gameIn(player, 'versus').series).to.eql([0, 0]);
    await player.choose('Level', 'Level 2');
    await player.choose('Level', 'Match');
    expect(gameIn(player, 'versus').series).to.eql([5, 1]);
  });

  it('keeps the level that matches one person apart from a group’s', async () => {
    const player = await mount({ mode: 'versus', id: 'k' }, won());
    await player.press('New game');
    await player.choose('People', '2 people');
    expect(gameIn(player, 'versus').match).to.eql({ pace: 2, games: 0 });
    await player.choose('People', '3 people');
    await player.choose('People', 'Just you');
    expect(gameIn(player, 'versus').match).to.eql({ pace: 4, games: 6 });
  });
});

it('a result takes no key in its first moment', async () => {
  const guards = holdTimeouts(700);
  const player = await mount({ mode: 'puzzle' });
  player.game.focus();
  await player.playDaily();
  await player.keys('Enter', 'p');
  expect([player.state.status, player.focused]).to.eql(['ended', player.control('Next puzzle')]);
  guards[0]();
  await player.game.updateComplete;
  await player.keys('Enter');
  expect(player.state.status).to.equal('playing');
});

describe('Daily', () => {
  const toCopy = (player) => player.all('textarea')[0]?.value ?? '';
  function setTime(time) {
    const { Date: Before } = window;
    window.Date = class extends Before {
      constructor(...given) {
        super(...(given.length > 0 ? given : [time]));
      }
      static now = () => Before.parse(time);
    };
    afterTest(() => (window.Date = Before));
    dispatchEvent(new Event('focus'));
  }

  it('keeps a result from just before midnight on show, with the way to the next', async () => {
    setTime(`${TODAY}T23:59:55`);
    const player = await mount({ mode: 'daily' });
    await player.playDaily();
    setTime('2026-12-26T00:00:05');
    await player.game.updateComplete;
    expect(toCopy(player)).to.include(`Set Daily ${TODAY}`);
    await player.press('Today’s puzzle');
    expect(player.shown).to.include('December 26');
  });

  it('gives an imported solve of today to copy', async () => {
    const player = await mount({ mode: 'daily' });
    await player.importFile({
      records: [entry('daily', { mode: 'daily', date: localDate(), elapsedMs: 83_000, hints: 0 })],
    });
    await until(() => toCopy(player).includes('6 sets in 1:23'));
  });

  it('counts no day for a puzzle that Undo has brought back days later', async () => {
    const player = await mount(
      { mode: 'daily', id: 'k' },
      stored('daily', puzzleGame({ date: '2026-12-21', claims: 2 })),
    );
    await player.press('Undo');
    await player.playDaily();
    const results = () => [...player.game.storage.map.keys()].flatMap((key) => /^result:(\w+):/.exec(key)?.[1] ?? []);
    await until(() => results().length > 0);
    expect([results(), player.shown.includes('counts for no streak')]).to.eql([['puzzle'], true]);
  });
});

describe('a friend’s reply says who won, even after another game', () => {
  it('in Sprint', async () => {
    const player = await mount({ mode: 'sprint', goal: '5-sets', seed: 'mine' });
    await player.playStandard();
    await player.press('Again');
    await player.follow(
      encodeChallenge({ variant: 'classic', goal: '5-sets', seed: 'mine', splits: [1, 2, 3, 4, 90_000] }),
    );
    await until(() => /You beat your friend’s 1:30.00! Your result with these cards: 0:/.test(player.shown));
  });

  it('in Standard', async () => {
    const player = await mount({ mode: 'standard', variant: 'junior', seed: 'mine' });
    await player.playStandard();
    const { score } = player.state;
    await player.press('New game');
    await player.follow(encodeChallenge({ variant: 'junior', lastCard: 'face-up', seed: 'mine', score: 200 }));
    await until(() =>
      player.shown.includes(`Your friend stays ahead with 200. Your result with these cards: ${score}`),
    );
  });
});

it('a Sprint that nobody could have run is not imported', async () => {
  const player = await mount({}, { storage: mapAdapter() });
  const sprint = (more) => ({
    laterRecords: [
      entry('sprint_5sets', { mode: 'sprint', variant: 'classic', goal: '5-sets', wrongClaims: 0, ...more }),
    ],
  });
  for (const run of [
    { splits: [], elapsedMs: 0 },
    { splits: [10], elapsedMs: 10 },
    { splits: [1, 2, 3, 4, 9000], elapsedMs: 10 },
  ]) {
    expect(await player.importFile(sprint(run))).to.include('laterRecords.0');
  }
  expect(await player.importFile(sprint({ splits: [1, 2, 3, 4, 9000], elapsedMs: 9000 }))).to.include('1 new game');
});

it('a message follows the language and the palette, also when they arrive after it', async () => {
  const player = await mount({ lang: 'de', id: 'k' });
  player.game.newGame();
  const back = await remount(player);
  expect(back.message).to.include(back.labels[0]).and.not.include('New cards');
  await back.set({ lang: 'en', palette: 'colorblind' });
  expect(back.message).to.include('New cards are dealt.').and.include(back.labels.join(', '));
});
