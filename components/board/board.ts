import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { FACE_DOWN, type Handle, type Triple } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import { cardName } from '../cards/words.js';
import type { Shell } from '../shell/shell.js';
import { arrange, fit, type Arrangement } from './fit.js';
import { keyCaps, keyOf, navigate } from './keys.js';

/** What the board draws. It knows no rules. */
export interface BoardView {
  readonly layout: readonly (Handle | null)[];
  /** A fixed grid. Without one the board arranges the cards to suit its box. */
  readonly grid?: Arrangement;
  /** Shows only backs, which cannot be pressed. */
  readonly covered?: boolean;
  /** Cards that a hint or Reveal points at. */
  readonly marked?: readonly Handle[];
  /** Cards of a claim that is not settled yet. */
  readonly pending?: readonly Handle[];
  /** Called with the third selected card. Without it the cards can be read but not selected. */
  readonly claim?: (cards: Triple<Handle>) => void;
}

/** The cards on the table, with their selection, keys and motion. Each place keeps its button, and so its focus. */
export class Board implements ReactiveController {
  selected: readonly Handle[] = [];
  /** Cards shown as a wrong claim, until the next press. */
  wrong: readonly Handle[] = [];

  readonly #shell: Shell;
  #view: BoardView = { layout: [] };
  #arrangement = arrange(0, true);
  /** The place that is the table's one tab stop. */
  #cursor = 0;
  #box: HTMLElement | null = null;
  #size = { width: 0, height: 0 };
  #observer?: ResizeObserver;
  #animate?: () => void;
  #caps?: Map<string, string> | null;

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.host.addController(this);
  }

  /** Drops the selection, and with it the mark of a wrong claim. */
  readonly clear = (): void => {
    this.selected = this.wrong = [];
    this.#shell.update();
  };

  render(view: BoardView): TemplateResult {
    const { covered, grid } = view;
    const layout = covered ? view.layout.map((): Handle => FACE_DOWN) : view.layout;
    const before = this.#view;
    if (this.#box && !covered && !before.covered && layout.join() !== before.layout.join()) {
      this.#animate = this.#shell.effects.animateChange?.(
        this.#box.firstElementChild as HTMLElement,
        before.layout,
        layout,
      );
    }
    this.#view = view;
    this.#arrangement = grid ?? arrange(layout.length, this.#size.width >= this.#size.height);
    this.selected = this.selected.filter((card) => !covered && view.claim && layout.includes(card));
    const places = this.#places();
    this.#cursor = places.find((place) => place >= this.#cursor) ?? places.at(-1) ?? 0;

    return html`<div class="board" @click=${this.#onClick}>
      <div class="grid" part="table" role="group" aria-label=${this.#shell.t.cards} ?inert=${covered}>
        ${layout.map((card, place) => (card === null ? html`<div></div>` : this.#card(card, place)))}
      </div>
      <div class="leaving"></div>
    </div>`;
  }

  /** Returns whether the key meant something to the board. */
  keydown(event: KeyboardEvent): boolean {
    const { covered, claim } = this.#view;
    if (!this.#box || covered) return false;
    if (event.key === 'Escape') {
      const hadSelection = this.selected.length > 0;
      this.clear();
      return hadSelection;
    }
    const places = this.#places();
    const keyed = claim && places.find((place) => keyOf(place, this.#arrangement) === event.code);
    const onCards = !(event.target as Element).matches('select');
    const target = keyed ?? (onCards ? navigate(event.key, this.#cursor, places, this.#arrangement) : undefined);
    if (target === undefined) return false;
    if (keyed === undefined) this.#focus(target);
    else if (!event.repeat) this.#press(target);
    return true;
  }

  hostUpdated(): void {
    const box = this.#shell.host.renderRoot.querySelector<HTMLElement>('.board');
    if (box !== this.#box) {
      this.hostDisconnected();
      if (!box || !this.#shell.host.isConnected) return;
      this.#box = box;
      this.#observer = new ResizeObserver(([entry]) => {
        this.#size = entry!.contentRect;
        this.#shell.update();
      });
      this.#observer.observe(box);
      // The observer reports only after a layout, and cards that then grow count as a layout shift of the page.
      this.#size = { width: box.clientWidth, height: box.clientHeight };
      this.#shell.update();
    }
    if (!box) return;
    const { long, short, gap, upright } = fit(this.#size.width, this.#size.height, this.#arrangement);
    const { rows, columns, byColumn } = this.#arrangement;
    const properties = { rows, columns, long: `${long}px`, short: `${short}px`, gap: `${gap}px` };
    for (const [name, value] of Object.entries(properties)) box.style.setProperty(`--${name}`, `${value}`);
    box.classList.toggle('upright', upright);
    box.classList.toggle('by-column', !!byColumn);
    this.#animate?.();
    this.#animate = undefined;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#box = null;
    this.#animate = undefined;
  }

  #card(card: Handle, place: number): TemplateResult {
    const { t, preferences } = this.#shell;
    const { covered, marked, pending, claim } = this.#view;
    const isMarked = !covered && marked?.includes(card);
    const isPending = pending?.includes(card);
    const looks = [
      card === FACE_DOWN && 'back',
      isMarked && 'marked',
      this.wrong.includes(card) && !covered && 'wrong',
    ];
    const key = claim && !covered && keyOf(place, this.#arrangement);
    return html`<button
      part="card"
      class="card ${looks.filter(Boolean).join(' ')}"
      tabindex=${place === this.#cursor ? 0 : -1}
      aria-label=${covered ? t.covered : cardName(this.#shell, card)}
      aria-pressed=${claim ? !!isPending || this.selected.includes(card) : nothing}
      aria-disabled=${claim ? nothing : true}
      aria-busy=${isPending || nothing}
      aria-description=${isMarked ? t.marked : nothing}
      ?inert=${covered}
      data-key=${key && preferences.keyLabels === 'on' ? this.#cap(key) : nothing}
      @click=${() => this.#press(place)}
    >
      ${face(card, preferences)}
    </button>`;
  }

  #cap(code: string): string {
    if (this.#caps === undefined) {
      this.#caps = null;
      void keyCaps()?.then((caps) => {
        this.#caps = caps ?? null;
        this.#shell.update();
      });
    }
    return this.#caps?.get(code) ?? code.at(-1)!;
  }

  #places(): number[] {
    return this.#view.layout.flatMap((card, place) => (card === null ? [] : place));
  }

  #focus(place: number): void {
    this.#cursor = place;
    (this.#box?.firstElementChild!.children[place] as HTMLElement | undefined)?.focus({ preventScroll: true });
    this.#shell.update();
  }

  #press(place: number): void {
    const { layout, claim, covered } = this.#view;
    const card = layout[place]!;
    this.#focus(place);
    if (!claim || covered) return;
    const { selected } = this;
    if (this.wrong.length > 0) this.#shell.notices.say('');
    this.wrong = [];
    if (selected.includes(card)) this.selected = selected.filter((other) => other !== card);
    else this.selected = selected.length < 3 ? [...selected, card] : [card];
    if (this.selected.length === 3) claim(this.selected as Triple<Handle>);
  }

  readonly #onClick = (event: Event): void => {
    // A near miss between two cards must not cost a selection, so only a wrong one is cleared this way.
    if (this.selected.length === 3 && !(event.target as Element).closest('.card')) this.clear();
  };
}
