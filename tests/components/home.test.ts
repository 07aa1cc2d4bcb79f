import { expect } from 'chai';
import { MODES } from '../../components/index.js';
import { TODAY } from '../support/fixed.js';
import { puzzleGame, saved, sprintGame, versusGame } from '../support/games.js';
import { mapAdapter, record } from '../support/storage.js';
import { mount, remount, until } from './support.js';

const RETURNING = { 'preferences#welcome': record({ goal: true }) };
const nameOf = (control) => control.ariaLabel ?? control.textContent.trim();
const namesIn = (player, scope) =>
  player
    .all(`${scope} button`)
    .filter((each) => each.checkVisibility())
    .map(nameOf);
const descriptionOf = (player, name) =>
  player.text(player.control(name).getAttribute('aria-describedby').replace(/\S+/g, '#$&').replace(' ', ', '));

async function atHome(attributes = {}, stored = RETURNING) {
  const player = await mount({ id: 'k', ...attributes }, { storage: mapAdapter(stored) });
  await player.openHome();
  return player;
}

describe('Home', () => {
  it('leads to every mode in one press', async () => {
    const player = await mount({ modes: MODES.join() });
    for (const mode of MODES.toReversed()) {
      await player.chooseMode(mode);
      expect([player.state.mode, player.all('[part=home]')]).to.eql([mode, []]);
    }
  });

  it('puts Learn first for a newcomer, and says how long each mode takes', async () => {
    const player = await atHome({}, {});
    expect(namesIn(player, '[part=home]').slice(2, 6)).to.eql(['Learn', 'Practice', 'Verify', 'Relaxed']);
    expect(descriptionOf(player, 'Daily')).to.equal('2–5 min | Six sets, the same for all');
  });

  it('has only what the page offers, and with one mode is not there', async () => {
    expect(namesIn(await atHome({ modes: 'standard verify' }), '[part=home]')).to.eql([
      'Menu',
      'Close',
      'Standard',
      'Verify',
    ]);
    expect((await mount({ modes: 'sprint' })).control('Home')).to.be.undefined;
  });

  it('tells of the games that are stored', async () => {
    const games = { versus: { ...versusGame(), series: [2, 4] }, sprint: sprintGame({ claims: 2 }) };
    const player = await mount({ id: 'k' }, { storage: mapAdapter({ ...RETURNING, ...saved(games) }) });
    await player.takeSet();
    await player.openHome();
    expect(descriptionOf(player, 'Relaxed')).to.contain('62 in deck');
    expect(descriptionOf(player, 'Versus')).to.contain('You trail the computer 2\u2060–\u20604');
    expect(descriptionOf(player, 'Sprint')).to.contain('Your game is paused');
  });

  it('has a dot until today’s Daily is solved', async () => {
    const player = await mount({ id: 'k' }, { storage: mapAdapter(RETURNING) });
    await until(() => descriptionOf(player, 'Home').includes('Daily is unsolved'));
    await player.chooseMode('daily');
    await player.playDaily();
    await player.chooseMode('relaxed');
    await until(() => descriptionOf(player, 'Home') === 'Relaxed');
    await player.openHome();
    expect(player.text('[part=home]')).to.contain('Solved for today').and.contain('1-day streak');
  });

  it('stops the clock, and gives the game back as it was', async () => {
    const player = await mount({ mode: 'sprint' });
    await player.press('Start');
    const { labels } = player;
    await player.openHome();
    expect([player.state.status, player.game.resume()]).to.eql(['paused', false]);
    await player.press('Close', 'Resume');
    expect(player.labels).to.eql(labels);
  });

  it('opens by a key, moves by the arrows and closes by Escape', async () => {
    const player = await mount({ style: 'width:640px;height:480px' }, { storage: mapAdapter(RETURNING) });
    player.game.focus();
    await player.keys('Backspace');
    await until(() => player.focused?.closest('[part=home]'));
    const seen = [nameOf(player.focused)];
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowDown']) {
      await player.keys(key);
      seen.push(nameOf(player.focused));
    }
    expect(seen).to.eql(['Daily', 'Sprint', 'Standard', 'More puzzles', 'Relaxed']);
    await player.keys('Escape');
    expect(player.cards).to.include(player.focused);
  });

  describe('on a later visit', () => {
    const chosen = { 'preferences:k': record({ mode: { value: 'sprint', over: 'relaxed' } }) };
    const yesterday = Date.parse(TODAY) - 86_400_000;
    const comeBack = (game, attributes = {}) =>
      mount({ id: 'k', ...attributes }, { storage: mapAdapter({ ...chosen, ...saved({ sprint: game }) }) });

    it('opens in place of a game that has ended', async () => {
      const player = await comeBack(sprintGame({ endedOn: yesterday }));
      expect(player.all('[part=home]')).to.have.length(1);
    });

    it('does not open on a game in progress, or where the page names the mode', async () => {
      const players = [
        await comeBack(sprintGame({ claims: 1 })),
        await comeBack(sprintGame({ endedOn: yesterday }), { mode: 'sprint' }),
      ];
      expect(players.map((player) => [player.state.status, player.all('[part=home]')])).to.eql([
        ['paused', []],
        ['ended', []],
      ]);
    });

    it('does not open on a game that ended in this visit', async () => {
      const player = await mount(
        { id: 'k' },
        { storage: mapAdapter(saved({ daily: puzzleGame({ date: TODAY, claims: 5 }) })) },
      );
      await player.chooseMode('daily');
      await player.playDaily();
      const again = await remount(player);
      expect([again.state.status, again.all('[part=home]')]).to.eql(['ended', []]);
    });
  });
});

describe('the Menu', () => {
  const open = async (player) => {
    await player.press('Menu');
    await until(() => player.focused?.closest('dialog'));
  };

  it('has what the bar has no room for', async () => {
    const player = await mount({ style: 'width:360px' });
    await open(player);
    expect([namesIn(player, '[part=bar]'), namesIn(player, 'dialog').slice(0, 3)]).to.eql([
      ['Home', 'Hint', 'Menu'],
      ['Reveal', 'New game', 'Variant'],
    ]);
    await player.set({ style: 'width:700px' });
    expect([namesIn(player, '[part=bar]'), namesIn(player, 'dialog')[0]]).to.eql([
      ['Home', 'Hint', 'Reveal', 'New game', 'Menu'],
      'Variant',
    ]);
  });

  it('mutes the sound in one press, while the clock runs on', async () => {
    const player = await mount({ mode: 'sprint' });
    await player.press('Start');
    await open(player);
    await player.press('Sound');
    expect([player.state.preferences.sound, player.control('Sound').ariaPressed, player.state.status]).to.eql([
      'off',
      'false',
      'playing',
    ]);
  });

  it('moves by the arrows, on to the page’s own entries and round again', async () => {
    const player = await mount({ style: 'width:360px' }, { innerHTML: '<button slot="menu">Ours</button>' });
    await open(player);
    await player.keys('ArrowDown');
    expect(nameOf(player.focused)).to.equal('New game');
    await player.keys('ArrowUp', 'ArrowUp');
    expect(document.activeElement.textContent).to.equal('Ours');
    await player.keys('Enter');
    expect(player.all('dialog')).to.be.empty;
  });
});
