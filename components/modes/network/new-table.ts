import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { cleanText, LIMITS } from '../../../engine/network/limits.js';
import type { TableOptions } from '../../../engine/network/protocol.js';
import { checkbox, controlStyles, segments } from '../../dialogs/controls.js';
import { openDialog } from '../../dialogs/dialog.js';
import { submitOnEnter, valueOf } from './parts.js';
import type { Failure } from './session.js';
import type { Visit } from './visit.js';
import { explain } from './words.js';

const ENOUGH = Array.from({ length: LIMITS.enough }, (_, index) => index + 1);

/** Asks for a table's options. The dialog closes when the player is seated there. */
export function openNewTable(visit: Visit): void {
  const { shell, session } = visit;
  const suggested = visit.t.defaultTableName(visit.me.name);
  let options: TableOptions = { name: '', lastCard: shell.preferences.lastCard, enough: 2, listed: true };
  let failure: Failure | undefined;
  const change = (changes: Partial<TableOptions>): void => {
    options = { ...options, ...changes };
    shell.update();
  };
  const create = async (): Promise<void> => {
    if (session.awaits('create')) return;
    const answer = await session.send({ type: 'create', ...options, name: cleanText(options.name) || suggested });
    if (answer.type === 'done') return;
    failure = answer;
    shell.emit('set-game-error', { message: explain(shell, answer) });
    shell.update();
  };
  const body = (): unknown => {
    const { t } = visit;
    const { connection } = session;
    return html`<div class="stack net-new" @keydown=${submitOnEnter(create)}>
      <div class="net-field">
        <label for="net-table">${t.tableName}</label>
        <input
          id="net-table"
          class="field"
          autofocus
          autocomplete="off"
          placeholder=${suggested}
          .value=${live(options.name)}
          @input=${(event: Event) => change({ name: valueOf(event) })}
        />
      </div>
      ${segments({
        name: 'enough',
        label: t.enough,
        values: ENOUGH,
        current: options.enough,
        word: String,
        choose: (enough) => change({ enough }),
      })}
      ${checkbox(t.faceDown, options.lastCard === 'face-down', (on) => change({ lastCard: on ? 'face-down' : 'face-up' }))}
      ${checkbox(t.inviteOnly, !options.listed, (on) => change({ listed: !on }))}
      <p class="bad" role="alert">
        ${connection === 'online' ? failure && explain(shell, failure) : t.outage[connection]}
      </p>
      <div class="buttons"><button class="primary large" @click=${create}>${t.create}</button></div>
    </div>`;
  };
  openDialog(shell, { title: () => visit.t.newTable, body, styles: [controlStyles] });
}
