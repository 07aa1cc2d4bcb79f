import { expect } from 'chai';
import '../../components/card.js';
import { mapAdapter, resultsIn } from '../support/storage.js';
import { afterTest, mount, remount, spy, until } from './support.js';

const SHAPES = [
  { name: 'box', plural: 'boxes', path: 'M0 0h1000v1000H0z' },
  { name: 'ice cream', path: 'm5 5 1 3 1-3z' },
  { name: 'ring', path: 'M2 12a10 10 0 1020 0a10 10 0 10-20 0' },
];
const CARDS = '1 red solid oval, 2 green solid ovals, 3 purple solid ovals, 1 red empty diamond';

describe('a page’s own controls', () => {
  it('run a game without a bar', async () => {
    const player = await mount({ mode: 'standard', bar: 'none', seed: 'a' });
    const { game } = player;
    expect(player.all('[part=bar]')[0].checkVisibility()).to.equal(false);
    expect([game.hint(), game.start(), game.start()]).to.eql([false, true, false]);
    await game.updateComplete;
    expect(game.hint()).to.equal(true);
    await until(() => player.marked.length === 1);
    expect([game.addCards(), game.pause(), game.start()]).to.eql([true, true, false]);
  });
});

describe('cover="off"', () => {
  it('shows the cards, starts the clock at the first press, and sets no best', async () => {
    const storage = mapAdapter();
    const player = await mount({ mode: 'sprint', goal: '1-set', cover: 'off' }, { storage });
    expect([player.state.status, player.state.cards.length, player.events.start]).to.eql(['ready', 12, []]);
    const [set] = player.claims;
    await player.press(set[0]);
    expect([player.state.status, player.events.start.length]).to.eql(['playing', 1]);
    await player.press(set.slice(1));
    await until(() => player.events.end.length > 0);
    expect(player.events.end[0]).to.include({ goal: '1-set', sets: 1 });
    expect(await until(() => resultsIn(storage, 'sprint_1set')[0])).to.include({ ranked: false });
  });

  it('lets any one set end a puzzle with goal="1-set"', async () => {
    const player = await mount({ mode: 'puzzle', goal: '1-set', cover: 'off' });
    await player.takeSet();
    expect(player.state.status).to.equal('ended');
    expect((await remount(player)).problems).to.be.empty;
  });
});

describe('fixed and variants', () => {
  it('hide an option and outweigh an earlier choice', async () => {
    const player = await mount({ mode: 'sprint', id: 'a' });
    await player.choose('Goal', '3 minutes');
    const fixed = await remount(player, { mode: 'sprint', id: 'a', fixed: 'Goal, variant' });
    expect(fixed.state.preferences.goal).to.equal('1-minute');
    expect(fixed.shown).not.to.match(/3 minutes|Classic/);
  });

  it('cannot take the palette from the player', async () => {
    const warnings = spy(console, 'warn');
    const player = await mount({ fixed: 'palette' });
    await player.prefer(['Palette', 'Colorblind']);
    expect([player.state.preferences.palette, warnings.length]).to.eql(['colorblind', 1]);
  });

  it('play the first variant on offer', async () => {
    expect((await mount({ variants: 'junior ultra' })).state.variant).to.equal('junior');
  });
});

describe('shapes', () => {
  it('are scaled to one size, and named in labels and card text', async () => {
    const cards = '1 red solid box, 2 green solid ice creams, 3 blue solid rings, 2 red empty boxes';
    const player = await mount({ cards, cover: 'off' }, { shapes: SHAPES });
    expect(player.labels.join(', ')).to.equal(cards);
    const sizes = player.all('[part=table] .own').map((path) => path.getBBox());
    for (const { width, height } of sizes) expect(Math.max(width, height)).to.be.closeTo(39, 1);
    await player.press('1 red solid box', '2 green solid ice creams', '2 red empty boxes');
    await until(() => player.message.includes('two boxes, one ice cream'));
  });

  for (const [fault, change, said] of [
    ['markup', { path: 'M0 0h1v1"/><script>' }, '"ring": its path cannot be read'],
    ['a long path', { path: `M0 0${'h1v1'.repeat(1000)}` }, '"ring": a path has at most 4000'],
    ['a path of no length', { path: 'M1 1' }, '"ring": its path draws nothing'],
    ['no name', { name: '' }, 'number 3: it needs a name'],
    ['a twin', { name: 'Box' }, '"Box": another has the same name'],
  ]) {
    it(`with ${fault} are refused by name, and the game plays on`, async () => {
      spy(console, 'warn');
      const player = await mount({ shapes: JSON.stringify(SHAPES.with(2, { ...SHAPES[2], ...change })) });
      expect(player.problems.join()).to.include(said);
      expect(await player.takeSet()).to.have.length(3);
    });
  }

  it('reach <set-card>, which also reads the text inside it', async () => {
    const card = Object.assign(document.createElement('set-card'), {
      shapes: SHAPES,
      textContent: '2 red\n solid boxes',
    });
    document.body.append(card);
    afterTest(() => card.remove());
    const picture = await until(() => card.shadowRoot.querySelector('svg'));
    expect(picture.getAttribute('aria-label')).to.equal('2 red solid boxes');
  });
});

describe('a game on someone’s page', () => {
  it('keeps the reader’s palette in a puzzle whose words imply another, and takes a wrapped line', async () => {
    const player = await mount();
    await player.prefer(['Palette', 'Colorblind']);
    const puzzle = await remount(player, { cards: CARDS.replace('green ', 'green\n  '), cover: 'off' });
    expect([puzzle.state.preferences.palette, puzzle.cards.length]).to.eql(['colorblind', 4]);
  });

  it('goes on counting after a translator has swapped its text', async () => {
    const player = await mount();
    await player.takeSet();
    await until(() => player.control('Why was the last set one?'));
    const text = [...player.all('[part=bar] .stats span')[0].childNodes].find((node) => node instanceof Text);
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: 'translated' }));
    await player.takeSet();
    expect(player.text('[part=bar]')).to.include('59 in deck');
  });

  it('dims only itself behind a dialog', async () => {
    const player = await mount();
    await player.press('Preferences');
    const dialog = await until(() => player.all('dialog[open]:not(.popover)')[0]);
    expect(getComputedStyle(dialog, '::backdrop').backgroundColor).to.equal('rgba(0, 0, 0, 0)');
    const veil = player.all('dialog')[0].previousElementSibling;
    expect(getComputedStyle(veil).backgroundColor).not.to.equal('rgba(0, 0, 0, 0)');
    expect(veil.offsetWidth).to.equal(player.all('[part=game]')[0].clientWidth);
  });
});
