import { expect } from 'chai';
import { saved, versusGame } from '../support/games.js';
import { mapAdapter } from '../support/storage.js';
import { mount, remount, until } from './support.js';

const keysOf = (player) => player.cards.map(({ dataset }) => dataset.key).join('');
const descriptionOf = (card) => card.getRootNode().getElementById(card.getAttribute('aria-describedby')).textContent;

async function playing(attributes = {}, properties = {}) {
  const player = await mount({ seed: 'hello', style: 'width:700px;height:400px', ...attributes }, properties);
  player.game.focus();
  await player.uncover();
  return player;
}

/** Gives a new key to what the sheet of keys calls `use`, and returns what the sheet says of that. */
async function change(player, use, key) {
  await player.press('Keys', use);
  await player.keys(key);
  const said = player.text('dialog [role=status]');
  await player.press('Close');
  await player.uncover();
  player.game.focus();
  return said;
}

describe('`across`', () => {
  it('of 3 gives four rows of three on 123 QWE ASD ZXC, even in a wide box', async () => {
    const player = await playing({ mode: 'standard', across: '3' });
    await player.showKeyLabels();
    await player.uncover();
    expect([keysOf(player), new Set(player.cards.map((card) => card.offsetLeft)).size]).to.eql(['123QWEASDZXC', 3]);
  });

  it('is also a preference, and leaves Relaxed its grid', async () => {
    const player = await playing({ mode: 'standard', style: 'width:320px;height:560px' });
    const columns = () => new Set(player.cards.map((card) => card.offsetLeft)).size;
    await player.prefer(['Cards side by side', '4']);
    expect(columns()).to.equal(4);
    await player.prefer(['Cards side by side', '3']);
    await player.chooseMode('relaxed');
    expect(columns()).to.equal(4);
  });
});

describe('a key', () => {
  it('gives a hint, deals a new game and opens the sheet of keys', async () => {
    const player = await playing();
    const { labels } = player;
    await player.keys('Shift+H');
    await until(() => player.marked.length === 1);
    await player.keys('Control+Enter');
    expect([player.selected, !!player.control('Undo')]).to.eql([[], true]);
    expect(player.labels).not.to.eql(labels);
    await player.keys('?');
    await until(() => player.text('dialog h2') === 'Keys');
  });

  it('presses the one filled button on Enter, from an option too', async () => {
    const player = await mount({ mode: 'sprint' });
    player.control('Goal').focus();
    await player.keys('Enter');
    expect(player.state.status).to.equal('playing');
  });

  it('of a card can be changed, for good, and its old key then does nothing', async () => {
    const first = await playing();
    await change(first, 'row 2, column 1: Q', 'u');
    const player = await remount(first);
    player.game.focus();
    await player.keys('q');
    expect(player.selected).to.eql([]);
    await player.keys('u');
    expect([player.selected, descriptionOf(player.cards[4])]).to.eql([[player.labels[4]], 'row 2, column 1, key U']);
  });

  it('that is taken from something else leaves that without one, says so, and can be restored', async () => {
    const player = await playing({ mode: 'sprint' });
    expect(await change(player, 'Start, pause or resume: P', 'w')).to.contain('“row 1, column 2” is left without one');
    await player.keys('p');
    expect(player.state.status).to.equal('playing');
    await player.keys('w');
    expect(player.state.status).to.equal('paused');
    await player.press('Keys', 'Restore the usual keys');
    expect(player.state.preferences.keys).to.equal(null);
  });

  it('comes through an export', async () => {
    const player = await playing();
    await change(player, 'Hint: Shift+H', 'Shift+I');
    const other = await mount({}, { storage: mapAdapter() });
    await other.importFile(await player.exportFile());
    expect(other.state.preferences.keys).to.eql({ hint: 'Shift+KeyI' });
  });
});

describe('a buzzer’s key', () => {
  const twoPeople = () =>
    playing(
      { mode: 'versus', id: 'k', seed: '' },
      { storage: mapAdapter(saved({ versus: versusGame({ people: 2, computers: 0, claims: 0 }) })) },
    );
  const holder = (player) => player.all('[part=buzzer] [aria-pressed=true]')[0]?.ariaLabel;

  it('never picks a card, and the card in its place has another key', async () => {
    const player = await twoPeople();
    await player.keys('l', 'q', 'w');
    const { elapsedMs } = player.state;
    await until(() => player.state.elapsedMs > elapsedMs + 700);
    await player.keys('a');
    expect([holder(player), player.selected.length]).to.eql(['Buzzer of Player 2', 2]);
    await player.keys('w', ';');
    expect([player.selected, descriptionOf(player.cards[1])]).to.eql([
      player.labels.slice(0, 2),
      'row 2, column 1, key ;',
    ]);
  });

  it('can be changed, which gives the card its key back', async () => {
    const player = await twoPeople();
    await change(player, 'Buzzer 1: A', '`');
    await player.keys('`', 'a');
    expect([holder(player), player.selected]).to.eql(['Buzzer of Player 1', [player.labels[1]]]);
  });
});

describe('without sight', () => {
  it('a card tells its row, column and key, after its mark', async () => {
    const player = await playing();
    expect(descriptionOf(player.cards[6])).to.equal('row 2, column 3, key E');
    await player.press('Reveal');
    const marked = player.control(player.marked[0]);
    expect([marked.getAttribute('aria-description'), descriptionOf(marked)]).to.satisfy(
      ([mark, all]) => mark === 'part of a set' && all.startsWith('part of a set, row'),
    );
  });

  it('the table is read out whole or by one value, while the clock runs', async () => {
    const player = await playing({ mode: 'standard', across: '3' });
    const { labels } = player;
    await player.keys('Shift+R');
    await player.press('The whole table');
    expect(player.text('dialog [role=status]')).to.contain(
      `12 cards. Row 1: ${labels.slice(0, 3).join('. ')}. Row 2: ${labels[3]}.`,
    );
    await player.press('red');
    const reds = labels.flatMap((label, at) =>
      label.includes(' red ') ? `${label}, row ${Math.floor(at / 3) + 1}, column ${(at % 3) + 1}.` : [],
    );
    expect([player.text('dialog [role=status]'), player.state.status]).to.eql([
      `${reds.length} cards. ${reds.join(' ')}`,
      'playing',
    ]);
  });
});
