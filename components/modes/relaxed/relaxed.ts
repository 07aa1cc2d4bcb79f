import { html, nothing } from 'lit';
import type { CardId, Handle } from '../../../engine/cards.js';
import { seededRandom } from '../../../engine/random.js';
import { isRelaxedState, relaxedRules } from '../../../engine/relaxed.js';
import type { Grid, RelaxedRules, RelaxedState, RelaxedView } from '../../../engine/relaxed.js';
import { nameFor } from '../../../engine/variants/names.js';
import { Board, type BoardNeeds } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { Timer } from '../../common/lifetime.js';
import type { RenderHooks } from '../../services/display.js';
import type { Settings } from '../../services/settings.js';
import { deckDeal, noteDeal } from '../../storage/seen-deals.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { friendButton, type FriendNeeds } from '../../widgets/play-friend.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { gameFormat } from '../parts/game-record.js';
import { SavedGame, type Arrival, type GameRules, type SavedGameNeeds } from '../parts/saved-game.js';
import { UndoOffer, type UndoNeeds } from '../parts/undo.js';
import { Verdicts, type VerdictNeeds } from '../parts/verdicts.js';

type Needs = BoardNeeds & SavedGameNeeds & UndoNeeds & VerdictNeeds & FriendNeeds;

const CELEBRATION_MS = 3000;

const gridOf = ({ rows, columns }: Grid): string => `${rows} ${columns}`;

const gameRules = (settings: Settings, { name, variant }: Guide, rules: RelaxedRules): GameRules<RelaxedState> => ({
  name: nameFor('relaxed', name),
  format: gameFormat(1, (data) => isRelaxedState(variant, data)),
  deal: (seed) => rules.deal(seededRandom(seed), settings.preferences),
  stageOf(game) {
    const { won, sets } = rules.view(game);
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
  readonly #rules: RelaxedRules;
  readonly #saved: SavedGame<RelaxedState>;
  readonly #board: Board;
  readonly #undo: UndoOffer<RelaxedState>;
  readonly #verdicts: Verdicts;
  readonly #nextDeal: Timer;
  /** Hints are free here, so no game keeps them. */
  #marked: readonly CardId[] = [];

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    this.#needs = needs;
    this.#rules = relaxedRules(guide.variant);
    this.#saved = new SavedGame(needs, gameRules(needs.settings, guide, this.#rules));
    this.#board = new Board(needs, () => {
      const view = this.#view;
      return {
        variant: guide.variant,
        layout: view.layout,
        previous: view.previous,
        grid: view,
        marked: this.#marked,
        keepsWrong: true,
        claim: view.won ? undefined : this.#claim,
      };
    });
    this.#undo = new UndoOffer(needs, this.#saved, () => this.#view.cards);
    this.#verdicts = new Verdicts(needs, this.#board, guide);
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
    const { cards, previous, deckCount, won } = this.#view;
    return { status: won ? 'ended' : 'playing', cards, previous, deckCount };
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
    const { cards, previous } = this.#view;
    const set = this.guide.variant.find(cards, previous);
    if (!set) return false;
    this.#marked = set;
    this.#board.clear();
    messages.say(words.t.revealed, 'plain', cardNames(words, set), this.guide.explain(words, set, previous));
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
        friendButton(this.#needs),
      ],
      stage: [this.#board.render(), won ? celebration : nothing],
      offers: [this.#undo.render(), this.#board.clearButton()],
    };
  }

  get #view(): RelaxedView {
    return this.#rules.view(this.#saved.game);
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
        if (lifetime.over) return;
        const claims = this.guide.variant.findAll(this.#view.cards, this.#view.previous);
        this.#marked = freeHint(this.#needs, this.#board, claims, this.#marked);
      },
    );
  }

  readonly #claim = (cards: readonly Handle[]): void => {
    const { words, messages, sound, events, page, store } = this.#needs;
    const claim = { cards: cards as CardId[], previous: this.#saved.game.previous };
    const { state, outcome } = this.#rules.reduce(this.#saved.game, { type: 'claim', cards: claim.cards });
    if (outcome.type === 'not-set') this.#verdicts.notSet(claim);
    if (outcome.type !== 'set') return;
    this.#saved.move(state);
    this.#verdicts.set(claim, outcome.dealt);
    const { won, sets, deckCount } = this.#view;
    if (page.seed && sets === 1) void noteDeal(store, deckDeal(this.guide.name, page.seed), 'relaxed');
    if (!won) return;
    messages.say(words.t.won, 'good', words.t.noSetLeft(deckCount));
    sound.play('win');
    events.emit('set-game-end', { sets });
  };
}
