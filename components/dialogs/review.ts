import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { otherClaims, type Find } from '../../engine/finds.js';
import { isTriple } from '../../engine/move.js';
import type { Result } from '../../engine/results.js';
import { countFindings } from '../../engine/findings.js';
import type { Cards } from '../../engine/variant.js';
import { varyingIn } from '../cards/varying.js';
import { kindsText } from '../locales/en/kinds.js';
import { reviewText } from '../locales/en/review.js';
import { standardText } from '../locales/en/standard.js';
import type { Context } from '../services/context.js';
import type { Display } from '../services/display.js';
import type { Words } from '../services/words.js';
import type { VariantUI } from '../variants/variant-ui.js';
import { icon } from '../widgets/buttons.js';
import { chartStyles } from '../widgets/charts.js';
import { secondsText } from '../widgets/format.js';
import { smallCard, smallCards } from '../widgets/small-cards.js';
import { blindSpots } from './blind-spots.js';
import { openDialog } from './dialog.js';

const styles = css`
  .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    text-align: center;
  }
  .times {
    width: 100%;
    height: 2.2em;
    fill: color-mix(in srgb, var(--text) 30%, transparent);
  }
  .times .current {
    fill: var(--accent);
  }
  .times .taken:not(.current) {
    fill: color-mix(in srgb, var(--bad) 45%, transparent);
  }
  .replay-box {
    container-type: inline-size;
    border-radius: var(--corner);
    background: var(--back);
  }
  .replay {
    --long: min(100cqw / var(--lines) - 11px, 84px);
    --short: calc(var(--long) * 0.66);
    display: grid;
    grid: repeat(3, auto) / auto-flow auto;
    justify-content: center;
    gap: 7px;
    padding: 10px 0;
  }
  .replay .apart {
    margin-right: 10px;
  }
  .replay .shown {
    box-shadow: 0 0 0 3px var(--mark);
  }
  .replay .card:not(.shown) .face {
    opacity: 0.55;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5em, 1fr));
    gap: 6px;
  }
  .choices button {
    --small: 46px;
    display: grid;
    justify-items: center;
    gap: 3px;
    padding: 7px 0 4px;
    border-radius: var(--corner);
    font-size: var(--text-small);
    font-weight: 400;
  }
  .choices button:has(.card:nth-child(4)) {
    --small: 34px;
  }
  .choices button:has(.card:nth-child(6)) .small-cards {
    display: grid;
    grid-template-columns: repeat(3, auto);
  }
  .choices [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  @media (forced-colors: active) {
    .replay .shown,
    .choices [aria-pressed='true'] {
      outline: 3px solid Highlight;
    }
    .times {
      fill: GrayText;
    }
  }
`;

/** The game under review. */
export interface Reviewed {
  readonly variantUI: VariantUI;
  readonly finds: readonly Find[];
  /** Nothing for the player who is looking. */
  readonly takerName?: (player: number) => string | undefined;
  /** The player's earlier games of this kind. Those of Standard in Classic show what the player overlooks. */
  readonly results?: () => readonly Result[];
}

/** A finished game, one set at a time. */
class Replay {
  readonly #words: Words;
  readonly #display: Display;
  readonly #game: Reviewed;
  #step: number;
  /** Which of the step's sets is outlined; 0 is the one taken. */
  #shown = 0;

  constructor(words: Words, display: Display, game: Reviewed) {
    this.#words = words;
    this.#display = display;
    this.#game = game;
    // What others saw first is what there is to learn from.
    this.#step = Math.max(
      0,
      game.finds.findIndex((find) => this.#takerOf(find)),
    );
  }

  render(): TemplateResult {
    const words = this.#words;
    const t = words.of('review', reviewText);
    const { variantUI, finds } = this.#game;
    const step = this.#step;
    const find = finds[step]!;
    const longest = Math.max(1, ...finds.map(({ lainMs }) => lainMs));
    const sets = [find.cards, ...otherClaims(variantUI.variant, find)];
    const { previous = [], layout } = find;
    const shown = sets[this.#shown]!;
    const bar = (each: Find, at: number): TemplateResult => {
      const height = 6 + (94 * each.lainMs) / longest;
      return svg`<rect class="${at === step ? 'current' : ''} ${this.#takerOf(each) || !each.isTaken ? 'taken' : ''}" x="${(100 * at) / finds.length}%" width="${85 / finds.length}%" y="${100 - height}%" height="${height}%" />`;
    };
    const card = (id: number): TemplateResult =>
      smallCard(words, id, `${shown.includes(id) ? 'shown' : ''} ${previous.includes(id) ? 'apart' : ''}`);
    // The cards fill columns of three, and the table begins a column of its own.
    const gaps = Array<TemplateResult>((3 - (previous.length % 3)) % 3).fill(html`<span></span>`);
    const lines = Math.max(4, Math.ceil((previous.length + gaps.length + layout.length) / 3));
    const size = (replay?: Element): void =>
      (replay as HTMLElement | undefined)?.style.setProperty('--lines', `${lines}`);
    return html`<div class="stack">
      <div class="stepper">
        ${this.#stepButton(t.previous, step - 1)}
        <p role="status">${this.#caption(find)}</p>
        ${this.#stepButton(t.next, step + 1)}
      </div>
      <svg class="times" aria-hidden="true">${finds.map(bar)}</svg>
      <div class="replay-box">
        <div class="replay" role="group" aria-label=${words.t.cards} ${ref(size)}>
          ${previous.map(card)}${gaps}${layout.map(card)}
        </div>
      </div>
      <p>${t.others(sets.length - 1)}</p>
      <div class="choices">${sets.map((cards, at) => this.#choice(cards, at))}</div>
    </div>`;
  }

  #takerOf({ player }: Find): string | undefined {
    return player === undefined ? undefined : this.#game.takerName?.(player);
  }

  #caption(find: Find): TemplateResult {
    const t = this.#words.of('review', reviewText);
    const time = secondsText(this.#words.language, find.lainMs);
    if (!find.isTaken) return html`<b>${t.leftLying}</b><br />${t.layFor(time)}`;
    const taken = this.#game.finds.filter(({ isTaken }) => isTaken).length;
    const taker = this.#takerOf(find);
    return html`<b>${t.step(this.#step + 1, taken)}</b
      ><br />${taker ? t.tookBefore(taker, time) : t.took(time, find.hinted)}`;
  }

  #stepButton(label: string, step: number): TemplateResult {
    const exists = step in this.#game.finds;
    return html`<button
      part="button"
      class="icon"
      data-repeats
      aria-label=${label}
      title=${label}
      aria-disabled=${!exists}
      @click=${() => exists && this.#show(step)}
    >
      ${icon(step < this.#step ? 'M15 5l-7 7 7 7' : 'M9 5l7 7-7 7')}
    </button>`;
  }

  #choice(cards: Cards, at: number): TemplateResult {
    const words = this.#words;
    const find = this.#game.finds[this.#step]!;
    const taker = at === 0 && find.isTaken && (this.#takerOf(find) ?? words.of('review', reviewText).yours);
    const differing = isTriple(cards) && countFindings(words.deck, cards, 'different');
    const kind = differing
      ? words.of('kinds', kindsText).differ(differing, differing === varyingIn(words.deck).length)
      : '';
    return html`<button part="button" aria-pressed=${at === this.#shown} @click=${() => this.#show(this.#step, at)}>
      ${smallCards(words, cards)}<span>${taker ? html`<b>${kind ? `${taker} · ` : taker}</b>` : nothing}${kind}</span>
    </button>`;
  }

  #show(step: number, shown = 0): void {
    this.#step = step;
    this.#shown = shown;
    this.#display.redraw();
  }
}

export function openReview(context: Context, game: Reviewed): void {
  const replay = new Replay(context.words, context.display, game);
  openDialog(context, {
    title: () => context.words.of('standard', standardText).review,
    body() {
      const sighted = game.results?.().filter((result) => 'sightings' in result) ?? [];
      return [replay.render(), sighted.length > 0 ? blindSpots(context, sighted) : nothing];
    },
    styles: [chartStyles, styles, ...(game.variantUI.styles ?? [])],
  });
}
