import { seededRandom } from '../../../engine/random.js';
import { relaxedRules, type RelaxedRules, type RelaxedState } from '../../../engine/relaxed.js';
import type { Cards } from '../../../engine/variant.js';
import { Board } from '../../board/board.js';
import { freeGrid } from '../../board/free-grid.js';
import { randomId } from '../../common/random-id.js';
import type { Context } from '../../services/context.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { Verdicts } from '../../host/verdicts.js';

/** Relaxed for someone who waits at a table. It is not saved, and the page hears nothing of it. */
export class WarmUp {
  readonly board: Board;
  readonly #rules: RelaxedRules;
  readonly #verdicts: Verdicts;
  #game: RelaxedState;

  constructor(context: Context, variantUI: VariantUI) {
    this.#rules = relaxedRules(variantUI.variant);
    this.#game = this.#deal();
    const grid = freeGrid(context.settings);
    this.board = new Board(context, () => {
      const { layout, previous } = this.#rules.view(this.#game);
      return { variant: variantUI.variant, layout, previous, grid, claim: (cards) => this.#claim(cards as Cards) };
    });
    this.#verdicts = new Verdicts(context, this.board, variantUI, true);
  }

  #deal(): RelaxedState {
    return this.#rules.deal(seededRandom(randomId()), { rows: 3, columns: 4 });
  }

  #claim(cards: Cards): void {
    const claim = { cards, previous: this.#game.previous };
    const { state, outcome } = this.#rules.reduce(this.#game, { type: 'claim', cards });
    if (outcome.type === 'set') this.#verdicts.set({ ...claim, dealt: outcome.dealt });
    else this.#verdicts.notSet(claim);
    this.#game = this.#rules.view(state).won ? this.#deal() : state;
  }
}
