import { DAILY_ANCHOR, PLACE_SIGN } from '../common/anchors.js';
import { placeOf } from '../common/place.js';
import { followCode } from '../dialogs/take-up-challenge.js';
import type { Services } from '../services/context.js';

const CHALLENGED = ['standard', 'sprint'];

/** Of several games on a page, only one takes up a challenge in its address. */
let followedHash = '';

/** A link that names no game, or one that the page no longer has, is for the first that can take it. */
function isFor(game: Element, wanted: number): boolean {
  const place = placeOf(game);
  const mayYetCome = document.readyState === 'loading';
  return wanted === place.number || !(wanted >= 1 && (wanted <= place.among || mayYetCome));
}

/** Leads the player to the Daily or the challenge that the page's address names. */
export function followAnchor(services: Services): void {
  const { settings, display, dialogs } = services;
  const { offered } = settings;
  const { hash } = location;
  const [anchor, wanted] = hash.split(PLACE_SIGN);
  if (hash === followedHash || !isFor(display.element, parseInt(wanted ?? ''))) return;
  /** Once a mode has the challenge, a reload must not act on it again. Until then it must. */
  const arrive = (): void => {
    display.element.scrollIntoView({ block: 'center' });
    dialogs.setHome();
    history.replaceState(history.state, '', location.href.split('#')[0]);
    followedHash = '';
  };
  if (anchor === `#${DAILY_ANCHOR}` && offered.includes('daily')) {
    settings.leadTo({ mode: 'daily' });
    arrive();
  } else if (/^#(SET\d+-|set\d+-[a-z\d]{10})/.test(hash) && offered.some((mode) => CHALLENGED.includes(mode))) {
    followedHash = hash;
    followCode(services, hash, arrive);
  }
}
