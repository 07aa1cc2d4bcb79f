import { html } from 'lit';
import { cleanText, LIMITS } from '../../../../engine/network/limits.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import type { Settings } from '../../../services/settings.js';
import type { Words } from '../../../services/words.js';
import { checkbox, controlStyles } from '../../../widgets/controls.js';
import { submitOnEnter, valueOf } from '../../../widgets/fields.js';
import type { Client } from '../client.js';
import { textOf } from '../words.js';

/** Asks for a table's options. It closes when the player is seated there. */
export function newTableDialog(
  { words, settings }: { words: Words; settings: Settings },
  client: Client,
): DialogContent {
  const suggested = textOf(words).defaultTableName(client.me.name);
  const most = Math.min(LIMITS.enough, client.session.hello!.seatsPerTable);
  const options = { name: '', enough: Math.min(2, most), lastCard: settings.preferences.lastCard, listed: true };
  const create = (): unknown => client.ask({ type: 'create', ...options, name: cleanText(options.name) || suggested });
  const body = (): unknown => {
    const t = textOf(words);
    const counts = Array.from({ length: most }, (_, index) => index + 1);
    return html`<div class="stack" @keydown=${submitOnEnter(create)}>
      <div class="net-field">
        <label for="net-table">${t.tableName}</label>
        <input
          id="net-table"
          class="field"
          autocomplete="off"
          autofocus
          placeholder=${suggested}
          @input=${(event: Event) => (options.name = valueOf(event))}
        />
      </div>
      <label class="setting">
        ${t.enough}
        <select @change=${(event: Event) => (options.enough = Number(valueOf(event)))}>
          ${counts.map((count) => html`<option ?selected=${count === options.enough}>${count}</option>`)}
        </select>
      </label>
      ${checkbox(t.faceDown, options.lastCard === 'face-down', (on) => (options.lastCard = on ? 'face-down' : 'face-up'))}
      ${checkbox(t.inviteOnly, !options.listed, (on) => (options.listed = !on))}
      <div class="buttons"><button class="primary large" @click=${create}>${t.create}</button></div>
    </div>`;
  };
  return { title: () => textOf(words).newTable, body, styles: [controlStyles] };
}
