import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Player, SeatView } from '../../../../engine/network/protocol.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import type { Words } from '../../../services/words.js';
import type { Client } from '../client.js';
import { personLabel, personOf, type Company } from '../screens/people.js';
import { textOf } from '../words.js';

/** Everyone at the table, to mute or remove. */
export function playersDialog(words: Words, client: Client, company: Company): DialogContent {
  const { me, mutes, table } = company;
  const muteButton = (player: Player): TemplateResult => {
    const [t, muted] = [textOf(words), mutes.has(player)];
    return html`<button
      aria-label=${(muted ? t.unmutePlayer : t.mutePlayer)(player.name)}
      @click=${() => mutes.set(player, !muted)}
    >
      ${muted ? t.unmute : t.mute}
    </button>`;
  };
  const removeButton = ({ id, name }: Player): TemplateResult =>
    html`<button
      aria-label=${textOf(words).removePlayer(name)}
      aria-disabled=${client.offline}
      @click=${() => client.offline || client.ask({ type: 'remove', player: id }, table.view.id)}
    >
      ${textOf(words).remove}
    </button>`;
  const row = (seat: SeatView): TemplateResult =>
    html`<li class="net-row">
      ${personLabel(words, company, personOf(seat))} ${seat.id === me.id ? nothing : muteButton(seat)}
      ${seat.id !== me.id && table.view.host === me.id ? removeButton(seat) : nothing}
    </li>`;
  return {
    title: () => textOf(words).players,
    body: () =>
      html`<p class="note">${textOf(words).manageHow}</p>
        <ul class="net-list stack">
          ${repeat(table.view.seats, ({ id }) => id, row)}
        </ul>`,
  };
}
