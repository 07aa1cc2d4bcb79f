import { decodeChallenge, type Challenge } from '../../engine/challenge.js';
import type { CodeFault } from '../../engine/code.js';
import { standardText } from '../locales/en/standard.js';
import type { Services } from '../services/context.js';
import type { Settings } from '../services/settings.js';
import { VARIANT_NAMES } from '../../engine/catalogue.js';

/** With `not-offered`, the page leaves out the challenge's mode or variant. */
export type ChallengeFault = CodeFault | 'not-offered';

export function readChallenge({ offered, limits }: Settings, text: string): Challenge | ChallengeFault {
  const challenge = decodeChallenge(text);
  if (typeof challenge === 'string') return challenge;
  const { variant = 'classic' } = challenge;
  if (limits && !limits.variantsAmong(VARIANT_NAMES).includes(variant)) return 'not-offered';
  return offered.includes('goal' in challenge ? 'sprint' : 'standard') ? challenge : 'not-offered';
}

/** Leads the player to a challenge's mode and variant, and hands it over. `taken` is called once the mode has it. */
export function takeUpChallenge({ settings, requests }: Services, challenge: Challenge, taken?: () => void): void {
  const { variant = 'classic' } = challenge;
  if ('goal' in challenge) {
    settings.leadTo({ mode: 'sprint', variant });
    requests.send('run', () => (taken?.(), challenge));
  } else {
    settings.leadTo({ mode: 'standard', variant });
    requests.send('challenge', () => (taken?.(), challenge));
  }
}

/** The same for the code in a link. One that cannot be read gets a banner. */
export function followCode(services: Services, code: string, done: () => void): void {
  const challenge = readChallenge(services.settings, code);
  if (typeof challenge !== 'string') return takeUpChallenge(services, challenge, done);
  // In lower case, it may as well be an anchor of the page's own.
  if (!code.includes('SET')) return;
  services.problems.report('challenge', () => services.words.of('standard', standardText).challengeFaults[challenge]);
  // The code's version says which mode it was for, and that mode's Menu takes one that is sent again.
  const mode = code.includes('SET3-') ? 'sprint' : 'standard';
  if (challenge === 'damaged' && services.settings.offered.includes(mode)) services.settings.leadTo({ mode });
  done();
}
