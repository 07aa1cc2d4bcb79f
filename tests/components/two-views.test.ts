// Two views of one store, driven at random. A small model knows what each mode's game is, and what Undo must bring back.
import { expect } from 'chai';
import { encodeChallenge } from '../../engine/challenge.js';
import { seededRandom } from '../../engine/random.js';
import { nameFor } from '../../engine/catalogue.js';
import { brokenIn } from '../support/labels.js';
import { mapAdapter, record, standardResult } from '../support/storage.js';
import { IS_FULL_RUN, mount, until } from './support.js';

const MODES = ['relaxed', 'standard', 'verify', 'daily', 'sprint', 'puzzle', 'versus', 'learn'];
const VARIANTS = ['classic', 'junior', 'chain', 'ultra'];
const PAGE = { 'storage-key': 'k', sound: 'off', goal: '5-sets', level: '1' };
const RUNS = IS_FULL_RUN ? 20 : 4;
const STEPS = 45;

/** An adapter that answers in a later task, as the extension's does. `idle` waits until nothing is on its way. */
function slowAdapter() {
  const storage = mapAdapter({ 'preferences:k': record({ roundLength: { value: 20, over: 100 } }) });
  let calls = 0;
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });
  const slowly = (method) => async (key, value) => {
    calls++;
    await nextTask();
    calls++;
    return storage[method](key, value);
  };
  const idle = async () => {
    for (let seen; seen !== calls;) {
      seen = calls;
      await nextTask();
      await nextTask();
    }
  };
  return { ...storage, ...Object.fromEntries(['get', 'set', 'remove', 'keys'].map((m) => [m, slowly(m)])), idle };
}

const placeOf = ({ state }) => `${state.mode} ${state.variant}`;
const keyOf = ({ state }) => `game:k:${nameFor(state.mode, state.variant)}`;

class World {
  storage = slowAdapter();
  views = [];
  /** For each mode and variant, the game that was last moved in, until the player moves in another. */
  played = new Map();
  finished = [];
  imported = 0;

  constructor(random, variant) {
    this.variant = variant;
    this.pick = (items) => items[random(items.length)];
  }

  async open(at, seed) {
    this.views[at]?.game.remove();
    await this.storage.idle();
    const view = (this.views[at] = await mount({ ...PAGE, seed, variant: this.variant }, { storage: this.storage }));
    view.game.addEventListener('set-game-end', ({ detail }) => this.finished.push(detail.mode));
    await this.settle();
    return view;
  }

  async settle() {
    for (let round = 0; round < 2; round++) {
      await this.storage.idle();
      for (const { game } of this.views) await game.updateComplete;
    }
  }

  /** What tells a game from any other, and how far it is. Covered cards are looked up in storage. */
  gameOf(view) {
    const { mode, cards, deckCount, status } = view.state;
    if (mode === 'relaxed' || mode === 'learn') return JSON.stringify([cards, deckCount]);
    const key = keyOf(view);
    const { game } = JSON.parse(this.storage.map.get(`${key}@${view.game.seed}`) ?? this.storage.map.get(key)).data;
    expect([status === 'ready', status === 'ended']).to.eql([game.phase === 'ready', game.phase === 'ended']);
    return JSON.stringify([game.id, game.state, deckCount]);
  }

  /** The stored games of other variants than this view's. Preferences shows Relaxed's grid in any mode. */
  savedBesides({ state }) {
    const isOther = (key) =>
      key.startsWith('game:') &&
      ![state.variant, state.preferences.variant].includes(/_([a-z]+)/.exec(key)?.[1] ?? 'classic');
    return [...this.storage.map].filter(([key]) => isOther(key));
  }

  expectUntouched(saved) {
    const stateIn = (text) => (({ game }) => game.state ?? game)(JSON.parse(text).data);
    for (const [key, text] of saved) expect(stateIn(this.storage.map.get(key)), key).to.eql(stateIn(text));
  }

  async moved(view) {
    await this.settle();
    view.game.pause();
    await this.settle();
    this.played.delete(placeOf(view));
    // A result is safe in the records, and the next day or another seed may take its place.
    // Learn begins again under another seed.
    if (view.state.status !== 'ended' && view.state.mode !== 'learn') this.played.set(placeOf(view), this.gameOf(view));
  }

  /** The game last played in this view's mode is on show in one of the views, or one Undo away. */
  async expectNothingLost(view) {
    const wanted = this.played.get(placeOf(view));
    if (!wanted || this.gameOf(view) === wanted) return;
    const ownKeys = [...this.storage.map.keys()].filter((key) => key.startsWith(`${keyOf(view)}@`));
    // Views that have differed in their seeds keep a game each, so the game is where its seed is.
    if (ownKeys.length > 0) return this.expectUnderSomeSeed(view, wanted);
    expect(view.control('Undo'), 'Undo').to.exist;
    if (this.pick([true, false])) return;
    await view.press('Undo');
    await this.settle();
    expect(this.gameOf(view), 'the game after Undo').to.equal(wanted);
  }

  async expectUnderSomeSeed(view, wanted) {
    const copy = () => mapAdapter(Object.fromEntries(this.storage.map));
    for (const seed of SEEDS) {
      const world = Object.assign(new World(), { storage: copy() });
      const { mode: modes, variant } = view.state;
      const probe = await mount({ ...PAGE, seed, modes, variant }, { storage: world.storage });
      if (probe.state.variant !== variant) await probe.chooseVariant(variant);
      const found = [world.gameOf(probe)];
      if (probe.control('Undo')) await probe.press('Undo').then(() => found.push(world.gameOf(probe)));
      probe.game.remove();
      if (found.includes(wanted)) return;
    }
    expect.fail('The game is under no seed.');
  }
}

const SEEDS = ['', 'one', 'two'];

async function moveIn(view) {
  await view.uncover();
  const { mode } = view.state;
  const [set] = mode === 'learn' ? [view.control('Next') ? 'Next' : (view.labels[0] ?? 'Not a set')] : view.claims;
  if (mode === 'verify') await view.press(brokenIn(view.labels).length === 0 ? '←Set' : 'Not a set→');
  else await view.press(set ?? (view.state.deckCount > 0 ? 'Add cards' : 'Finish'));
}

const ACTIONS = {
  async move(world, view) {
    if (view.state.status === 'ended') return;
    await moveIn(view);
    await world.moved(view);
  },
  async finish(world, view) {
    const { mode, status } = view.state;
    if (mode === 'relaxed' || mode === 'learn' || status === 'ended') return;
    const play = { verify: view.playVerify, daily: view.playDaily, puzzle: view.playDaily }[mode] ?? view.playStandard;
    await play.call(view);
    await world.moved(view);
  },
  newGame: (world, view) => view.game.newGame(),
  undo: (world, view) => view.control('Undo')?.click(),
  async reload(world, view) {
    const { mode, variant } = view.state;
    const before = world.gameOf(view);
    const back = await world.open(world.views.indexOf(view), view.game.seed);
    await back.chooseMode(mode);
    if (back.state.variant !== variant) await back.chooseVariant(variant);
    await world.settle();
    expect(world.gameOf(back), 'the game after a reload').to.equal(before);
  },
  mode: (world, view) => view.chooseMode(world.pick(MODES)),
  async variant(world, view) {
    await view.chooseMode(world.pick(['relaxed', 'standard', 'sprint', 'versus']));
    await world.settle();
    await view.chooseVariant(world.pick(VARIANTS));
  },
  async goal(world, view) {
    const names = [...(view.control('Goal')?.options ?? [])].map(({ text }) => text);
    if (names.length > 0) await view.choose('Goal', world.pick(names.filter((name) => /^(5|10) /.test(name))));
  },
  grid: (world, view) => view.prefer(['Rows', world.pick(['3', '4', '5'])]),
  seed: (world, view) => view.set({ seed: world.pick(SEEDS) }),
  async link(world) {
    const toBeat = world.pick([
      { lastCard: 'face-up', score: 7 },
      { goal: '5-sets', splits: [1000, 2000, 3000, 4000, 5000] },
    ]);
    await world.views[0].follow(
      encodeChallenge({ seed: world.pick(['a', 'b']), variant: world.pick(VARIANTS), ...toBeat }),
    );
  },
  async import(world, view) {
    const data = standardResult(world.imported++);
    const entry = { mode: 'standard', source: 'phone', order: data.at, id: data.id, summed: false, data };
    await view.importFile({ preferences: { columns: world.pick([3, 4]) }, records: [entry] });
  },
};

/** These concern the acting view's own variant alone. */
const LOCAL = ['move', 'finish', 'newGame', 'undo', 'grid', 'goal'];
const WEIGHTS = {
  move: 5,
  finish: 1,
  newGame: 2,
  undo: 1,
  reload: 3,
  mode: 3,
  variant: 3,
  goal: 1,
  grid: 2,
  seed: 1,
  link: 1,
  import: 1,
};
const URN = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

describe('two views of one store', () => {
  for (let run = 0; run < RUNS; run++) {
    it(`lose no game, keep their cards through a reload, and record each result once (run ${run})`, async () => {
      const world = new World(seededRandom(`two views ${run}`), VARIANTS[run % VARIANTS.length]);
      for (const at of [0, 1]) await world.open(at, '');
      const trail = [];
      try {
        for (let step = 0; step < STEPS; step++) {
          const [at, action] = [world.pick([0, 1]), world.pick(URN)];
          // Half of the runs keep to one seed, where Undo alone has to do the work.
          if (action === 'seed' && run % 2 === 0) continue;
          trail.push(`${at}:${world.views[at].state.mode}:${action}`);
          const actor = world.views[at];
          const others = world.savedBesides(actor);
          await ACTIONS[action](world, actor);
          await world.settle();
          if (LOCAL.includes(action)) world.expectUntouched(others);
          for (const view of world.views) await world.expectNothingLost(view);
        }
        for (const place of world.played.keys()) {
          const [modes, variant] = place.split(' ');
          const storage = mapAdapter(Object.fromEntries(world.storage.map));
          const probe = await mount({ ...PAGE, seed: world.views[0].game.seed, modes }, { storage });
          if (probe.state.variant !== variant) await probe.chooseVariant(variant);
          await Object.assign(new World(() => 1), {
            storage,
            played: world.played,
            settle: () => probe.game.updateComplete,
          }).expectNothingLost(probe);
          probe.game.remove();
        }
      } catch (error) {
        error.message += ` after ${trail.join(' ')}`;
        throw error;
      }
      const recorded = () =>
        [...world.storage.map.keys()].flatMap((key) => /^result:(?!days:)([a-z]+)\w*:/.exec(key)?.[1] ?? []);
      const expected = [
        ...world.finished.filter((mode) => !['relaxed', 'versus', 'learn'].includes(mode)),
        ...Array(world.imported).fill('standard'),
      ];
      await until(() => recorded().length >= expected.length);
      expect(recorded().sort()).to.eql(expected.sort());
    });
  }
});
