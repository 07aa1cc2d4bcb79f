import { html, type TemplateResult } from 'lit';
import type { Challenge } from '../../../engine/challenge.js';
import type { ChallengeDialogNeeds } from '../../dialogs/challenge.js';
import { standardText } from '../../locales/en/standard.js';
import type { Loader } from '../../services/loader.js';
import { button } from '../../widgets/buttons.js';

type Needs = ChallengeDialogNeeds & { readonly loader: Loader };

const dialogs = (): Promise<typeof import('../../dialogs/challenge.js')> => import('../../dialogs/challenge.js');

/** Shows the link and the code of a challenge. `explanation` says what the friend gets. */
export function sendChallenge(needs: Needs, challenge: Challenge, explanation: () => string): Promise<void> {
  return needs.loader.load(dialogs, ({ openShare }) => openShare(needs, challenge, explanation));
}

export function enterChallengeButton(needs: Needs): TemplateResult {
  const enter = (): unknown => needs.loader.load(dialogs, ({ openEntry }) => openEntry(needs));
  return html`<div class="buttons">${button(needs.words.of('standard', standardText).enterChallenge, enter)}</div>`;
}
