import { html, nothing } from 'lit';
import { decodeChallenge } from '../../engine/challenge.js';
import type { CodeFault } from '../../engine/code.js';
import { challengeText } from '../locales/en/challenge.js';
import { standardText } from '../locales/en/standard.js';
import type { Display } from '../services/display.js';
import { section } from '../widgets/controls.js';
import { submitOnEnter, valueOf } from '../widgets/fields.js';
import { pointsText } from '../widgets/format.js';
import { shareBox } from '../widgets/share.js';
import { openDialog, type DialogNeeds } from './dialog.js';
import { takeUpChallenge, type ChallengeNeeds } from './take-up-challenge.js';

type Needs = DialogNeeds & { readonly display: Display };

/** The page's own address with the code, where a friend can open it. The query stays behind: it may be private. */
function linkTo(code: string): string | undefined {
  return /^https?:$/.test(location.protocol) ? `${location.origin}${location.pathname}#${code}` : undefined;
}

export function openShare(needs: Needs, code: string, score: number): void {
  const { words, display } = needs;
  const [linkBox, codeBox] = [shareBox(words, display), shareBox(words, display)];
  const link = linkTo(code);
  openDialog(needs, {
    title: () => words.of('standard', standardText).challengeFriend,
    body: () => {
      const t = words.of('challenge', challengeText);
      return [
        html`<p>${t.explanation(pointsText(score))}</p>`,
        link ? section(t.link, linkBox(t.link, link, t.copyLink)) : nothing,
        section(t.code, html`<p class="note">${t.codeHow}</p>`, codeBox(t.code, code, t.copyCode)),
      ];
    },
  });
}

export function openEntry(needs: Needs & ChallengeNeeds): void {
  const { words, display } = needs;
  let text = '';
  let fault: CodeFault | undefined;
  const submit = (): void => {
    const challenge = decodeChallenge(text);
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
        <div class="buttons"><button class="primary" @click=${submit}>${t.accept}</button></div>
      </div>`;
    },
  });
}
