import { html, nothing } from 'lit';
import { encodeChallenge, type Challenge } from '../../engine/challenge.js';
import { challengeText } from '../locales/en/challenge.js';
import { standardText } from '../locales/en/standard.js';
import type { Context } from '../services/context.js';
import { section } from '../widgets/section.js';
import { submitOnEnter, valueOf } from '../widgets/fields.js';
import { addressWith, Sharing } from '../widgets/share.js';
import { openDialog } from './dialog.js';
import { readChallenge, takeUpChallenge, type ChallengeFault } from './take-up-challenge.js';

export function openShare(context: Context, challenge: Challenge, explanation: () => string): void {
  const { words } = context;
  const linkSharing = new Sharing(context);
  const codeSharing = new Sharing(context);
  const code = encodeChallenge(challenge);
  const link = addressWith(context, code);
  openDialog(context, {
    title: () => words.of('standard', standardText).challengeFriend,
    body: () => {
      const t = words.of('challenge', challengeText);
      return [
        html`<p>${explanation()}</p>`,
        link ? section(t.link, linkSharing.box(t.link, link, { copyLabel: t.copyLink })) : nothing,
        section(
          t.code,
          html`<p class="note">${t.codeHow}</p>`,
          codeSharing.box(t.code, code, { copyLabel: t.copyCode, isNext: !link }),
        ),
      ];
    },
  });
}

export function openEntry(context: Context): void {
  const { words, display } = context;
  let text = '';
  let fault: ChallengeFault | undefined;
  const submit = (): void => {
    const challenge = readChallenge(context.settings, text);
    if (typeof challenge === 'string') fault = challenge;
    else {
      close();
      takeUpChallenge(context, challenge);
    }
    display.redraw();
  };
  const close = openDialog(context, {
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
        <div class="buttons"><button class="primary" part="button primary" @click=${submit}>${t.accept}</button></div>
      </div>`;
    },
  });
}
