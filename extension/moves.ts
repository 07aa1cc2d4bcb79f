import { html, nothing, render, type TemplateResult } from 'lit';
import browser from 'webextension-polyfill';
import type { SetGame } from '../components/index.js';
import { message } from './page.js';

/** Each browser has one of these, or neither. */
const { sidePanel, sidebarAction } = browser as Partial<typeof browser> & {
  sidePanel?: { open(options: { windowId?: number }): Promise<void> };
};

const TAB_ICON = 'M14 5h5v5M19 5l-8 8M10 6H7a2 2 0 0 0-2 2v9a2 2 0 0 0 2 2h9a2 2 0 0 0 2-2v-3';
const PANEL_ICON = 'M6 5h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM14 5v14';

const openTab = (): Promise<unknown> => browser.tabs.create({ url: browser.runtime.getURL('play.html') });

/** Firefox opens its sidebar only from within the click itself, so nothing is awaited before that. */
async function openPanel(): Promise<void> {
  if (sidebarAction) return sidebarAction.open();
  return sidePanel!.open({ windowId: (await browser.windows.getCurrent()).id });
}

/** Puts the buttons into the game that move it to a view which stays open. */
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

  const tool = (label: string, icon: string, open: () => Promise<unknown>): TemplateResult =>
    html`<button slot="tools" class="tool" aria-label=${label} title=${label} @click=${move(open)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
    </button>`;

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
      offersPanel ? [tool(message('openInPanel'), PANEL_ICON, openPanel), panelOffer()] : nothing,
      tool(message('openInTab'), TAB_ICON, openTab),
      failed ? failure() : nothing,
    ];
    render(content, game);
  }

  show(false);
}
