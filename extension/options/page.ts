import { html, render } from 'lit';
import { createGame, message, namePage } from '../page.js';
import { changeShortcut, readShortcut } from './shortcut.js';

/** The game's own Preferences form, with the keyboard shortcut and the privacy statement. */
export function showOptions(main: HTMLElement): void {
  namePage(message('options'));
  const form = Object.assign(createGame(), { view: 'preferences' });
  const show = (shortcut?: string): unknown =>
    render(
      html`<header>
          <img src="/icon/96.png" width="48" height="48" alt="" />
          <div>
            <h1>${message('options')}</h1>
            <p>${message('savedAtOnce')}</p>
          </div>
        </header>
        ${form}
        <section>
          <h2>${message('shortcut')}</h2>
          <p class="shortcut">
            ${shortcut === '' ? message('noShortcut') : html`<kbd>${shortcut}</kbd>`}
            <button @click=${changeShortcut}>${message('changeShortcut')}</button>
          </p>
        </section>
        <section>
          <h2>${message('privacy')}</h2>
          <p>${message('privacyStored')}</p>
          <p>${message('privacySent')}</p>
        </section>`,
      main,
    );
  const refresh = (): void => void readShortcut().then(show);
  show();
  refresh();
  // The player comes back from the browser's page of shortcuts.
  addEventListener('focus', refresh);
}
