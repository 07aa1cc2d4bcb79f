import type { Page } from '../services/page.js';
import type { Requests } from '../services/requests.js';
import type { Settings } from '../services/settings.js';

/** Of several games on a page, the first takes up a challenge in its address. */
let followedHash = '';

/** Leads the player to where a link points: a challenge in the page's address, or the table of an invitation. */
export class Links {
  readonly #page: Page;
  readonly #settings: Settings;
  readonly #requests: Requests;
  #table = '';

  constructor(page: Page, settings: Settings, requests: Requests) {
    this.#page = page;
    this.#settings = settings;
    this.#requests = requests;
  }

  follow(): void {
    const { table } = this.#page;
    if (table && table !== this.#table) this.#settings.leadTo('network');
    this.#table = table;

    const { hash } = location;
    if (hash === followedHash || !this.#settings.offered.includes('standard')) return;
    followedHash = hash;
    // In lower case, only the length tells a code from a page's own anchor.
    if (!/^#(SET\d+-|set\d+-[a-z\d]{16})/.test(hash)) return;
    this.#requests.send('challenge', () => {
      // Once Standard has the challenge, a reload must not act on it again. Until then it must.
      history.replaceState(history.state, '', location.href.split('#')[0]);
      followedHash = '';
      return hash;
    });
    this.#settings.leadTo('standard');
  }
}
