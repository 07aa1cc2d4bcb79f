import { html, type TemplateResult } from 'lit';
import { timedText } from '../locales/en/timed.js';
import type { Context } from '../services/context.js';
import { comparisonOf } from '../widgets/usual.js';
import { secondsText } from '../widgets/format.js';
import type { GamePace, Played } from './progress.js';

/** Hands each finished game of Classic on to the pace and Practice, and says how it compares with the player's usual. */
export class Coach {
  readonly #context: Context;
  #last?: GamePace & { readonly id: string };

  constructor(context: Context) {
    this.#context = context;
  }

  takeIn(game: Played): Promise<void> {
    const { loader, store } = this.#context;
    return loader.load(
      () => import('./progress.js'),
      async ({ takeIn }) => (this.#last = { id: game.id, ...(await takeIn(store, game)) }),
    );
  }

  /** For the result of a game that has no records of its own. It keeps its line's room until the figures have come. */
  verdict(id: string): TemplateResult {
    return html`<p class="note">${this.#last?.id === id ? this.#sentence(this.#last) : '\u00a0'}</p>`;
  }

  #sentence({ ownMs, progress: { paceMs, setsNeeded } }: GamePace): string {
    const { words } = this.#context;
    const t = words.of('timed', timedText);
    const seconds = (ms: number): string => secondsText(words.language, ms);
    const usual =
      paceMs && ownMs
        ? t.compared[comparisonOf(paceMs, ownMs)](seconds(paceMs))
        : paceMs
          ? t.yourPace(seconds(paceMs))
          : t.paceIn(setsNeeded);
    return ownMs ? `${t.aSet(seconds(ownMs))} · ${usual}` : usual;
  }
}
