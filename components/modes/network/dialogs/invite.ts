import { html } from 'lit';
import type { TableView } from '../../../../engine/network/protocol.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Display } from '../../../services/display.js';
import type { Words } from '../../../services/words.js';
import type { Client } from '../client.js';
import { Invitation, invitationStyles } from '../hosting/invitation.js';
import { textOf } from '../words.js';

export function inviteDialog(
  needs: { words: Words; display: Display },
  client: Client,
  view: () => TableView,
): DialogContent {
  const invitation = new Invitation(needs, client, view);
  return {
    title: () => textOf(needs.words).inviteFriends,
    body: () =>
      html`<p>${needs.words.of('hosting', hostingText).inviteHow}</p>
        ${invitation.render('inviteLink')}`,
    styles: [invitationStyles],
  };
}
