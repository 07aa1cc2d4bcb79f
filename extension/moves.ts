import { html, nothing, render, type TemplateResult } from 'lit';
import browser from 'webextension-polyfill';
import type { SetGame } from '../components/index.js';
import { message } from './page.js';

/** Each browser has one of these, or neither. */
const { sidePanel, sidebarAction } = browser as Partial<typeof browser> & {
  sidePanel?: { open(options: { windowId?: number }): Promise<void> };
};

const openTab = (): Promise<unknown> => browser.tabs.create({ url: browser.runtime.getURL('play.html') });

/** Firefox opens its sidebar only from within the click itself, so nothing is awaited before that. */
async function openPanel(): Promise<void> {
  if (sidebarAction) return sidebarAction.open();
  return sidePanel!.open({ windowId: (await browser.windows.getCurrent()).id });
}

/** Puts the buttons into the game's Menu that move it to a view which stays open. */
export function offerMoves(game: SetGame, from: 'popup' | 'panel'): void {
  const offersPanel = from === 'popup' && !!(sidePanel ?? sidebarAction);

  const move = (open: () => Promise<unknown>) => async (): Promise<void> => {
    // Pausing saves the clock as it stands, before the next view reads it.
    game.pause();
    try {
      // Firefox's sidebar also closes only from within the click.
      if (from === 'panel' && sidebarAction) await Promise.all([open(), sidebarAction.close()]);
      else await open().then(() => window.close());
    } catch {
      show(true);
    }
  };

  const item = (label: string, open: () => Promise<unknown>): TemplateResult =>
    html`<button slot="menu" @click=${move(open)}>${label}</button>`;

  const panelOffer = (): TemplateResult =>
    html`<p slot="waiting" class="offer">
      <span>${message('awayWhenClosed')}</span>
      <button @click=${move(openPanel)}>${message('waitInPanel')}</button>
    </p>`;

  const failure = (): TemplateResult =>
    html`<p slot="tools" class="failure">
      <span role="alert">${message('cannotOpen')}</span>
      <button @click=${dismiss}>${message('dismiss')}</button>
    </p>`;

  function dismiss(): void {
    show(false);
    game.focus();
  }

  function show(failed: boolean): void {
    const content = [
      offersPanel ? [item(message('openInPanel'), openPanel), panelOffer()] : nothing,
      item(message('openInTab'), openTab),
      failed ? failure() : nothing,
    ];
    render(content, game);
  }

  show(false);
}
