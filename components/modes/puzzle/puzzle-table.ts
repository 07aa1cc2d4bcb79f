import { html, nothing, type TemplateResult } from 'lit';
import type { Handle } from '../../../engine/cards.js';
import { puzzleRules, reducePuzzle, unfound, type PuzzleMove, type PuzzleView } from '../../../engine/puzzle.js';
import type { Cards } from '../../../engine/variant.js';
import { Board, type BoardNeeds } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { controlStyles } from '../../widgets/controls.js';
import { resultStyles } from '../../widgets/result-styles.js';
import { smallCards } from '../../widgets/small-cards.js';
import { widgetStyles } from '../../widgets/styles.js';
import type { ModeState } from '../mode.js';
import { Clock, type ClockNeeds } from '../parts/clock.js';
import { tellHint } from '../parts/hints.js';
import type { SavedGame } from '../parts/saved-game.js';
import { Verdicts, type VerdictNeeds } from '../parts/verdicts.js';
import type { PuzzleGame } from './puzzle-game.js';
import { puzzleStyles } from './styles.js';

export type PuzzleTableNeeds = BoardNeeds & ClockNeeds & VerdictNeeds;

const MOST_IN_SIGHT = 6;

export const puzzleTableStyles = [widgetStyles, controlStyles, ...resultStyles, puzzleStyles];

/** What Puzzle and Daily share: cards that stay, the sets found among them so far, and the clock. */
export class PuzzleTable<Game extends PuzzleGame> {
  readonly board: Board;
  readonly clock: Clock<Game>;
  readonly #needs: PuzzleTableNeeds;
  readonly #guide: Guide;
  readonly #saved: SavedGame<Game>;
  readonly #verdicts: Verdicts;
  readonly #solved: () => void;
  /** Which of the found sets was just claimed again. */
  #again?: number;

  /** `solved` is called when the player has found the last. */
  constructor(needs: PuzzleTableNeeds, guide: Guide, saved: SavedGame<Game>, solved: () => void) {
    const claim = (cards: readonly Handle[]): void => this.#move({ type: 'claim', cards: cards as Cards });
    this.#needs = needs;
    this.#guide = guide;
    this.#saved = saved;
    this.#solved = solved;
    this.clock = new Clock(needs, saved, () => needs.messages.announce(cardNames(needs.words, this.view.layout)));
    this.board = new Board(needs, () => {
      const [{ layout, marked }, { covered, status }] = [saved.game.state, this.clock];
      const variant = { ...guide.variant, layoutSize: layout.length };
      return {
        variant,
        layout,
        marked,
        covered,
        timed: status === 'playing',
        claim: status === 'ended' ? undefined : claim,
      };
    });
    this.#verdicts = new Verdicts(needs, this.board, guide);
    saved.listen({ arrived: () => this.#arrived() });
  }

  get view(): PuzzleView {
    return puzzleRules(this.#guide.variant).view(this.#saved.game.state);
  }

  state(): ModeState {
    const { status, covered, elapsedMs } = this.clock;
    return { status, cards: covered ? [] : this.view.layout, deckCount: 0, elapsedMs };
  }

  keys(): KeyHandlers {
    return { ...this.board.keys(), ...this.clock.keys() };
  }

  intro(): TemplateResult {
    const { layout, sets } = this.view;
    return html`<p>${sets === 1 ? this.#t.one(layout.length) : this.#t.intro(layout.length, sets)}</p>`;
  }

  stats(): TemplateResult {
    const { found, sets } = this.view;
    return html`<b>${this.#t.found(found.length, sets)}</b>${this.clock.figure()}`;
  }

  actions(): unknown {
    const hint = (): void => this.#move({ type: 'hint', selected: this.board.selected });
    if (this.clock.status === 'ended') return nothing;
    return [button(this.#needs.words.t.hint, hint, this.clock.covered), this.clock.pauseButton()];
  }

  /** `result` is asked for once the puzzle is solved. */
  stage(result: () => unknown): TemplateResult {
    const ended = this.clock.status === 'ended';
    return html`<div class="puzzle">${this.board.render()}${ended ? result() : nothing}${this.#found()}</div>`;
  }

  get #t(): typeof puzzleText {
    return this.#needs.words.of('puzzle', puzzleText);
  }

  #found(): TemplateResult {
    const [{ covered }, { found, sets }] = [this.clock, this.view];
    const slot = (at: number): TemplateResult => {
      const set = covered ? undefined : found[at]?.toSorted((a, b) => a - b);
      return html`<li data-pile=${at} class=${at === this.#again ? 'again' : ''}>
        ${set ? smallCards(this.#needs.words, set) : html`<span class="spoken">${this.#t.notFound}</span>`}
      </li>`;
    };
    // A list that has to scroll has the next place at its top, and no other empty ones.
    const isLong = sets > MOST_IN_SIGHT;
    const places = [...Array(isLong ? Math.min(sets, found.length + 1) : sets).keys()];
    return html`<ol
      class="found ${this.#guide.variant.claimSize === 4 ? 'of-four' : ''} ${isLong ? 'long' : ''}"
      tabindex=${isLong ? 0 : nothing}
      data-scrolls
      aria-label=${this.#t.foundSets}
      ?inert=${covered}
    >
      ${(isLong ? places.toReversed() : places).map(slot)}
    </ol>`;
  }

  #arrived(): void {
    this.#again = undefined;
    this.board.clear();
  }

  #move(move: PuzzleMove): void {
    const [{ game }, { variant }] = [this.#saved, this.#guide];
    const { state, outcome } = reducePuzzle(variant, game.state, move);
    if (outcome.type === 'refused') return;
    this.#again = outcome.type === 'found-before' ? outcome.index : undefined;
    if (outcome.type === 'set') return this.#take({ ...game, state }, outcome.cards);
    if (outcome.type === 'not-set') this.#verdicts.notSet(outcome);
    else if (outcome.type === 'found-before') this.#needs.messages.say(this.#t.foundBefore);
    else
      tellHint(this.#needs, this.board, unfound(variant, state), outcome.type === 'hint' ? outcome.marked : undefined);
    this.clock.move({ ...game, state });
  }

  #take(game: Game, cards: Cards): void {
    const { found, marked, sets } = this.view;
    const hinted = marked.length > 0 && game.state.marked.length === 0;
    const next = { ...game, finds: { ...game.finds, [found.length]: { atMs: this.clock.elapsedMs, hinted } } };
    this.#verdicts.set({ cards }, [], `${this.#t.found(found.length + 1, sets)}.`, { pile: `${found.length}` });
    if (found.length + 1 < sets) return this.clock.move(next);
    this.clock.finish(next);
    this.#needs.sound.play('win');
    this.#solved();
  }
}
