import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { LIMITS } from '../../../../engine/network/limits.js';
import type { Player, SeatView } from '../../../../engine/network/protocol.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Display } from '../../../services/display.js';
import type { Settings } from '../../../services/settings.js';
import type { Words } from '../../../services/words.js';
import { button } from '../../../widgets/buttons.js';
import { controlStyles } from '../../../widgets/controls.js';
import { section } from '../../../widgets/section.js';
import { levelChoice } from '../../../widgets/level-choice.js';
import type { Client } from '../client.js';
import { personLabel, personOf, type Company } from '../screens/people.js';
import { isolate, nameOf, textOf } from '../words.js';

/** Everyone at the table, to mute or remove. The host also adds computers here. */
export function playersDialog(
  { words, display, settings }: { words: Words; display: Display; settings: Settings },
  client: Client,
  company: Company,
): DialogContent {
  const { me, mutes, table } = company;
  const hosting = (): typeof hostingText => words.of('hosting', hostingText);
  /** Whom the host is being asked about. */
  let asked: Player | undefined;
  const muteButton = (player: Player): TemplateResult => {
    const t = hosting();
    const muted = mutes.has(player);
    return html`<button
      part="button"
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
  const remove = (player: Player): void => {
    ask();
    void client.ask({ type: 'remove', player: player.id }, table.view.id);
  };
  // A computer can be added again, so there is nothing to ask.
  const removeButton = (player: Player): TemplateResult =>
    html`<button
      part="button"
      aria-label=${hosting().removePlayer(nameOf(words, player))}
      aria-disabled=${client.offline}
      aria-expanded=${player.computer ? nothing : asked?.id === player.id}
      @click=${() => client.offline || (player.computer ? remove : ask)(player)}
    >
      ${textOf(words).remove}
    </button>`;
  const question = (player: Player): TemplateResult => {
    const t = textOf(words);
    return html`<li class="net-question stack">
      <p role="alert">${hosting().removeWhy(isolate(player.name))}</p>
      <div class="buttons">${button(t.cancel, () => ask())} ${button(hosting().removeNow, () => remove(player))}</div>
    </li>`;
  };
  const row = (seat: SeatView): TemplateResult =>
    html`<li class="net-row">
        ${personLabel(words, company, personOf(seat))}
        ${seat.id === me.id || seat.computer ? nothing : muteButton(seat)}
        ${seat.id !== me.id && table.isHost ? removeButton(seat) : nothing}
      </li>
      ${asked?.id === seat.id ? question(seat) : nothing}`;
  const removedRow = ({ id, name }: Player): TemplateResult =>
    html`<li class="net-row">
      <bdi class="net-text">${name}</bdi>
      <button
        part="button"
        aria-label=${hosting().readmitPlayer(name)}
        aria-disabled=${client.offline}
        @click=${() => client.offline || client.ask({ type: 'readmit', player: id }, table.view.id)}
      >
        ${hosting().readmit}
      </button>
    </li>`;
  const removed = ({ removed: players = [] } = table.view): unknown =>
    players.length > 0
      ? section(
          hosting().removed,
          html`<ul class="net-list stack">
            ${repeat(players, ({ id }) => id, removedRow)}
          </ul>`,
        )
      : nothing;
  const computers = (): TemplateResult => {
    const { level } = settings.preferences;
    const isFull = table.view.seats.filter(({ computer }) => computer).length >= LIMITS.computers;
    const add = (): unknown => client.ask({ type: 'add-computer', level }, table.view.id);
    return html`${levelChoice(words, { current: level, choose: (chosen) => settings.choose({ level: chosen }) })}
      <div class="buttons">${button(textOf(words).addComputer, add, isFull || client.offline)}</div>`;
  };
  return {
    styles: [controlStyles],
    title: () => textOf(words).players,
    body: () =>
      html`<p class="note">${hosting().manageHow}</p>
        <ul class="net-list stack">
          ${repeat(table.view.seats, ({ id }) => id, row)}
        </ul>
        ${table.isHost ? removed() : nothing} ${table.isHost && client.serverHas('computers') ? computers() : nothing}`,
  };
}
