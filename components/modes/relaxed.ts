import { html, nothing } from 'lit';
import type { CardId, Handle } from '../../engine/cards.js';
import { seededRandom } from '../../engine/random.js';
import {
  isRelaxedState,
  newRelaxed,
  reduceRelaxed,
  viewRelaxed,
  type Grid,
  type RelaxedState,
} from '../../engine/relaxed.js';
import { findSet } from '../../engine/sets.js';
import { cardNames } from '../cards/words.js';
import type { Preferences } from '../options.js';
import { randomId } from '../random-id.js';
import { button } from '../shell/buttons.js';
import type { Screen, Snapshot } from './mode.js';
import { SoloMode } from './solo.js';
import { showNotSet, showSet } from './verdicts.js';

const CELEBRATION_MS = 3000;

const gridOf = ({ rows, columns }: Grid): string => `${rows} ${columns}`;

export class RelaxedMode extends SoloMode<RelaxedState> {
  #marked: readonly CardId[] = [];
  #nextDeal?: ReturnType<typeof setTimeout>;

  override stop(): void {
    super.stop();
    clearTimeout(this.#nextDeal);
  }

  reveal(): boolean {
    const { shell } = this;
    const set = findSet(viewRelaxed(this.game).cards);
    if (!set) return false;
    this.#marked = set;
    shell.board.clear();
    shell.notices.say(shell.t.revealed, 'plain', cardNames(shell, set));
    return true;
  }

  snapshot(): Snapshot {
    const { cards, deckCount, won } = viewRelaxed(this.game);
    return { status: won ? 'ended' : 'playing', cards, deckCount };
  }

  render(): Screen {
    const { t, board } = this.shell;
    const view = viewRelaxed(this.game);
    const { layout, deckCount, won } = view;
    return {
      stats: html`<span>${t.deck(deckCount)}</span>`,
      actions: [
        button(t.hint, () => this.#hint(), won),
        button(t.reveal, () => this.reveal(), won),
        button(t.newGame, () => this.newGame()),
      ],
      stage: html`${board.render({ layout, grid: view, marked: this.#marked, claim: won ? undefined : this.#claim })}
      ${
        won
          ? html`<div class="veil">
              <div class="panel won">
                <h2>${t.won}</h2>
                <p>${t.noSetLeft(deckCount)}</p>
              </div>
            </div>`
          : nothing
      }`,
    };
  }

  protected isGame(data: unknown): data is RelaxedState {
    return isRelaxedState(data);
  }

  protected deal(seed: string): RelaxedState {
    return newRelaxed(seededRandom(seed), this.shell.preferences);
  }

  protected setup(): string {
    return gridOf(this.shell.preferences);
  }

  protected fits(game: RelaxedState): boolean {
    return gridOf(game) === this.setup();
  }

  protected inProgress(): boolean {
    const { sets, won } = viewRelaxed(this.game);
    return sets > 0 && !won;
  }

  protected override options(): Partial<Preferences> {
    return { rows: this.game.rows, columns: this.game.columns };
  }

  protected arrived(fresh: boolean): void {
    this.#settle();
    if (fresh) this.shell.emit('set-game-start', {});
  }

  /** After any change of cards: old marks are void, and a won game gives way to the next. */
  #settle(): void {
    this.#marked = [];
    clearTimeout(this.#nextDeal);
    if (viewRelaxed(this.game).won) {
      this.#nextDeal = setTimeout(() => this.replace(this.deal(randomId()), false), CELEBRATION_MS);
    }
  }

  #hint(): Promise<void> {
    const { shell } = this;
    return shell.lazy(
      () => import('./hint.js'),
      ({ freeHint }) => {
        if (!this.stopped) this.#marked = freeHint(shell, viewRelaxed(this.game).cards, this.#marked);
      },
    );
  }

  readonly #claim = (cards: readonly Handle[]): void => {
    const { shell } = this;
    const { state, outcome } = reduceRelaxed(this.game, { type: 'claim', cards: cards as CardId[] });
    if (outcome.type === 'not-set') showNotSet(shell, cards);
    if (outcome.type !== 'set') return;
    this.commit(state);
    this.#settle();
    showSet(shell, cards, outcome.dealt);
    const { won, sets, deckCount } = viewRelaxed(state);
    if (!won) return;
    shell.notices.say(shell.t.won, 'good', shell.t.noSetLeft(deckCount));
    shell.effects.play('win');
    shell.emit('set-game-end', { sets });
  };
}
