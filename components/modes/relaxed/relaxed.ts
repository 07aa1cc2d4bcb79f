import { html, nothing } from 'lit';
import type { CardId, Handle } from '../../../engine/cards.js';
import { seededRandom } from '../../../engine/random.js';
import { isRelaxedState, newRelaxed, reduceRelaxed, viewRelaxed } from '../../../engine/relaxed.js';
import type { Grid, RelaxedState, RelaxedView } from '../../../engine/relaxed.js';
import { findSet } from '../../../engine/sets.js';
import { Board, type BoardNeeds } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { Timer } from '../../common/lifetime.js';
import type { RenderHooks } from '../../services/display.js';
import type { Settings } from '../../services/settings.js';
import { button } from '../../widgets/buttons.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { gameFormat } from '../parts/game-record.js';
import { SavedGame, type Arrival, type GameRules, type SavedGameNeeds } from '../parts/saved-game.js';
import { UndoOffer, type UndoNeeds } from '../parts/undo.js';
import { Verdicts, type VerdictNeeds } from '../parts/verdicts.js';

type Needs = BoardNeeds & SavedGameNeeds & UndoNeeds & VerdictNeeds;

const CELEBRATION_MS = 3000;

const gridOf = ({ rows, columns }: Grid): string => `${rows} ${columns}`;

const rules = (settings: Settings): GameRules<RelaxedState> => ({
  mode: 'relaxed',
  format: gameFormat(1, isRelaxedState),
  deal: (seed) => newRelaxed(seededRandom(seed), settings.preferences),
  stageOf(game) {
    const { won, sets } = viewRelaxed(game);
    return won ? 'ended' : sets > 0 ? 'in-play' : 'dealt';
  },
  setup: () => gridOf(settings.preferences),
  fits: (game) => gridOf(game) === gridOf(settings.preferences),
  preferencesOf: ({ rows, columns }) => ({ rows, columns }),
});

export class RelaxedMode implements Mode {
  readonly styles = [];
  readonly hooks: readonly RenderHooks[];
  readonly #needs: Needs;
  readonly #saved: SavedGame<RelaxedState>;
  readonly #board: Board;
  readonly #undo: UndoOffer<RelaxedState>;
  readonly #verdicts: Verdicts;
  readonly #nextDeal: Timer;
  /** Hints are free here, so no game keeps them. */
  #marked: readonly CardId[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#saved = new SavedGame(needs, rules(needs.settings));
    this.#board = new Board(needs, () => {
      const view = this.#view;
      return {
        layout: view.layout,
        grid: view,
        marked: this.#marked,
        keepsWrong: true,
        claim: view.won ? undefined : this.#claim,
      };
    });
    this.#undo = new UndoOffer(needs, this.#saved, () => this.#view.cards);
    this.#verdicts = new Verdicts(needs, this.#board);
    this.#nextDeal = new Timer(needs.lifetime);
    this.#saved.listen({ arrived: (how) => this.#arrived(how), moved: () => this.#cardsChanged() });
    this.hooks = [this.#board, this.#undo];
  }

  get reloadable(): boolean {
    return this.#board.selected.length === 0;
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
  }

  state(): ModeState {
    const { cards, deckCount, won } = this.#view;
    return { status: won ? 'ended' : 'playing', cards, deckCount };
  }

  keys(): KeyHandlers {
    return this.#board.keys();
  }

  newGame(): boolean {
    // Even a deal without a move has been looked at, and may be missed.
    this.#saved.newGame(!this.#view.won);
    return true;
  }

  reveal(): boolean {
    const { words, messages } = this.#needs;
    const set = findSet(this.#view.cards);
    if (!set) return false;
    this.#marked = set;
    this.#board.clear();
    messages.say(words.t.revealed, 'plain', cardNames(words, set), set);
    return true;
  }

  render(): Screen {
    const { t } = this.#needs.words;
    const { deckCount, won, sets } = this.#view;
    const celebration = html`<div class="veil">
      <div class="panel won">
        <p class="figure">${t.sets(sets)}</p>
        <h2>${t.won}</h2>
        <p>${t.noSetLeft(deckCount)}</p>
      </div>
    </div>`;
    return {
      stats: html`<span>${t.deck(deckCount)}</span>`,
      actions: [
        button(t.hint, () => this.#hint(), won),
        button(t.reveal, () => this.reveal(), won),
        button(t.newGame, () => this.newGame()),
      ],
      stage: [this.#board.render(), won ? celebration : nothing],
      offers: [this.#undo.render(), this.#board.clearButton()],
    };
  }

  get #view(): RelaxedView {
    return viewRelaxed(this.#saved.game);
  }

  #arrived(how: Arrival): void {
    this.#board.clear();
    this.#cardsChanged();
    if (how === 'first' || how === 'replaced') this.#needs.events.emit('set-game-start', {});
  }

  /** Old marks are void, and a won game gives way to the next. */
  #cardsChanged(): void {
    this.#marked = [];
    if (this.#view.won) this.#nextDeal.set(() => this.newGame(), CELEBRATION_MS);
    else this.#nextDeal.clear();
  }

  #hint(): Promise<void> {
    const { loader, lifetime } = this.#needs;
    return loader.load(
      () => import('../parts/hints.js'),
      ({ freeHint }) => {
        if (!lifetime.over) this.#marked = freeHint(this.#needs, this.#board, this.#view.cards, this.#marked);
      },
    );
  }

  readonly #claim = (cards: readonly Handle[]): void => {
    const { words, messages, sound, events } = this.#needs;
    const { state, outcome } = reduceRelaxed(this.#saved.game, { type: 'claim', cards: cards as CardId[] });
    if (outcome.type === 'not-set') this.#verdicts.notSet(outcome.cards);
    if (outcome.type !== 'set') return;
    this.#saved.move(state);
    this.#verdicts.set(outcome.cards, outcome.dealt);
    const { won, sets, deckCount } = this.#view;
    if (!won) return;
    messages.say(words.t.won, 'good', words.t.noSetLeft(deckCount));
    sound.play('win');
    events.emit('set-game-end', { sets });
  };
}
