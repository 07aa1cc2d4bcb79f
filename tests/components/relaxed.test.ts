import { expect } from 'chai';
import { brokenIn, nonSetAmong, setsAmong, triplesOf, wordsOf } from '../support/labels.js';
import { mapAdapter, record } from '../support/storage.js';
import { mount, remount, spy, until } from './support.js';

describe('Relaxed', () => {
  it('replaces a set where it lay, and says what came', async () => {
    const player = await mount({ seed: 'hello' });
    const before = player.labels;
    const set = await player.takeSet();
    const dealt = player.labels.filter((label, at) => label !== before[at]);
    expect(before.filter((label) => !player.labels.includes(label))).to.eql(set);
    expect(player.message).to.equal(`Set! New cards: ${dealt.join(', ')}.`);
    expect(player.events.claim).to.have.length(1);
    expect(player.events.claim[0]).to.include({ mode: 'relaxed', valid: true });
  });

  it('says why a claim is wrong', async () => {
    const player = await mount({ seed: 'hello' });
    const triple = triplesOf(player.labels).find((labels) => brokenIn(labels).join() === '1');
    const [low, two, high] = triple.map((label) => wordsOf(label)[1]).sort();
    await player.press(triple);
    await until(() => player.message.includes('Color'));
    expect(player.message).to.equal(`Not a set. Color: two ${two}, one ${low === two ? high : low}.`);
    expect(player.events.claim[0].valid).to.be.false;
  });

  it('keeps three wrong cards selected until one is pressed again, a fourth is pressed, or all are cleared', async () => {
    const player = await mount({ seed: 'hello' });
    const wrong = nonSetAmong(player.labels);
    await player.press(wrong);
    expect(player.selected).to.eql(wrong);
    await player.press(wrong[0]);
    expect(player.selected).to.eql(wrong.slice(1));
    await player.press(wrong[0], player.labels[15]);
    expect(player.selected).to.eql([player.labels[15]]);
    await player.press(player.labels[15], wrong, 'Clear');
    expect(player.selected).to.be.empty;
  });

  it('beeps at a wrong claim, unless sound is off', async () => {
    const tones = spy(OscillatorNode.prototype, 'start');
    spy(OscillatorNode.prototype, 'stop');
    const player = await mount({ seed: 'hello' });
    player.game.focus();
    await player.keys('1', '2', '3');
    await until(() => tones.length === 1);
    await player.set({ sound: 'off' });
    await player.keys('3', '3');
    expect([player.events.claim.map(({ valid }) => valid), tones.length]).to.eql([[false, false], 1]);
  });

  it('reveals a set without taking it', async () => {
    const player = await mount();
    await player.press('Reveal');
    expect(setsAmong(player.marked)).to.have.length(1);
    expect([player.marked.length, player.state.deckCount]).to.eql([3, 65]);
    await player.press(player.marked);
    expect(player.marked).to.be.empty;
  });

  it('hints at one card, then a second, building on the selection', async () => {
    const player = await mount({ seed: 'hello' });
    const chosen = setsAmong(player.labels).at(-1)[2];
    await player.press(chosen, 'Hint');
    await until(() => player.marked.length === 1);
    await player.press('Hint');
    await until(() => player.marked.length === 2);
    expect(setsAmong([chosen, ...player.marked])).to.have.length(1);
  });

  it('offers Undo after New game, until the next set', async () => {
    const player = await mount();
    await player.takeSet();
    const before = player.labels;
    await player.press('New game', 'New game');
    expect(player.state.deckCount).to.equal(65);
    expect(player.message).to.equal(`New cards are dealt. ${player.labels.join(', ')}`);
    await player.press('Undo');
    expect((await remount(player)).labels).to.eql(before);

    const next = await mount();
    await next.press('New game');
    await next.takeSet();
    expect(next.control('Undo')).to.be.undefined;
  });

  it('offers Undo after a change of grid, which brings the grid back too', async () => {
    const player = await mount();
    await player.takeSet();
    const before = player.labels;
    await player.prefer(['Rows', '5'], ['Columns', '3']);
    expect(player.cards).to.have.length(15);
    await player.press('Undo');
    expect(player.labels).to.eql(before);
    expect((await remount(player)).state.preferences).to.include({ rows: 4, columns: 4 });
  });

  it('says so when setless cards stay in the deck, and deals again by itself', async () => {
    // Once the first three are taken, twelve cards without a set are left for nine places.
    const setless = [3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37];
    const game = { rows: 3, columns: 3, layout: [78, 79, 80, ...setless.slice(0, 6)], deck: setless.slice(6) };
    const storage = mapAdapter({ 'game:k:relaxed': record({ seed: '', game }) });
    const player = await mount({ 'storage-key': 'k', rows: '3', columns: '3' }, { storage });
    await player.press(player.labels.slice(0, 3));
    expect(player.message).to.equal('You found them all! No set remains, even with the 3 still in the deck.');
    expect([player.state.status, player.events.end]).to.eql([
      'ended',
      [{ mode: 'relaxed', variant: 'classic', sets: 23 }],
    ]);
    await until(() => player.state.status === 'playing');
    expect(player.state.deckCount).to.equal(72);
  });
});
