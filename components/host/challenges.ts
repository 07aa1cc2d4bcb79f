import { html, type TemplateResult } from 'lit';
import type { Challenge } from '../../engine/challenge.js';
import { standardText } from '../locales/en/standard.js';
import type { Context } from '../services/context.js';
import type { Phrase } from '../services/messages.js';
import type { Words } from '../services/words.js';
import type { Action } from '../widgets/buttons.js';

const dialogs = (): Promise<typeof import('../dialogs/challenge.js')> => import('../dialogs/challenge.js');

/** Challenge a friend, for a result. `explanation` says what the friend gets. */
export const challengeAction = (context: Context, challenge: Challenge, explanation: Phrase): Action => ({
  label: context.words.of('standard', standardText).challengeFriend,
  press: () => context.loader.load(dialogs, ({ openShare }) => openShare(context, challenge, explanation)),
});

export const verdictOf = (lead: number): 'won' | 'lost' | 'tied' => (lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied');

/** For a challenge on cards that the player has already played: who won, and the player's own figure. */
export const replyIntro = (words: Words, verdict: string, own: string): TemplateResult =>
  html`<p><b>${verdict}</b></p>
    <p>${words.of('standard', standardText).yours(own)}</p>`;

export const enterChallengeAction = (context: Context): Action => ({
  label: context.words.of('standard', standardText).enterChallenge,
  press: () => context.loader.load(dialogs, ({ openEntry }) => openEntry(context)),
});
