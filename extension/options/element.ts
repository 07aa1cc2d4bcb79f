import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { stripes } from '../../components/cards/face.js';
import { cardStyles } from '../../components/cards/styles.js';
import { preferencesForm, preferencesStyles } from '../../components/dialogs/preferences.js';
import { VALUES } from '../../components/options.js';
import { screenStyles } from '../../components/screens/styles.js';
import { frameStyles } from '../../components/shell/styles.js';
import { message, showTheme, storage } from '../page.js';
import { STORAGE_KEY } from '../storage/adapter.js';
import { OptionsShell } from './shell.js';
import { changeShortcut, readShortcut } from './shortcut.js';
import { optionsStyles } from './styles.js';

/** The game's own Preferences form, with the keyboard shortcut and the privacy statement. */
export class OptionsPage extends LitElement {
  static override styles = [frameStyles, cardStyles, screenStyles, preferencesStyles, optionsStyles];

  readonly storage = storage;
  readonly storageKey = STORAGE_KEY;
  readonly #shell = new OptionsShell(this, { options: {}, modes: [...VALUES.mode] });
  #shortcut?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    // The player comes back from the browser's page of shortcuts.
    addEventListener('focus', this.#refreshShortcut);
    this.#refreshShortcut();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('focus', this.#refreshShortcut);
  }

  /** Export and import takes focus back to here when it closes. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('.form .buttons button')?.focus(options);
  }

  protected override willUpdate(): void {
    this.#shell.sync();
  }

  protected override render(): TemplateResult | typeof nothing {
    const shell = this.#shell;
    if (!shell.ready) return nothing;
    const { theme, palette } = shell.preferences;
    return html`<div class="game ${theme} ${palette}">
      ${stripes}
      <header>
        <img src="/icon/96.png" width="48" height="48" alt="" />
        <div>
          <h1>${message('options')}</h1>
          <p class="note">${message('savedAtOnce')}</p>
        </div>
      </header>
      ${shell.notices.renderProblems()}
      <section class="stack form" lang=${shell.language}>
        <h2>${shell.t.preferences}</h2>
        ${preferencesForm(shell)} ${shell.dialog?.()}
      </section>
      <section class="stack">
        <h2>${message('shortcut')}</h2>
        <p class="setting">
          ${this.#shortcut === '' ? message('noShortcut') : html`<kbd>${this.#shortcut}</kbd>`}
          <button @click=${changeShortcut}>${message('changeShortcut')}</button>
        </p>
      </section>
      <section class="stack">
        <h2>${message('privacy')}</h2>
        <p>${message('privacyStored')}</p>
        <p>${message('privacySent')}</p>
      </section>
    </div>`;
  }

  protected override updated(): void {
    if (!this.#shell.ready) return;
    const { theme, colors } = this.#shell.preferences;
    showTheme(theme);
    for (const at of [0, 1, 2]) this.style.setProperty(`--own${at}`, colors?.[at]?.value ?? null);
  }

  readonly #refreshShortcut = (): void => {
    void readShortcut().then((shortcut) => {
      this.#shortcut = shortcut;
      this.requestUpdate();
    });
  };
}
