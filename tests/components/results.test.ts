import { expect } from 'chai';
import { saved, sprintGame, standardGame, verifyGame } from '../support/games.js';
import { brokenIn, triplesOf } from '../support/labels.js';
import { mapAdapter } from '../support/storage.js';
import { frame, mount, remount, until } from './support.js';

const resumed = async (mode, game, style = 'width:1280px;height:760px') => {
  const player = await mount({ mode, id: 'k', style }, { storage: mapAdapter(saved({ [mode]: game })) });
  if (player.state.status === 'paused') await player.uncover();
  return player;
};
const animationsOf = (player) => player.game.shadowRoot.getAnimations().map(({ animationName }) => animationName);

describe('when a Sprint ends', () => {
  for (const [width, height] of [
    [1280, 760],
    [375, 667],
    [667, 330],
  ]) {
    it(`the cards stay as they lie in ${width} × ${height}, and the set among them is marked`, async () => {
      const player = await resumed('sprint', sprintGame({ claims: 4 }), `width:${width}px;height:${height}px`);
      const lie = () => [
        player.cards[0].offsetWidth > player.cards[0].offsetHeight,
        player.cards[1].offsetTop > player.cards[0].offsetTop,
      ];
      const before = lie();
      await player.takeSet();
      await until(() => player.all('[part=result]')[0]);
      for (let frames = 0; frames < 3; frames++) await frame();
      expect(lie()).to.eql(before);
      expect([player.marked.length, brokenIn(player.marked)]).to.eql([3, []]);
    });
  }

  it('it is celebrated once, and not again when it is opened later', async () => {
    const player = await resumed('sprint', sprintGame({ claims: 4 }));
    await player.takeSet();
    await until(() => animationsOf(player).includes('confetti'));
    const again = await remount(player);
    await until(() => again.shown.includes('Your best'));
    expect(animationsOf(again)).to.eql([]);
  });
});

for (const [mode, game] of Object.entries({ standard: standardGame(), sprint: sprintGame() })) {
  it(`Shift+Tab leads from the result of ${mode} to the bar`, async () => {
    const player = await resumed(mode, game);
    player.game.focus();
    await player.keys('Shift+Tab');
    expect(player.focused.closest('[part=bar]')).not.to.equal(null);
  });
}

it('Verify’s statistics come without the verdict on the last answer', async () => {
  const player = await resumed('verify', verifyGame({ answered: 48 }));
  await player.playVerify({ wrong: true });
  expect(player.message).not.to.contain('Wrong');
});

it('Hint after Reveal says that the marked cards are a set', async () => {
  const player = await mount();
  await player.press('Reveal');
  const { marked } = player;
  await player.press('Hint');
  await until(() => player.message === 'The marked cards are a set.');
  expect(player.marked).to.eql(marked);
});

it('a newcomer keeps the goal and Learn through a wrong claim and a change of grid', async () => {
  const player = await mount();
  const welcome = () => [player.shown.includes('Find three cards'), !!player.control('Learn')];
  await player.press(triplesOf(player.labels).find((labels) => brokenIn(labels).length > 0));
  expect(welcome()).to.eql([true, true]);
  await player.prefer(['Rows', '3']);
  expect(welcome()).to.eql([true, true]);
});
