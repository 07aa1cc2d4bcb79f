import { sendKeys } from '@web/test-runner-commands';
import { MODES } from '../../components/index.js';
import { Loader } from '../../components/services/loader.js';
import { fixChance, offsetToToday, sequenceOf, shiftDate } from '../support/fixed.js';
import { brokenIn, claimsAmong } from '../support/labels.js';

/** Whether this is `npm run test:all`, and the seed of all chance. The runner's page sets both. */
export const { IS_FULL_RUN, SEED } = window.testRun;

shiftDate(offsetToToday());
beforeEach(() => fixChance(sequenceOf(SEED)));

const TYPES = ['start', 'claim', 'end', 'change', 'error'];
const cleanups = [];

// A timed game does not wait for the code of its records, and a test can play a whole game before that arrives.
const loads = [];
const { load } = Loader.prototype;
Loader.prototype.load = function (...args) {
  loads.push(load.apply(this, args));
  return loads.at(-1);
};
const loaded = () => Promise.allSettled(loads.splice(0));

afterEach(async () => {
  cleanups
    .splice(0)
    .reverse()
    .forEach((cleanup) => cleanup());
  // A game that has been removed still writes what it owes to the records.
  await loaded();
  await new Promise((resolve) => setTimeout(resolve));
  localStorage.clear();
});

export const afterTest = (cleanup) => cleanups.push(cleanup);

export const frame = () => new Promise(requestAnimationFrame);

/** Waits for a condition, looking once a frame. Mocha's timeout ends a wait in vain. */
export async function until(condition) {
  let over = false;
  afterTest(() => (over = true));
  while (!over && !condition()) await frame();
  return condition();
}

/** Replaces `object[name]` for one test, and returns the arguments of the calls. */
export function spy(object, name, replacement = () => {}) {
  const original = object[name];
  const calls = [];
  object[name] = function (...args) {
    calls.push(args);
    return replacement.apply(this, args);
  };
  afterTest(() => (object[name] = original));
  return calls;
}

const HOME = location.href;
afterEach(() => history.replaceState(null, '', HOME));

/** Changes the page's address, as a router does. */
export const visit = (address) => history.replaceState(null, '', address);

const titleOf = (name) => name[0].toUpperCase() + name.slice(1);
const nameOf = (element) => element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent.trim();

/** Holds back the timeouts of one length, and returns their work, for the test to run. */
export function holdTimeouts(length) {
  const [held, { setTimeout }] = [[], window];
  spy(window, 'setTimeout', (work, ms) => (ms === length ? -held.push(work) : setTimeout(work, ms)));
  return held;
}

const IN_MENU = ['New game', 'Variant', 'Progress', 'Enter a challenge', 'How to play', 'Keys', 'Preferences'];

/** Uses a game as a player would: by what its controls are called. */
export class Player {
  events = Object.fromEntries(TYPES.map((type) => [type, []]));

  constructor(game) {
    this.game = game;
    for (const type of TYPES) game.addEventListener(`set-game-${type}`, ({ detail }) => this.events[type].push(detail));
  }

  all = (selector) => [...this.game.shadowRoot.querySelectorAll(selector)];
  text = (selector) =>
    this.all(selector)
      .map((element) => element.textContent.replace(/\s+/g, ' ').trim())
      .join(' | ');
  control = (name, within = '') =>
    this.all(`${within} :is(button, input, select)`).find((each) => nameOf(each) === name && !each.closest('[inert]'));

  get state() {
    return this.game.state;
  }
  get cards() {
    return this.all('[part=table] [part=card]');
  }
  get labels() {
    return this.cards.map(nameOf);
  }
  /** The right claims of the variant on show. */
  get claims() {
    return claimsAmong(this.state.variant, this.labels, this.all('[part~=previous]').map(nameOf));
  }
  get selected() {
    return this.all('[part=table] [aria-pressed=true]').map(nameOf);
  }
  get marked() {
    return this.all('[part=table] [aria-description]').map(nameOf);
  }
  get message() {
    return this.text('[part=message] [role=status]');
  }
  get shown() {
    return this.text('[part=game]');
  }
  get problems() {
    return this.all('[part=problem] [role=alert]').map((each) => each.textContent);
  }
  get focused() {
    return this.game.shadowRoot.activeElement;
  }

  async press(...names) {
    for (const name of names.flat()) {
      if (IN_MENU.includes(name) && !this.control(name)) await this.press('Menu');
      // A result takes no press in its first moment.
      (await until(() => !this.control(name)?.closest('[part=result][aria-disabled]') && this.control(name))).click();
      await this.game.updateComplete;
    }
  }

  /** The text of the file that Export gives. */
  async exportFile() {
    let address;
    spy(HTMLAnchorElement.prototype, 'click', function () {
      address = this.href;
    });
    await this.press('Preferences', 'Export and import', 'Export');
    await until(() => address);
    await this.press('Close');
    return (await fetch(address)).json();
  }

  /** Picks a value from a chip, or from a row of choices. */
  async choose(group, name) {
    const chip = this.all('dialog').length === 0 && this.control(group);
    if (chip) {
      chip.selectedIndex = [...chip.options].findIndex(({ text }) => text === name);
      if (chip.selectedIndex < 0) throw new Error(`${group} has no choice ${name}.`);
      chip.dispatchEvent(new Event('change'));
      return this.game.updateComplete;
    }
    const scope = this.all('[role=radiogroup]').find((each) => each.firstElementChild.textContent === group);
    [...scope.querySelectorAll('input')].find((each) => nameOf(each) === name).click();
    await this.game.updateComplete;
  }

  async keys(...keys) {
    for (const chord of keys) {
      const [press, ...held] = chord.split(/\+(?=.)/).reverse();
      for (const down of held) await sendKeys({ down });
      await sendKeys({ press });
      for (const up of held) await sendKeys({ up });
    }
    await this.game.updateComplete;
  }

  async takeSet() {
    const [set] = this.claims;
    if (!set)
      throw new Error('No set lies on the table. Standard deals none in one game of thirty, so give it a seed.');
    await this.press(set);
    return set;
  }

  async openHome() {
    await this.press('Home');
    await until(() => this.all('[part=home]')[0]);
  }

  #doorTo = (mode) => this.control(titleOf(mode), '[part=home]') ?? (mode === 'puzzle' && this.control('More puzzles'));

  async chooseMode(mode) {
    await this.openHome();
    this.#doorTo(mode).click();
    await this.game.updateComplete;
    await loaded();
    await this.game.updateComplete;
  }

  async chooseVariant(variant) {
    await this.press('Variant', titleOf(variant));
  }

  /** The modes that Home leads to. */
  async offered() {
    if (!this.control('Home')) return [];
    await this.openHome();
    const modes = MODES.filter(this.#doorTo);
    await this.press('Close');
    return modes.sort();
  }

  /** Opens Preferences, presses each control in `[group, name]` or `name`, and closes it. */
  async prefer(...choices) {
    await this.press('Preferences');
    await until(() => this.control('Export and import'));
    for (const choice of choices) {
      const [name, group] = [choice].flat().reverse();
      await (group ? this.choose(group, name) : this.press(name));
    }
    await this.press('Close');
  }

  async showKeyLabels() {
    await this.press('Keys', 'Key labels', 'Close');
  }

  /** Presses Start or Resume, if the cards are covered. */
  async uncover() {
    if (this.state.status !== 'playing') await this.press(this.state.status === 'ready' ? 'Start' : 'Resume');
  }

  async playStandard() {
    await this.uncover();
    while (this.state.status === 'playing') {
      await this.press(this.claims[0] ?? (this.state.deckCount > 0 ? 'Add cards' : 'Finish'));
    }
  }

  async playVerify({ wrong = false } = {}) {
    await this.uncover();
    while (this.state.status === 'playing') {
      await this.press((brokenIn(this.labels).length === 0) !== wrong ? '←Set' : 'Not a set→');
    }
  }

  async playDaily() {
    await this.uncover();
    for (const set of this.claims) if (this.state.status === 'playing') await this.press(set);
  }

  /** Opens a link to this page with a challenge code. */
  async follow(code) {
    location.hash = code;
    await until(() => !location.hash);
    await this.game.updateComplete;
  }

  /** Imports an export that holds the given preferences and records. */
  async importFile(content) {
    await this.press('Preferences', 'Export and import');
    const field = await until(() => this.all('dialog textarea')[0]);
    field.value = JSON.stringify({ format: 'set-game', version: 1, preferences: {}, records: [], ...content });
    await this.press('Import text');
    const said = await until(() => this.text('dialog [role=status]'));
    await this.press('Close');
    return said;
  }

  async set(properties) {
    await Object.assign(this.game, properties).updateComplete;
  }
}

/** Puts a game into the page, and waits until it can be played. */
export async function mount(attributes = {}, properties = {}, parent = document.body) {
  const game = Object.assign(document.createElement('set-game'), properties);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  const player = new Player(game);
  parent.append(game);
  afterTest(() => game.remove());
  await game.updateComplete;
  await loaded();
  await frame();
  await frame();
  // A small box is known only once it is laid out, and then loads its compact bar.
  await game.updateComplete;
  return player;
}

/** Takes a game out and puts a new element in its place, as a reload does. */
export function remount(
  { game },
  attributes = Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
) {
  game.remove();
  return mount(attributes, { storage: game.storage });
}
