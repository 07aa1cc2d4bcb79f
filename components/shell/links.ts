import { DAILY_ANCHOR, PLACE_SIGN } from '../common/anchors.js';
import type { Services } from '../services/context.js';
import type { Page } from '../services/page.js';

const CHALLENGED = ['standard', 'sprint'];

/** Of several games on a page, only one takes up a challenge in its address. */
let followedHash = '';

/** Once a mode has the challenge, a reload must not act on it again. Until then it must. */
function dropHash(): void {
  history.replaceState(history.state, '', location.href.split('#')[0]);
  followedHash = '';
}

/** A link that names no game, or one that the page no longer has, is for the first that can take it. */
function isFor({ place }: Page, wanted: number): boolean {
  const mayYetCome = document.readyState === 'loading';
  return wanted === place.number || !(wanted >= 1 && (wanted <= place.among || mayYetCome));
}

/** Leads the player to where a link points: a challenge or Daily in the page's address, or the table of an invitation. */
export class Links {
  readonly #services: Services;
  #table = '';
  #reading = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** While a challenge is being read, there is no telling which game to deal. */
  get reading(): boolean {
    return this.#reading;
  }

  follow(): void {
    const { page, settings, loader, display } = this.#services;
    if (page.table && page.table !== this.#table) settings.leadTo({ mode: 'network' });
    this.#table = page.table;

    const { hash } = location;
    if (hash === followedHash) return;
    followedHash = '';
    const { offered } = settings;
    const [anchor, wanted] = hash.split(PLACE_SIGN);
    if (!hash || !isFor(page, parseInt(wanted ?? ''))) return;
    if (anchor === `#${DAILY_ANCHOR}` && offered.includes('daily')) {
      display.scrollIntoView();
      settings.leadTo({ mode: 'daily' });
      return dropHash();
    }
    if (!/^#(SET\d+-|set\d+-[a-z\d]{10})/.test(hash) || !offered.some((mode) => CHALLENGED.includes(mode))) return;
    followedHash = hash;
    this.#reading = true;
    const reading = loader.load(
      () => import('../dialogs/take-up-challenge.js').finally(() => (this.#reading = false)),
      ({ followCode }) =>
        followCode(this.#services, hash, () => {
          display.scrollIntoView();
          dropHash();
        }),
    );
    loader.waitFor(reading);
  }
}
