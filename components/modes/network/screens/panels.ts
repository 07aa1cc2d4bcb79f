import { html, type TemplateResult } from 'lit';
import type { Words } from '../../../services/words.js';
import { button } from '../../../widgets/buttons.js';
import { primary } from '../../../widgets/panel.js';
import type { Session } from '../connection/session.js';
import { textOf } from '../words.js';

/** While a stored login is being taken up again. It shows only if that takes a moment. */
export function resumingPanel(words: Words, session: Session | undefined, cancel: () => unknown): TemplateResult {
  const t = textOf(words);
  const trouble = session?.connection === 'unavailable' ? t.outage.unavailable : session?.interrupted && t.stillTrying;
  return html`<div class="panel net-resuming ${trouble ? '' : 'loading'}">
    <p>${session && t.connectingTo(session.server)}</p>
    <p class="note" role="status">${trouble || ''}</p>
    <div class="buttons">${button(t.cancel, cancel)}</div>
  </div>`;
}

/** After another window has taken the login over. */
export function replacedPanel(words: Words, playHere: () => unknown): TemplateResult {
  const t = textOf(words);
  return html`<div class="panel">
    <p role="alert" tabindex="-1" data-focus>${t.replaced}</p>
    ${primary({ label: t.playHere, press: playHere }, false)}
  </div>`;
}
