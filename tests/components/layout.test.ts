import { expect } from 'chai';
import { crowdedStandard } from '../support/deals.js';
import { triplesOf, brokenIn } from '../support/labels.js';
import { mapAdapter, pausedStandard } from '../support/storage.js';
import { afterTest, frame, mount } from './support.js';

const BOXES = [
  [280, 360],
  [280, 600],
  [360, 640],
  [600, 280],
  [620, 460],
  [1920, 1080],
];

async function expectToFit(player, [width, height], leastCard) {
  await frame();
  await Promise.all(player.game.shadowRoot.getAnimations().map(({ finished }) => finished));
  const box = player.game.getBoundingClientRect();
  expect([box.width, box.height]).to.eql([width, height]);
  const rects = player
    .all('button, li, [part=bar] [role=timer]')
    .filter((part) => part.checkVisibility())
    .map((part) => [part, part.getBoundingClientRect()]);
  for (const [part, { left, top, right, bottom }] of rects) {
    const name = part.ariaLabel ?? part.textContent;
    expect(Math.min(left - box.left, top - box.top, box.right - right, box.bottom - bottom), name).to.be.at.least(-0.5);
    const covered = rects.find(
      ([other, rect]) =>
        !other.contains(part) &&
        !part.contains(other) &&
        Math.min(right - rect.left, rect.right - left, bottom - rect.top, rect.bottom - top) > 1,
    );
    expect(covered?.[0].outerHTML, `over ${name}`).to.be.undefined;
  }
  // A long message may float over the cards.
  expect(player.all('[part=message]')[0].scrollWidth).to.be.at.most(width);
  for (const card of player.cards) expect(Math.min(card.offsetWidth, card.offsetHeight)).to.be.at.least(leastCard);
}

for (const box of BOXES) {
  describe(`in a box of ${box.join(' × ')}`, () => {
    const style = `width:${box[0]}px;height:${box[1]}px`;

    it('5 × 5 fits, with the longest explanation', async () => {
      const player = await mount({ style, rows: '5', columns: '5', seed: 'hello' });
      await player.press(triplesOf(player.labels).find((labels) => brokenIn(labels).length === 4));
      await expectToFit(player, box, 24);
    });

    it('21 cards fit', async () => {
      const storage = mapAdapter({ 'game:k:standard': pausedStandard(crowdedStandard()) });
      const player = await mount({ style, mode: 'standard', id: 'k' }, { storage });
      await player.press('Resume', 'Add cards', 'Add cards', 'Add cards');
      await expectToFit(player, box, 24);
    });

    for (const mode of ['verify', 'daily']) {
      it(`${mode} fits`, async () => {
        const player = await mount({ style, mode });
        await player.press('Start');
        await expectToFit(player, box, 36);
      });
    }
  });
}

it('Start stays in view in a box of 280 × 280', async () => {
  const player = await mount({ mode: 'verify', style: 'width:280px;height:280px' });
  const { left, bottom, width } = player.control('Start').getBoundingClientRect();
  expect(player.game.shadowRoot.elementFromPoint(left + width / 2, bottom - 1)).to.equal(player.control('Start'));
});

describe('the box', () => {
  it('has a sensible height of its own', async () => {
    const { game, cards } = await mount();
    expect(game.offsetHeight).to.be.within(360, 560);
    expect(cards[0].offsetHeight).to.be.above(50);
  });

  it('keeps the cards in their rows when it changes a little round square', async () => {
    const player = await mount({ mode: 'daily', style: 'width:700px;height:600px' });
    await player.press('Start');
    const board = player.all('[part=table]')[0].parentElement;
    const rowsAt = async (ratio) => {
      board.style.cssText = `flex:none;width:${400 * ratio}px;height:400px`;
      for (let frames = 0; frames < 3; frames++) await frame();
      return new Set(player.cards.map((card) => card.offsetTop)).size;
    };
    expect([await rowsAt(1.3), await rowsAt(0.97), await rowsAt(0.7), await rowsAt(1.05)]).to.eql([3, 3, 4, 4]);
  });

  it('can come from a flex parent', async () => {
    const parent = document.body.appendChild(document.createElement('div'));
    afterTest(() => parent.remove());
    parent.style.cssText = 'display:flex;flex-direction:column;width:500px;height:900px';
    const player = await mount({ style: 'flex:1' }, {}, parent);
    expect(player.all('[part=game]')[0].offsetHeight).to.equal(900);
  });
});
