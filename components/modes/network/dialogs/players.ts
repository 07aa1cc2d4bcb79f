import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Player, SeatView } from '../../../../engine/network/protocol.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import type { Display } from '../../../services/display.js';
import type { Words } from '../../../services/words.js';
import { button } from '../../../widgets/buttons.js';
import type { Client } from '../client.js';
import { personLabel, personOf, type Company } from '../screens/people.js';
import { isolate, textOf } from '../words.js';

/** Everyone at the table, to mute or remove. */
export function playersDialog(
  { words, display }: { words: Words; display: Display },
  client: Client,
  company: Company,
): DialogContent {
  const { me, mutes, table } = company;
  /** Whom the host is being asked about. */
  let asked: Player | undefined;
  const muteButton = (player: Player): TemplateResult => {
    const [t, muted] = [textOf(words), mutes.has(player)];
    return html`<button
      aria-label=${(muted ? t.unmutePlayer : t.mutePlayer)(player.name)}
      @click=${() => mutes.set(player, !muted)}
    >
      ${muted ? t.unmute : t.mute}
    </button>`;
  };
  const ask = (player?: Player): void => {
    asked = player;
    display.redraw();
  };
  const removeButton = (player: Player): TemplateResult =>
    html`<button
      aria-label=${textOf(words).removePlayer(player.name)}
      aria-disabled=${client.offline}
      aria-expanded=${asked?.id === player.id}
      @click=${() => client.offline || ask(player)}
    >
      ${textOf(words).remove}
    </button>`;
  const question = ({ id, name }: Player): TemplateResult => {
    const t = textOf(words);
    const remove = (): void => {
      ask();
      void client.ask({ type: 'remove', player: id }, table.view.id);
    };
    return html`<li class="net-question stack">
      <p role="alert">${t.removeWhy(isolate(name))}</p>
      <div class="buttons">${button(t.cancel, () => ask())} ${button(t.removeForGood, remove)}</div>
    </li>`;
  };
  const row = (seat: SeatView): TemplateResult =>
    html`<li class="net-row">
        ${personLabel(words, company, personOf(seat))} ${seat.id === me.id ? nothing : muteButton(seat)}
        ${seat.id !== me.id && table.view.host === me.id ? removeButton(seat) : nothing}
      </li>
      ${asked?.id === seat.id ? question(seat) : nothing}`;
  return {
    title: () => textOf(words).players,
    body: () =>
      html`<p class="note">${textOf(words).manageHow}</p>
        <ul class="net-list stack">
          ${repeat(table.view.seats, ({ id }) => id, row)}
        </ul>`,
  };
}
