import { html, nothing } from 'lit';
import { encodeChallenge, type Challenge } from '../../engine/challenge.js';
import { challengeText } from '../locales/en/challenge.js';
import { standardText } from '../locales/en/standard.js';
import type { Display } from '../services/display.js';
import type { Page } from '../services/page.js';
import { section } from '../widgets/controls.js';
import { submitOnEnter, valueOf } from '../widgets/fields.js';
import { linkTo, shareBox } from '../widgets/share.js';
import { openDialog, type DialogNeeds } from './dialog.js';
import { readChallenge, takeUpChallenge, type ChallengeFault, type ChallengeNeeds } from './take-up-challenge.js';

export type ChallengeDialogNeeds = DialogNeeds & ChallengeNeeds & { readonly display: Display; readonly page: Page };

export function openShare(needs: ChallengeDialogNeeds, challenge: Challenge, explanation: () => string): void {
  const { words, display } = needs;
  const [linkBox, codeBox] = [shareBox(words, display), shareBox(words, display)];
  const code = encodeChallenge(challenge);
  const link = linkTo(needs.page, code);
  openDialog(needs, {
    title: () => words.of('standard', standardText).challengeFriend,
    body: () => {
      const t = words.of('challenge', challengeText);
      return [
        html`<p>${explanation()}</p>`,
        link ? section(t.link, linkBox(t.link, link, t.copyLink)) : nothing,
        section(t.code, html`<p class="note">${t.codeHow}</p>`, codeBox(t.code, code, t.copyCode)),
      ];
    },
  });
}

export function openEntry(needs: ChallengeDialogNeeds): void {
  const { words, display } = needs;
  let text = '';
  let fault: ChallengeFault | undefined;
  const submit = (): void => {
    const challenge = readChallenge(needs.settings, text);
    if (typeof challenge === 'string') fault = challenge;
    else {
      close();
      takeUpChallenge(needs, challenge);
    }
    display.redraw();
  };
  const close = openDialog(needs, {
    title: () => words.of('standard', standardText).enterChallenge,
    body: () => {
      const t = words.of('challenge', challengeText);
      return html`<div class="stack">
        <label for="challenge">${t.linkOrCode}</label>
        <input
          id="challenge"
          class="field"
          autofocus
          autocomplete="off"
          spellcheck="false"
          aria-invalid=${!!fault}
          aria-describedby="challenge-fault"
          @input=${(event: Event) => (text = valueOf(event))}
          @keydown=${submitOnEnter(submit)}
        />
        <p id="challenge-fault" class="bad" role="alert">
          ${fault && words.of('standard', standardText).challengeFaults[fault]}
        </p>
        <div class="buttons"><button class="primary" part="primary" @click=${submit}>${t.accept}</button></div>
      </div>`;
    },
  });
}
