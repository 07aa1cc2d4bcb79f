import { decodeChallenge, type Challenge } from '../../engine/challenge.js';
import { standardText } from '../locales/en/standard.js';
import type { Problems } from '../services/problems.js';
import type { Requests } from '../services/requests.js';
import type { Settings } from '../services/settings.js';
import type { Words } from '../services/words.js';

export interface ChallengeNeeds {
  readonly settings: Settings;
  readonly requests: Requests;
}

/** Leads the player to a challenge's mode and variant, and hands it over. `taken` is called once the mode has it. */
export function takeUpChallenge(
  { settings, requests }: ChallengeNeeds,
  challenge: Challenge,
  taken?: () => void,
): void {
  settings.leadTo({ mode: 'standard', variant: challenge.variant ?? 'classic' });
  requests.send('challenge', () => (taken?.(), challenge));
}

/** The same for the code in a link. One that cannot be read gets a banner. */
export function followCode(
  needs: ChallengeNeeds & { readonly problems: Problems; readonly words: Words },
  code: string,
  done: () => void,
): void {
  const challenge = decodeChallenge(code);
  if (typeof challenge !== 'string') return takeUpChallenge(needs, challenge, done);
  needs.problems.report('challenge', () => needs.words.of('standard', standardText).challengeFaults[challenge]);
  done();
}
