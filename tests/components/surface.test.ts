import { expect } from 'chai';
import { MODES } from '../../components/index.js';
import { afterTest, IS_FULL_RUN, mount, remount, spy, until } from './support.js';

describe('chooseMode', () => {
  it('is stored as the player’s choice, and may be called before the game has loaded', async () => {
    const game = document.body.appendChild(Object.assign(document.createElement('set-game'), { id: 'k' }));
    afterTest(() => game.remove());
    expect(game.chooseMode(' Daily ')).to.be.true;
    await game.updateComplete;
    expect([game.state.mode, game.mode]).to.eql(['daily', 'relaxed']);
    expect(Object.keys(localStorage)).not.to.include('set-game:game:k:relaxed');
    expect((await remount({ game })).state.mode).to.equal('daily');
  });

  it('refuses a mode that is unknown or not on offer', async () => {
    const warnings = spy(console, 'warn');
    const { game } = await mount();
    expect([game.chooseMode('chess'), game.chooseMode('network'), warnings.length]).to.eql([false, false, 1]);
    game.modes = MODES;
    expect(game.chooseMode('network')).to.be.true;
  });
});

it('the preferences view deals no game, and changes the one that has its name', async () => {
  const form = await mount({ view: 'Preferences', 'storage-key': 'k' });
  expect([form.cards, localStorage.length]).to.eql([[], 0]);
  expect(form.game.offsetHeight).to.be.at.least(form.all('[part=game]')[0].scrollHeight);
  const player = await mount({ id: 'k' });
  await form.choose('Rows', '3');
  await until(() => player.cards.length === 12);
});

it('set-game-update tells of another view’s move', async () => {
  const [player, other] = [await mount({ id: 'k' }), await mount({ 'storage-key': 'k' })];
  const counts = [];
  other.game.addEventListener('set-game-update', () => counts.push(other.state.deckCount));
  await player.takeSet();
  await until(() => counts.includes(62));
});

it('a game is reloadable unless something on show would not come back', async () => {
  const player = await mount();
  const seen = [player.game.reloadable];
  for (const name of [player.labels[0], player.labels[0], 'How to play', 'Close']) {
    await player.press(name);
    if (name === 'How to play') await until(() => player.control('Close'));
    seen.push(player.game.reloadable);
  }
  expect(seen).to.eql([true, false, true, false, true]);
});

describe('a screen’s styles', () => {
  const STAGE = '[part=game] > :not(dialog, svg, [part=bar], :has([part=message])) *';
  const stylesOf = (player, selector) =>
    player.all(selector).flatMap((element, at) => {
      const style = getComputedStyle(element);
      // A modal dialog makes all behind it inert.
      const names = [...style].filter((name) => !/^--|interactivity|user-select|pointer-events|cursor/.test(name));
      return names.map((name) => `${at} ${element.getAttribute('class')} ${name}: ${style.getPropertyValue(name)}`);
    });

  async function* dialogs(player) {
    for (const names of [['How to play'], ['Preferences'], ['Preferences', 'Export and import']]) {
      await player.press(names);
      await until(() => player.text('dialog[open] h2') === names.at(-1));
      player.focused.blur();
      yield names.at(-1);
      await player.press('Close');
      player.focused?.blur();
    }
  }

  it('do not change another mode, the mode behind a dialog, or a dialog', async () => {
    const player = await mount({ modes: MODES.join(), seed: 'hello', 'storage-key': 'none' });
    const first = {};
    const expectAsAtFirst = (name, selector) => {
      const styles = stylesOf(player, selector);
      const before = (first[name] ??= styles);
      expect(styles.length, name).to.be.above(1000).and.equal(before.length);
      expect(styles.filter((style, at) => style !== before[at]).slice(0, 5), name).to.eql([]);
    };
    const modes = IS_FULL_RUN ? MODES : ['relaxed', 'verify', 'network'];
    for (const mode of [...modes, ...modes]) {
      await player.chooseMode(mode);
      player.focused?.blur();
      expectAsAtFirst(mode, STAGE);
      for await (const dialog of dialogs(player)) {
        expectAsAtFirst(mode, STAGE);
        // The help begins with the mode in play.
        expectAsAtFirst(
          dialog,
          dialog === 'How to play' ? 'dialog [part=small-card], dialog [part=small-card] *' : 'dialog *',
        );
      }
    }
  });
});
