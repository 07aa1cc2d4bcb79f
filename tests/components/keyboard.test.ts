import { expect } from 'chai';
import { crowdedStandard } from '../support/deals.js';
import { setsAmong } from '../support/labels.js';
import { mapAdapter, pausedStandard } from '../support/storage.js';
import { afterTest, mount, until } from './support.js';

const placeOf = (player) => player.cards.indexOf(player.focused);

async function focused(attributes = {}, properties = {}) {
  const player = await mount({ seed: 'hello', ...attributes }, properties);
  player.game.focus();
  return player;
}

async function takeSetByKeyboard(player) {
  for (const label of setsAmong(player.labels).at(-1)) {
    player.control(label).focus();
    await player.keys('Enter');
  }
}

describe('the keyboard', () => {
  it('reaches the table as one tab stop, and moves in it with the arrows', async () => {
    const player = await focused();
    await player.keys('ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowLeft', ' ');
    expect([placeOf(player), player.selected]).to.eql([8, [player.labels[8]]]);
    expect(player.cards.filter((card) => card.tabIndex === 0)).to.eql([player.cards[8]]);
    await player.keys('End');
    expect(placeOf(player)).to.equal(15);
  });

  it('has a key for each of 25 cards, by position, and shows them on request', async () => {
    const player = await focused({ rows: '5', columns: '5' });
    expect(player.all('[data-key]')).to.be.empty;
    await player.showKeyLabels();
    expect(player.cards.map(({ dataset }) => dataset.key.toUpperCase()).join('')).to.equal('12345QWERTASDFGZXCVB67890');
    await player.keys('w', '0');
    expect(player.selected).to.eql([player.labels[6], player.labels[24]]);
  });

  it('goes by the physical key, whatever it types, and ignores repeats and shortcuts', async () => {
    const player = await focused();
    for (const init of [
      { code: 'KeyQ', key: 'a' },
      { code: 'KeyW', repeat: true },
      { code: 'KeyR', ctrlKey: true },
    ]) {
      player.focused.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, composed: true }));
    }
    await player.game.updateComplete;
    expect(player.selected).to.eql([player.labels[4]]);
  });

  for (const [shape, width, height] of [
    ['wide', 700, 400],
    ['tall', 320, 560],
  ]) {
    it(`keeps each card's key as a ${shape} table grows to 21, and keeps focus as it shrinks`, async () => {
      const storage = mapAdapter({ 'game:k:standard': pausedStandard(crowdedStandard()) });
      const player = await focused(
        { mode: 'standard', seed: '', 'storage-key': 'k', style: `width:${width}px;height:${height}px` },
        { storage },
      );
      await player.showKeyLabels();
      await player.keys('p');
      const keys = () => player.cards.map(({ dataset }) => dataset.key.toUpperCase());
      const first = keys();
      await player.press('Add cards', 'Add cards', 'Add cards');
      expect([keys().slice(0, 12), new Set(keys()).size]).to.eql([first, 21]);
      await takeSetByKeyboard(player);
      expect(player.cards).to.have.length(18).and.include(player.focused);
    });
  }

  it('does nothing while focus is elsewhere', async () => {
    const player = await mount();
    const outside = document.body.appendChild(document.createElement('button'));
    afterTest(() => outside.remove());
    outside.focus();
    await player.keys('q');
    player.game.newGame();
    await player.game.updateComplete;
    expect([player.selected, document.activeElement]).to.eql([[], outside]);
  });

  it('uses Escape only when there is a selection or a dialog to dismiss', async () => {
    const player = await focused();
    const escapes = [];
    player.game.addEventListener('keydown', (event) => event.key === 'Escape' && escapes.push(event), true);
    await player.keys('q', 'Escape', 'Escape');
    await player.press('How to play');
    await until(() => player.control('Close'));
    await player.keys('Escape');
    expect(escapes.map((event) => event.defaultPrevented)).to.eql([true, false, true]);
    expect([player.selected, player.all('dialog')]).to.eql([[], []]);
  });
});

describe('focus', () => {
  it('stays in its place when the card leaves', async () => {
    const player = await focused();
    const last = player.labels.indexOf(setsAmong(player.labels).at(-1)[2]);
    await takeSetByKeyboard(player);
    expect(placeOf(player)).to.equal(last);
  });

  it('may be put on any card, as a screen reader does', async () => {
    const player = await focused();
    player.cards[7].focus();
    await player.set({ theme: 'dark' });
    await player.keys('ArrowDown');
    expect(placeOf(player)).to.equal(11);
  });

  it('goes from Start to the cards, to Resume and back', async () => {
    const player = await focused({ mode: 'standard' });
    await player.keys('Enter');
    expect(placeOf(player)).to.equal(0);
    await player.keys('p');
    expect(player.focused).to.equal(player.control('Resume'));
    await player.keys('Enter');
    expect(placeOf(player)).to.equal(0);
  });

  it('returns to the Menu’s button if nothing is chosen there, and otherwise to the game, as after Undo', async () => {
    const player = await focused();
    player.control('Menu').focus();
    await player.keys('Enter');
    await until(() => player.focused?.closest('dialog'));
    await player.keys('Escape');
    expect(player.focused).to.equal(player.control('Menu'));
    await player.keys('Enter');
    await until(() => player.focused?.closest('dialog'));
    player.control('Preferences').focus();
    await player.keys('Enter');
    await until(() => player.control('Export and import'));
    await player.keys('Escape');
    expect(player.cards).to.include(player.focused);
    await player.press('New game');
    player.control('Undo').focus();
    await player.keys('Enter');
    expect(player.cards).to.include(player.focused);
  });

  it('can be asked for before the game has loaded', async () => {
    const game = document.body.appendChild(Object.assign(document.createElement('set-game'), { mode: 'daily' }));
    afterTest(() => game.remove());
    game.focus();
    await game.updateComplete;
    expect(game.shadowRoot.activeElement.textContent.trim()).to.equal('Start');
  });
});

describe('an option on a start screen', () => {
  it('takes the arrows, and leaves P to start the game', async () => {
    const player = await mount({ mode: 'sprint' });
    player.control('Goal').focus();
    await player.keys('ArrowDown');
    expect(player.state.preferences.goal).to.equal('3-minutes');
    await player.keys('p');
    expect(player.state.status).to.equal('playing');
  });
});
