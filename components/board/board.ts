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
  #width = 0;
  #height = 0;
  #observer?: ResizeObserver;
  readonly #drawn: { inputs: unknown[]; result: TemplateResult }[] = [];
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
    const { covered } = view;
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
    this.#arrangement = this.#arrange();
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
      this.#observer = new ResizeObserver(this.#measure);
      this.#observer.observe(box);
      // The observer reports only after a layout, and cards that then grow count as a layout shift of the page.
      this.#measure();
    } else if (box) this.#fit(box);
    this.#animate?.();
    this.#animate = undefined;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#box = null;
    this.#animate = undefined;
  }

  readonly #measure = (): void => {
    const box = this.#box!;
    this.#width = box.clientWidth;
    this.#height = box.clientHeight;
    // Turning between wide and tall changes the cards' keys. Any other change of size needs no render.
    if (this.#arrange().byColumn !== this.#arrangement.byColumn) this.#shell.update();
    else this.#fit(box);
  };

  #arrange(): Arrangement {
    // In a nearly square box, one more line in the bar must not turn the table round.
    const wide = this.#width >= this.#height * (this.#arrangement.byColumn ? 0.87 : 1.1);
    return this.#view.grid ?? arrange(this.#view.layout.length, wide);
  }

  #fit(box: HTMLElement): void {
    const { rows, columns, byColumn } = this.#arrangement;
    const { long, short, gap, upright } = fit(this.#width, this.#height, this.#arrangement);
    const properties = { rows, columns, long: `${long}px`, short: `${short}px`, gap: `${gap}px` };
    for (const [name, value] of Object.entries(properties)) box.style.setProperty(`--${name}`, `${value}`);
    box.classList.toggle('upright', upright);
    box.classList.toggle('by-column', !!byColumn);
  }

  #card(card: Handle, place: number): TemplateResult {
    const { t, preferences } = this.#shell;
    const { covered, claim } = this.#view;
    const has = (cards?: readonly Handle[]): boolean => !covered && !!cards?.includes(card);
    const [marked, pending, wrong] = [this.#view.marked, this.#view.pending, this.wrong].map(has);
    const pressed = claim ? pending || has(this.selected) : nothing;
    const tabIndex = place === this.#cursor ? 0 : -1;
    const key =
      claim && !covered && preferences.keyLabels === 'on' ? this.#cap(keyOf(place, this.#arrangement)) : nothing;
    // A press changes two or three cards, and working the other twenty out again would take much of a frame.
    const inputs = [card, t, preferences, covered, marked, pending, wrong, pressed, tabIndex, key];
    const drawn = this.#drawn[place];
    if (drawn?.inputs.every((input, at) => input === inputs[at])) return drawn.result;
    const result = html`<button
      part="card"
      class="card ${card === FACE_DOWN ? 'back' : ''} ${marked ? 'marked' : ''} ${wrong ? 'wrong' : ''}"
      tabindex=${tabIndex}
      aria-label=${covered ? t.covered : cardName(this.#shell, card)}
      aria-pressed=${pressed}
      aria-disabled=${claim ? nothing : true}
      aria-busy=${pending || nothing}
      aria-description=${marked ? t.marked : nothing}
      ?inert=${covered}
      data-key=${key}
      @focus=${() => this.#focus(place)}
      @click=${() => this.#press(place)}
    >
      ${face(card, preferences)}
    </button>`;
    this.#drawn[place] = { inputs, result };
    return result;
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
    const card = this.#box?.firstElementChild!.children[place] as HTMLElement | undefined;
    if (!card?.matches(':focus')) card?.focus({ preventScroll: true });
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
