import { expect } from 'chai';
import { mount, remount, spy, until, afterTest } from './support.js';

describe('attributes', () => {
  it('have their defaults', async () => {
    const { game, state } = await mount();
    const defaults = {
      mode: 'relaxed',
      rows: 4,
      columns: 4,
      lastCard: 'face-up',
      symbols: 'wave',
      palette: 'rgb',
      theme: 'auto',
      sound: 'on',
    };
    expect(game).to.include(defaults);
    expect(state.preferences).to.include(defaults);
    expect(state).to.include({ mode: 'relaxed', status: 'playing', deckCount: 65 });
    expect(state).not.to.have.any.keys('score', 'elapsedMs');
  });

  it('are read in any case and with stray spaces', async () => {
    const warnings = spy(console, 'warn');
    const { game, labels } = await mount({
      rows: ' 5 ',
      columns: '3',
      symbols: 'CLASSIC ',
      'last-card': 'Face Down',
      palette: 'ColorBlind',
    });
    expect(game).to.include({ rows: 5, columns: 3, symbols: 'classic', lastCard: 'face-down' });
    expect(labels).to.have.length(15);
    for (const label of labels)
      expect(label)
        .to.match(/^(1 \w+ \w+ \w+[^s]|[23] \w+ \w+ \w+s)$/)
        .and.match(/ (orange|teal|purple) (empty|striped|solid) (diamond|oval|squiggle)/);
    expect(warnings).to.be.empty;
  });

  it('are read as people really write them', async () => {
    const warnings = spy(console, 'warn');
    const written = {
      sound: { off: ['false', 'No', '0', 'muted', false], on: ['true', 'YES', '1', true] },
      palette: { colorblind: ['colour-blind', 'Color blind'] },
      lastCard: { 'face-down': ['facedown', 'down', 'FACE_DOWN', 'faceDown'] },
      theme: { auto: ['system'], dark: ['“dark”', "'dark';"] },
      symbols: { diamond: ['diamonds'] },
      orientation: { upright: ['portrait', 'Vertical'], lying: ['landscape'] },
      rows: { 3: ['３', '3.0', 3] },
      mode: { daily: ['daily/', 'Daily).'] },
      modes: { 'daily verify': ['daily; verify', '["daily","verify"]', 'daily|verify', ['daily', 'verify']] },
    };
    const game = document.createElement('set-game');
    for (const [name, meanings] of Object.entries(written)) {
      for (const [meant, forms] of Object.entries(meanings)) {
        for (const form of forms) expect(`${Object.assign(game, { [name]: form })[name]}`, form).to.equal(meant);
      }
    }
    expect(warnings).to.be.empty;
    expect(Object.assign(game, { rows: '3.5' }).rows).to.equal(4);
  });

  it('fall back from a bad value with one warning that says what is accepted', async () => {
    const warnings = spy(console, 'warn');
    const player = await mount({ rows: '9', 'last-card': 'sideways' });
    await player.takeSet();
    expect(player.game).to.include({ rows: 4, lastCard: 'face-up' });
    expect(warnings.flat()).to.eql([
      '<set-game>: rows cannot be "9". It accepts 3, 4, 5.',
      '<set-game>: last-card cannot be "sideways". It accepts face-down, face-up.',
    ]);
  });

  it('take effect when set later, as properties too, without a change event', async () => {
    const player = await mount({ rows: '3' });
    await player.set({ columns: 5, theme: 'dark' });
    expect(player.cards).to.have.length(15);
    player.game.removeAttribute('rows');
    await player.game.updateComplete;
    expect(player.cards).to.have.length(20);
    expect(player.events.change).to.be.empty;
  });

  it('offer Network only with a server or when asked for', async () => {
    expect(await (await mount()).offered()).to.have.members(
      'relaxed standard verify daily learn sprint puzzle versus practice'.split(' '),
    );
    expect(await (await mount({ server: 'example.com' })).offered()).to.include('network');
  });

  it('let `modes` limit `mode` and a stored choice', async () => {
    const player = await mount({ modes: 'Daily, standard  verify' });
    expect([await player.offered(), player.state.mode]).to.eql([['daily', 'standard', 'verify'], 'daily']);
    await player.chooseMode('verify');
    const limited = await remount(player, { modes: 'standard' });
    expect([await limited.offered(), limited.state.mode]).to.eql([[], 'standard']);
  });

  it('give the same first game for the same seed, and resume a game only under its own', async () => {
    const player = await mount({ seed: 'hello' });
    const first = player.labels;
    expect(first[0]).to.equal('1 red empty wave');
    await player.takeSet();
    const again = await remount(player);
    expect(again.state.deckCount).to.equal(62);
    const other = await remount(again, { seed: 'other' });
    expect(other.state.deckCount).to.equal(65);
    expect(other.labels).not.to.eql(first);
    await other.takeSet();
    await other.set({ seed: ' Hello ' });
    expect(other.labels).to.eql(first);
  });
});

describe("a player's choice", () => {
  it('wins while the page gives the value that it overrode, and is never reflected', async () => {
    const player = await mount({ theme: 'light' });
    await player.prefer(['Theme', 'Dark']);
    expect([player.state.preferences.theme, player.game.theme, player.game.getAttribute('theme')]).to.eql([
      'dark',
      'light',
      'light',
    ]);
    expect(player.events.change).to.eql([
      { mode: 'relaxed', variant: 'classic', preferences: player.state.preferences },
    ]);
    const same = await remount(player);
    expect(same.state.preferences.theme).to.equal('dark');
    expect((await remount(same, { theme: 'auto' })).state.preferences.theme).to.equal('auto');
  });

  it('of looks reaches the other games on the site, and of grid does not', async () => {
    const [first, second] = [await mount(), await mount()];
    await first.prefer(['Symbols', 'Classic'], ['Rows', '3']);
    await until(() => second.state.preferences.symbols === 'classic');
    expect([first.cards.length, second.cards.length]).to.eql([12, 16]);
  });

  it('of own colors changes the ink and the words', async () => {
    const player = await mount({ seed: 'hello' });
    await player.press('Preferences', 'Own colors');
    Object.assign(player.control('Color 1'), { value: '#ffff00' }).dispatchEvent(new Event('change'));
    await player.press('Close');
    const card = player.cards.find((each) => each.ariaLabel.includes('yellow'));
    expect(getComputedStyle(card.querySelector('path')).stroke).to.equal('rgb(255, 255, 0)');
    expect(player.labels.join()).to.include('green').and.not.include('red');
  });
});

describe('the script surface', () => {
  it('gives a frozen snapshot', async () => {
    const { state } = await mount();
    for (const part of [state, state.cards, state.cards[0], state.preferences]) expect(part).to.be.frozen;
    expect(state.cards[0]).to.have.keys('count', 'color', 'fill', 'shape');
  });

  it('has methods that say whether they applied', async () => {
    const tried = ({ game }) => [game.pause(), game.resume(), game.reveal(), game.newGame()];
    expect(tried({ game: document.createElement('set-game') })).to.eql([false, false, false, false]);
    expect(tried(await mount())).to.eql([false, false, true, true]);
    const standard = await mount({ mode: 'standard' });
    expect(tried(standard)).to.eql([false, false, false, true]);
    await standard.press('Start');
    expect(tried(standard)).to.eql([true, true, false, true]);
  });

  it('sends events out of a shadow root', async () => {
    const outer = document.body.appendChild(document.createElement('div'));
    afterTest(() => outer.remove());
    const heard = new Promise((resolve) => document.addEventListener('set-game-start', resolve, { once: true }));
    await mount({}, {}, outer.attachShadow({ mode: 'open' }));
    expect((await heard).detail).to.eql({ mode: 'relaxed', variant: 'classic' });
  });
});
