import { html } from 'lit';
import { cleanText, LIMITS } from '../../../engine/network/limits.js';
import { submitOnEnter } from './parts.js';
import type { Visit } from './visit.js';

const ENOUGH = Array.from({ length: LIMITS.enough }, (_, index) => index + 1);

/** Asks for a table's options. The sheet closes when the player is seated there. */
export function openNewTable(visit: Visit): void {
  const { shell } = visit;
  const suggested = visit.t.defaultTableName(visit.me.name);
  const field = (name: string): HTMLInputElement => shell.host.renderRoot.querySelector(`#net-${name}`)!;
  const create = (): unknown =>
    visit.ask({
      type: 'create',
      name: cleanText(field('table').value) || suggested,
      enough: +field('enough').value,
      lastCard: field('face-down').checked ? 'face-down' : 'face-up',
      listed: !field('invite-only').checked,
    });
  visit.open(() => {
    const { t } = visit;
    const body = html`<div class="stack" @keydown=${submitOnEnter(create)}>
      <div class="net-field">
        <label for="net-table">${t.tableName}</label>
        <input id="net-table" class="field" autocomplete="off" placeholder=${suggested} data-focus />
      </div>
      <label class="net-row net-option">
        ${t.enough}
        <select id="net-enough">
          ${ENOUGH.map((count) => html`<option ?selected=${count === 2}>${count}</option>`)}
        </select>
      </label>
      <label class="net-row net-option">
        ${t.faceDown}<input id="net-face-down" type="checkbox" ?checked=${shell.preferences.lastCard === 'face-down'} />
      </label>
      <label class="net-row net-option">${t.inviteOnly}<input id="net-invite-only" type="checkbox" /></label>
      <div class="buttons"><button class="primary large" @click=${create}>${t.create}</button></div>
    </div>`;
    return { title: t.newTable, body, focusesField: true };
  });
}
