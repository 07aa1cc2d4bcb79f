import { html } from 'lit';
import { CardTextError, readCards, writeCard } from '../../../engine/card-text.js';
import { OWN_PUZZLE } from '../../../engine/puzzle.js';
import type { Cards } from '../../../engine/variant.js';
import { Board } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import { timedText } from '../../locales/en/timed.js';
import type { RenderHooks } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { clockText } from '../../widgets/format.js';
import { NO_GAME, type Mode, type ModeState, type Screen } from '../mode.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { UndoOffer } from '../parts/undo.js';
import { ownGameRules } from './game.js';
import type { PuzzleGame } from './puzzle-game.js';
import { PuzzleTable, puzzleTableStyles, type PuzzleTableNeeds } from './puzzle-table.js';

type Needs = PuzzleTableNeeds & SavedGameNeeds;

interface Play {
  readonly saved: SavedGame<PuzzleGame>;
  readonly table: PuzzleTable<PuzzleGame>;
  readonly undo: UndoOffer<PuzzleGame>;
}

/** @throws CardTextError */
function pagesCards({ page, settings, lifetime }: Needs, { name, variant }: Guide): Cards {
  const { cards, ...looks } = readCards(page.cards, { ...page.preferences, ...OWN_PUZZLE });
  const stranger = cards.find((card) => !variant.deck.includes(card));
  if (stranger !== undefined)
    throw new CardTextError(`The variant ${name} has no card "${writeCard(stranger, looks)}".`);
  settings.imply(looks);
  lifetime.onEnd(() => settings.imply({}));
  return cards;
}

/** The page's own puzzle, which counts for no record. Its cards may hold no set, or may not be readable. */
export class OwnPuzzleMode implements Mode {
  readonly styles = puzzleTableStyles;
  readonly hooks: readonly RenderHooks[] = [];
  readonly #needs: Needs;
  readonly #cards: Cards = [];
  /** Exactly one of these three is set. */
  readonly #play?: Play;
  readonly #setless?: Board;
  readonly #fault?: string;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    this.#needs = needs;
    try {
      this.#cards = pagesCards(needs, guide);
    } catch (error) {
      if (!(error instanceof CardTextError)) throw error;
      this.#fault = error.message;
      console.warn(`<set-game>: cards: ${error.message}`);
      needs.events.emit('set-game-error', { message: error.message });
      return;
    }
    const layout = this.#cards;
    if (!guide.variant.find(layout)) {
      this.#setless = new Board(needs, () => ({ variant: { ...guide.variant, layoutSize: layout.length }, layout }));
      this.hooks = [this.#setless];
      return;
    }
    const saved = new SavedGame(needs, ownGameRules(guide, layout));
    const table: Play['table'] = new PuzzleTable(needs, guide, saved, () => {
      const { sets, hints } = table.view;
      needs.events.emit('set-game-end', { sets, hints, elapsedMs: saved.game.elapsedMs });
    });
    this.#play = { saved, table, undo: new UndoOffer(needs, saved) };
    this.hooks = [table.board, this.#play.undo];
  }

  get reloadable(): boolean {
    return !this.#play?.table.board.selected.length;
  }

  async start(): Promise<void> {
    await this.#play?.saved.open();
  }

  configure(): void {
    this.#play?.saved.configure();
  }

  state(): ModeState {
    return this.#play?.table.state() ?? { ...NO_GAME, cards: this.#cards };
  }

  keys(): KeyHandlers {
    return this.#play ? { pause: this.#again, ...this.#play.table.keys() } : (this.#setless?.keys() ?? {});
  }

  newGame(): boolean {
    this.#play?.saved.newGame();
    return !!this.#play;
  }

  pause(): boolean {
    return !!this.#play?.table.clock.pause();
  }

  resume(): boolean {
    return !!this.#play?.table.clock.resume();
  }

  render(): Screen {
    const { words } = this.#needs;
    if (!this.#play) {
      const { noSet } = words.of('puzzle', puzzleText);
      const fault = html`<div class="veil">
        <p class="panel scrolls bad" part="problem" role="alert" lang="en">${this.#fault}</p>
      </div>`;
      return {
        stage: this.#setless
          ? html`<div class="setless">
              <p role="status">${noSet(this.#cards.length)}</p>
              ${this.#setless.render()}
            </div>`
          : fault,
      };
    }
    const { table, undo } = this.#play;
    const cover = table.clock.cover({ title: words.t.modes.puzzle, intro: table.intro() });
    return {
      stats: table.stats(),
      actions: table.actions(),
      stage: [table.stage(() => this.#result()), cover],
      offers: undo.render(),
    };
  }

  readonly #again = (): void => this.#play?.table.clock.startAnother();

  #result(): unknown {
    const [{ words }, { elapsedMs }] = [this.#needs, this.#play!.saved.game];
    return html`<div class="panel result scrolls won">
      <h2>${words.of('puzzle', puzzleText).solved} <span class="figure">${clockText(elapsedMs)}</span></h2>
      <div class="buttons">
        <button class="primary large" part="primary" data-focus @click=${this.#again}>
          ${words.of('timed', timedText).again}
        </button>
      </div>
    </div>`;
  }
}
