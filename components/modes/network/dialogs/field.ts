import { html, nothing, type TemplateResult } from 'lit';
import type { DialogContent } from '../../../dialogs/dialog.js';
import type { Display } from '../../../services/display.js';
import type { Phrase } from '../../../services/messages.js';
import { submitOnEnter, valueOf } from '../../../widgets/fields.js';
import { primary } from '../../../widgets/panel.js';

interface Prompt {
  readonly title: Phrase;
  readonly label: Phrase;
  readonly submitLabel: Phrase;
  readonly value?: string;
  /** What was wrong with `value`. */
  readonly error?: Phrase;
  readonly type?: 'password';
  /** Above the field, and beside the button. */
  readonly intro?: () => unknown;
  readonly others?: () => unknown;
  /** `refuse` shows why the text will not do. */
  readonly submit: (text: string, refuse: (why: Phrase) => void) => unknown;
}

/** Asks for one line of text. */
export function fieldDialog(display: Display, prompt: Prompt): DialogContent {
  let { value: text = '', error } = prompt;
  const submit = (): unknown => prompt.submit(text, (why) => ((error = why), display.redraw()));
  const body = (): TemplateResult =>
    html`${prompt.intro?.()}
      <div class="net-field" @keydown=${submitOnEnter(submit)}>
        <label for="net-line">${prompt.label()}</label>
        <input
          id="net-line"
          class="field"
          type=${prompt.type ?? 'text'}
          autocomplete=${prompt.type ? 'new-password' : 'off'}
          spellcheck="false"
          autofocus
          aria-invalid=${!!error}
          aria-describedby="net-line-error"
          .value=${prompt.value ?? ''}
          @input=${(event: Event) => (text = valueOf(event))}
        />
        <p id="net-line-error" class="bad" role="alert">${error?.() ?? nothing}</p>
      </div>
      <div class="buttons">${primary({ label: prompt.submitLabel(), press: submit }, false)}${prompt.others?.()}</div>`;
  return { title: prompt.title, body };
}
