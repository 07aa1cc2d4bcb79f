import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { FACE_DOWN, type Handle, type Triple } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import { cardName } from '../cards/words.js';
import type { Lifetime } from '../common/lifetime.js';
import type { Display, RenderHooks } from '../services/display.js';
import type { Loader } from '../services/loader.js';
import type { Messages } from '../services/messages.js';
import type { Settings } from '../services/settings.js';
import type { Words } from '../services/words.js';
import { CLOSE_ICON, iconButton } from '../widgets/buttons.js';
import type { Arrangement } from './fit.js';
import type { KeyLabels } from './key-labels.js';
import { STEPS, type KeyHandlers } from './keys.js';
import { keyOf, stepFrom } from './places.js';
import { Sizer } from './sizer.js';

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
  /** Takes the selection when its third card is pressed. Without it the cards can be read but not selected. */
  readonly claim?: (cards: Triple<Handle>) => void;
}

export interface BoardNeeds {
  readonly words: Words;
  readonly settings: Settings;
  readonly messages: Messages;
  readonly display: Display;
  readonly loader: Loader;
  readonly lifetime: Lifetime;
}

/** Motion is first needed three presses into a game, so it loads after the first. The game is whole without it. */
let effects: typeof import('./effects.js') | undefined;
const loadEffects = (): unknown =>
  effects ?? import('./effects.js').then((module) => (effects = module)).catch(() => undefined);

/** The cards on the table, with their selection, keys and motion. Each place keeps its button, and so its focus. */
export class Board implements RenderHooks {
  readonly #needs: BoardNeeds;
  readonly #viewOf: () => BoardView;
  readonly #sizer: Sizer;
  /** While the board is on show. */
  #grid?: HTMLElement;
  /** The view on show, which is the one that a press acts on. */
  #view: BoardView = { layout: [] };
  #selected: readonly Handle[] = [];
  /** Cards shown as a wrong claim, until the next press. */
  #wrong: readonly Handle[] = [];
  /** The place that is the table's one tab stop. */
  #cursor = 0;
  #animate?: () => void;
  /** `null` while they load. */
  #labels?: KeyLabels | null;

  constructor(needs: BoardNeeds, view: () => BoardView) {
    this.#needs = needs;
    this.#viewOf = view;
    this.#sizer = new Sizer(needs.display.redraw);
    needs.lifetime.onEnd(() => this.#sizer.follow(undefined));
  }

  get styles(): CSSResult[] {
    return [effects?.effectStyles, this.#labels?.styles].filter((styles) => !!styles);
  }

  get selected(): readonly Handle[] {
    return this.#selected;
  }

  /** Drops the selection, and with it the mark of a wrong claim. */
  readonly clear = (): void => {
    this.#selected = this.#wrong = [];
    this.#needs.display.redraw();
  };

  showWrong(cards: readonly Handle[]): void {
    this.#wrong = cards;
    this.#needs.display.redraw();
  }

  /** Gives a wrong claim back as the selection, for the player to mend. */
  reselectWrong(): void {
    this.#selected = this.#wrong;
  }

  beforeRender(): void {
    const [before, view] = [this.#view, this.#viewOf()];
    const grid = this.#grid;
    if (grid && !view.covered && !before.covered && view.layout.join() !== before.layout.join()) {
      this.#animate = effects?.animateChange(grid, before.layout, view.layout);
    }
    this.#view = view;
    this.#sizer.arrange(view.layout.length, view.grid);
    this.#selected = this.#selected.filter((card) => this.#canSelect && view.layout.includes(card));
    const places = this.#places();
    this.#cursor = places.find((place) => place >= this.#cursor) ?? places.at(-1) ?? 0;
    if (this.#needs.settings.preferences.keyLabels === 'on' && this.#labels === undefined) this.#loadLabels();
  }

  render(): TemplateResult {
    const { layout, covered } = this.#view;
    return html`<div class="board" @click=${this.#onClick}>
      <div class="grid" part="table" role="group" aria-label=${this.#needs.words.t.cards} ?inert=${covered}>
        ${layout.map((card, place) => (card === null ? html`<div></div>` : this.#card(covered ? FACE_DOWN : card, place)))}
      </div>
      <div class="leaving"></div>
    </div>`;
  }

  /** For the message line, while three wrong cards are selected. */
  clearButton(): TemplateResult | typeof nothing {
    return this.#selected.length === 3 ? iconButton(this.#needs.words.t.clear, CLOSE_ICON, this.clear) : nothing;
  }

  afterRender(root: ParentNode): void {
    this.#grid = root.querySelector<HTMLElement>('.board > .grid') ?? undefined;
    this.#sizer.follow(this.#grid?.parentElement ?? undefined);
    if (this.#grid) this.#animate?.();
    this.#animate = undefined;
  }

  keys(): KeyHandlers {
    if (!this.#grid || this.#view.covered) return {};
    const [places, { arrangement }] = [this.#places(), this.#sizer];
    const steps = STEPS.map((step) => [step, () => this.#focus(stepFrom(this.#cursor, step, places, arrangement))]);
    const cards = places.map((place) => [keyOf(place, arrangement), () => this.#press(place)] as const);
    return {
      ...(Object.fromEntries(steps) as KeyHandlers),
      clear: this.#selected.length > 0 ? this.clear : undefined,
      cards: this.#canSelect ? Object.fromEntries(cards) : undefined,
    };
  }

  get #canSelect(): boolean {
    return !!this.#view.claim && !this.#view.covered;
  }

  #card(card: Handle, place: number): unknown {
    const { words, settings } = this.#needs;
    const { t, looks } = words;
    const { covered, claim } = this.#view;
    const has = (cards?: readonly Handle[]): boolean => !covered && !!cards?.includes(card);
    const [marked, pending, wrong] = [this.#view.marked, this.#view.pending, this.#wrong].map(has);
    const pressed = claim ? pending || has(this.#selected) : nothing;
    const isCursor = place === this.#cursor;
    const key = this.#canSelect && settings.preferences.keyLabels === 'on' ? this.#cap(place) : nothing;
    // A press changes two or three cards, and working the other twenty out again would take much of a frame.
    return guard(
      [card, t, looks, covered, marked, pending, wrong, pressed, isCursor, key],
      () =>
        html`<button
          part="card"
          class="card ${card === FACE_DOWN ? 'back' : ''} ${marked ? 'marked' : ''} ${wrong ? 'wrong' : ''}"
          tabindex=${isCursor ? 0 : -1}
          aria-label=${covered ? t.covered : cardName(words, card)}
          aria-pressed=${pressed}
          aria-disabled=${claim ? nothing : true}
          aria-busy=${pending || nothing}
          aria-description=${marked ? t.marked : nothing}
          ?inert=${covered}
          data-focus=${covered ? nothing : isCursor ? 'cards' : 'never'}
          data-key=${key}
          @focus=${() => this.#focus(place)}
          @click=${() => this.#press(place)}
        >
          ${face(card, looks)}
        </button>`,
    );
  }

  #cap(place: number): string {
    const code = keyOf(place, this.#sizer.arrangement);
    return this.#labels?.caps?.get(code) ?? code.at(-1)!;
  }

  #loadLabels(): void {
    this.#labels = null;
    void this.#needs.loader.load(
      () => import('./key-labels.js'),
      async ({ keyLabels }) => (this.#labels = await keyLabels()),
    );
  }

  #places(): number[] {
    return this.#view.layout.flatMap((card, place) => (card === null ? [] : place));
  }

  #focus(place: number): void {
    this.#cursor = place;
    const card = this.#grid?.children[place] as HTMLElement | undefined;
    if (!card?.matches(':focus')) card?.focus({ preventScroll: true });
    this.#needs.display.redraw();
  }

  #press(place: number): void {
    loadEffects();
    this.#focus(place);
    if (!this.#canSelect) return;
    if (this.#wrong.length > 0) this.#needs.messages.clear();
    this.#wrong = [];
    const card = this.#view.layout[place]!;
    const before = this.#selected;
    const kept = before.length < 3 ? before : [];
    const selected = before.includes(card) ? before.filter((other) => other !== card) : [...kept, card];
    this.#selected = selected.length < 3 ? selected : [];
    if (selected.length === 3) this.#view.claim!(selected as unknown as Triple<Handle>);
  }

  readonly #onClick = (event: Event): void => {
    // A near miss between two cards must not cost a selection, so only a wrong one is cleared this way.
    if (this.#selected.length === 3 && !(event.target as Element).closest('.card')) this.clear();
  };
}
