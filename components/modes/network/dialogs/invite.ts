import { html, nothing } from 'lit';
import type { DialogContent } from '../../../dialogs/dialog.js';
import type { Display } from '../../../services/display.js';
import type { Words } from '../../../services/words.js';
import { shareBox } from '../../../widgets/share.js';
import { inviteLink, isLoopback, parseAddress } from '../connection/address.js';
import type { Session } from '../connection/session.js';
import { textOf } from '../words.js';

export function inviteDialog(words: Words, display: Display, session: Session, table: string): DialogContent {
  const server = parseAddress(session.hello?.publicUrl ?? '', location.href)?.server ?? session.server;
  const share = shareBox(words, display);
  return {
    title: () => textOf(words).inviteFriends,
    body() {
      const t = textOf(words);
      return html`<p>${t.inviteHow}</p>
        ${share(t.inviteLink, inviteLink(server, table))}
        ${isLoopback(server) ? html`<p class="note">${t.inviteLocal}</p>` : nothing}`;
    },
  };
}
