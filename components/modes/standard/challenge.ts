import { html, nothing } from 'lit';
import { decodeChallenge, type Challenge, type ChallengeFault } from '../../../engine/challenge.js';
import { openDialog } from '../../dialogs/dialog.js';
import { challengeText } from '../../locales/en/challenge.js';
import { standardText } from '../../locales/en/standard.js';
import { pointsText } from '../../screens/format.js';
import { shareBox } from '../../screens/share.js';
import type { Shell } from '../../shell/shell.js';

/** The page's own address with the code, where a friend can open it. The query stays behind: it may be private. */
function linkTo(code: string): string | undefined {
  return /^https?:$/.test(location.protocol) ? `${location.origin}${location.pathname}#${code}` : undefined;
}

export function openShare(shell: Shell, code: string, score: number): void {
  const [linkBox, codeBox] = [shareBox(shell), shareBox(shell)];
  const link = linkTo(code);
  openDialog(shell, {
    title: () => shell.text('standard', standardText).challengeFriend,
    body: () => {
      const t = shell.text('challenge', challengeText);
      return html`<p>${t.explanation(pointsText(score))}</p>
        ${
          link
            ? html`<div class="stack">
                <h3>${t.link}</h3>
                ${linkBox(t.link, link, t.copyLink)}
              </div>`
            : nothing
        }
        <div class="stack">
          <h3>${t.code}</h3>
          <p class="note">${t.codeHow}</p>
          ${codeBox(t.code, code, t.copyCode)}
        </div>`;
    },
  });
}

export function openEntry(shell: Shell, accept: (challenge: Challenge) => void): void {
  let fault: ChallengeFault | undefined;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const challenge = decodeChallenge((event.target as HTMLFormElement).querySelector('input')!.value);
    if (typeof challenge === 'string') fault = challenge;
    else {
      close();
      accept(challenge);
    }
    shell.update();
  };
  const close = openDialog(shell, {
    title: () => shell.text('standard', standardText).enterChallenge,
    body: () => {
      const t = shell.text('challenge', challengeText);
      return html`<form class="stack" @submit=${submit}>
        <label for="challenge">${t.linkOrCode}</label>
        <input
          id="challenge"
          class="field"
          autofocus
          autocomplete="off"
          spellcheck="false"
          aria-invalid=${!!fault}
          aria-describedby="challenge-fault"
        />
        <p id="challenge-fault" class="bad" role="alert">
          ${fault && shell.text('standard', standardText).challengeFaults[fault]}
        </p>
        <div class="buttons"><button class="primary">${t.accept}</button></div>
      </form>`;
    },
  });
}
