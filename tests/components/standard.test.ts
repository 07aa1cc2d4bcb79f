import { expect } from 'chai';
import { newStandard, seededRandom } from '../../engine/index.js';
import { crowdedStandard, playStandard } from '../support/deals.js';
import { FACE_DOWN, nonSetAmong, setsAmong } from '../support/labels.js';
import { mapAdapter, pausedStandard } from '../support/storage.js';
import { afterTest, frame, mount, remount, spy, until } from './support.js';

const points = ({ state }) => state.score + Math.floor(state.elapsedMs / 1000);

async function started(attributes = {}) {
  const player = await mount({ mode: 'standard', seed: 'hello', ...attributes });
  await player.press('Start');
  return player;
}

async function resumed(state, picks?) {
  const storage = mapAdapter({ 'game:k:standard': pausedStandard(state, picks) });
  const player = await mount({ mode: 'standard', 'storage-key': 'k' }, { storage });
  await player.press('Resume');
  return player;
}

/** A game at the point where the face-down card has just been dealt. */
function withFaceDown() {
  const steps = [...playStandard(newStandard(seededRandom('hello'), { lastCard: 'face-down' }))];
  const played = steps.slice(0, steps.findIndex(({ state }) => state.deck.length === 0) + 1);
  const picks = played.flatMap(({ before, outcome }) =>
    outcome.cards ? { layout: before.layout, cards: outcome.cards, atMs: 0, hinted: false } : [],
  );
  return resumed(played.at(-1).state, picks);
}

describe('Standard', () => {
  it('covers the cards until Start and during Pause, with no face in the page', async () => {
    const player = await mount({ mode: 'standard', seed: 'hello' });
    const expectCovered = (status) => {
      expect(player.state).to.deep.include({ status, cards: [] });
      expect(player.cards.map((card) => [card.ariaLabel, card.inert, card.querySelectorAll('svg').length])).to.eql(
        Array(12).fill(['covered card', true, 0]),
      );
      expect(player.game.shadowRoot.innerHTML).not.to.match(/(red|green|blue) (empty|striped|solid)/);
    };
    expectCovered('ready');
    expect(player.events.start).to.be.empty;
    await player.press('Start');
    expect([player.state.cards.length, player.events.start]).to.eql([12, [{ mode: 'standard', variant: 'classic' }]]);
    await player.takeSet();
    await player.press('Pause');
    expectCovered('paused');
  });

  it('scores a set, and charges a wrong claim, a wrong Add cards and a hint', async () => {
    const player = await started();
    await player.takeSet();
    expect(points(player)).to.equal(10);
    await player.press(nonSetAmong(player.labels));
    expect([points(player), player.selected]).to.eql([0, []]);
    expect(setsAmong(player.labels)).not.to.be.empty;
    await player.press('Add cards');
    expect([points(player), player.cards.length]).to.eql([-10, 12]);
    await player.press('Hint');
    expect([points(player), player.marked.length]).to.eql([-20, 1]);
  });

  it('adds cards up to 21 at the end, and a hint says when there is no set, charging once', async () => {
    const player = await resumed(crowdedStandard());
    const first = player.labels;
    await player.press('Hint');
    expect(player.message).to.equal('There is no set on the table. Press Add cards. (−10)');
    await player.press('Hint', 'Add cards', 'Add cards', 'Add cards');
    expect([player.cards.length, player.labels.slice(0, 12), points(player)]).to.eql([21, first, -10]);
  });

  it('stops the clock while paused, hidden or away, and ignores the system time', async () => {
    let now = performance.now();
    spy(performance, 'now', () => now);
    const player = await started();
    now += 7000;
    spy(Date, 'now', () => 0);
    player.game.pause();
    now += 60_000;
    player.game.resume();
    now += 2000.5;
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    afterTest(() => delete document.hidden);
    document.dispatchEvent(new Event('visibilitychange'));
    now += 60_000;
    expect(player.game.resume()).to.be.false;
    expect((await remount(player)).state).to.include({ status: 'paused', elapsedMs: 9000, score: -9 });
  });

  it('pauses behind a dialog, and when the page hides the element', async () => {
    const player = await started();
    await player.press('How to play', 'Close');
    expect(player.state.status).to.equal('paused');
    await player.press('Resume');
    player.game.hidden = true;
    expect(await until(() => player.state.status === 'paused')).to.be.true;
  });

  it('offers Undo after New game, with the clock where it was', async () => {
    const player = await started();
    await player.takeSet();
    const { cards } = player.state;
    await player.press('New game');
    expect(player.state).to.include({ status: 'ready', elapsedMs: 0, score: 0 });
    await player.press('Undo', 'Resume');
    expect([player.state.cards, points(player)]).to.eql([cards, 10]);
  });

  it('keeps the face-down card out of the page, the state, events and explanations', async () => {
    const player = await withFaceDown();
    expect(player.state.cards).to.include('face-down');
    expect(player.control(FACE_DOWN).querySelectorAll('svg').length).to.equal(0);
    expect(player.control('Finish')).to.exist;
    await player.press(nonSetAmong(player.labels).slice(0, 2), FACE_DOWN);
    expect(player.events.claim[0].cards[2]).to.equal('face-down');
    expect(player.message).to.equal('Not a set. (−10) The reason would give the face-down card away.');
  });

  it('makes leaving cards inert, and then removes them', async () => {
    const player = await resumed(crowdedStandard());
    await import('../../components/board/later.js');
    await player.press('Add cards', 'Add cards', 'Add cards');
    await frame();
    // On a busy machine they can be gone by the next frame.
    const seen = [];
    const look = () => seen.push(player.all('[part=card]').map((card) => card.inert));
    new MutationObserver(look).observe(player.game.shadowRoot, { childList: true, subtree: true });
    await player.takeSet();
    const leaving = await until(() => seen.find((cards) => cards.includes(true)));
    expect(leaving).to.eql([...Array(18).fill(false), true, true, true]);
    expect(await until(() => player.all('[part=card]').length === 18)).to.be.true;
  });
});

describe('the remark that a score below zero is normal', () => {
  for (const wrongClaims of [0, 40]) {
    it(`follows the score, after ${wrongClaims} wrong claims`, async () => {
      spy(performance, 'now', () => 0);
      const player = await started();
      for (let count = 0; count < wrongClaims; count++) await player.press(nonSetAmong(player.labels));
      await player.playStandard();
      const isBelow = wrongClaims > 0;
      expect([player.state.score < 0, player.shown.includes('below zero')]).to.eql([isBelow, isBelow]);
    });
  }
});
