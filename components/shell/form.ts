import { css, html } from 'lit';
import { preferencesForm } from '../dialogs/preferences.js';
import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import type { Form } from './frame.js';

const styles = css`
  .size {
    container-type: inline-size;
    contain-intrinsic-height: none;
  }
  .game {
    height: auto;
    padding: 0;
    background: var(--card);
  }
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1em;
    padding: 1.1em 1.2em;
  }
  .form h2 {
    font-size: 1.15em;
  }
`;

/** The Preferences form in place of a game, as tall as it needs to be. */
export function standaloneForm(context: Context): Form {
  const form = preferencesForm(context);
  return {
    styles: [...form.styles, styles],
    body: () =>
      html`<div class="form surface">
        <h2>${context.words.of('options', optionsText).preferences}</h2>
        ${form.body()}
      </div>`,
  };
}
