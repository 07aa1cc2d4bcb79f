import { html, type TemplateResult } from 'lit';
import { cleanText } from '../../../engine/network/limits.js';
import { iconButton } from '../../shell/buttons.js';
import { bind, keepScrollKeys, submitOnEnter } from './parts.js';
import type { LogLine, Room } from './room.js';
import type { Visit } from './visit.js';
import { isolate } from './words.js';

const SEND_ICON = 'M5 12h14M13 6l6 6-6 6';

export function chat(visit: Visit, room: Room): TemplateResult {
  const { shell, t, muted } = visit;
  const send = async (): Promise<void> => {
    const text = cleanText(room.draft);
    if (!text || visit.offline) return;
    room.draft = '';
    shell.update();
    // A message that is refused goes back into the field.
    if (!(await room.ask({ type: 'chat', text }))) room.draft = `${text} ${room.draft}`.trim();
    shell.update();
  };
  const keydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing) return submitOnEnter(send)(event);
    event.preventDefault();
    shell.host.focus();
  };
  const line = (entry: LogLine): TemplateResult =>
    'text' in entry
      ? html`<p>
          <b><bdi>${entry.player.name}</bdi></b> <bdi>${entry.text}</bdi>
        </p>`
      : html`<p class="note">${t.news[entry.news](isolate(entry.player.name))}</p>`;
  return html`<div class="net-scroll net-log" role="log" tabindex="0" aria-label=${t.chat} @keydown=${keepScrollKeys}>
      <div>${room.log.map((entry) => (muted.has(entry.player.id) ? '' : line(entry)))}</div>
    </div>
    <div class="net-row net-say">
      <input
        class="field"
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${t.message}
        placeholder=${t.message}
        .value=${room.draft}
        @input=${bind(shell, (text) => (room.draft = text))}
        @keydown=${keydown}
      />
      ${iconButton(t.send, SEND_ICON, send)}
    </div>`;
}
