import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { FACE_DOWN, type Handle } from '../../engine/cards.js';
import type { Cards, Variant } from '../../engine/variant.js';
import { face } from '../cards/face.js';
import { cardName } from '../cards/words.js';
import type { Lifetime } from '../common/lifetime.js';
import type { Preferences } from '../common/preferences.js';
import type { Display, RenderHooks } from '../services/display.js';
import type { Loader } from '../services/loader.js';
import type { Messages } from '../services/messages.js';
import type { Presses } from '../services/presses.js';
import type { Settings } from '../services/settings.js';
import type { Words } from '../services/words.js';
import { CLOSE_ICON, iconButton } from '../widgets/buttons.js';
import type { Find } from './effects.js';
import type { Arrangement } from './fit.js';
import type { KeyLabels } from './key-labels.js';
import { reachableKey, STEPS, type KeyHandlers } from './keys.js';
import { codeOf, keyOf, stepFrom } from './places.js';
import { canScroll } from './scrolling.js';
import { Selection } from './selection.js';
import { Sizer } from './sizer.js';

/** What the board draws. It knows no rules. */
export interface BoardView {
  readonly variant: Pick<Variant, 'layoutSize' | 'claimSize' | 'links'>;
  readonly layout: readonly (Handle | null)[];
  /** Where the variant has links: the last set, which lies apart. */
  readonly previous?: Cards;
  /** A fixed grid. Without one the board arranges the cards to suit its box. */
  readonly grid?: Arrangement;
  /** In place of the player's preference. */
  readonly orientation?: Preferences['orientation'];
  /** Shows only backs, which cannot be pressed. */
  readonly covered?: boolean;
  /** Cards that a hint or Reveal points at. */
  readonly marked?: readonly Handle[];
  /** Cards of a claim that is not settled yet. */
  readonly pending?: readonly Handle[];
  /** For a moment, presses do nothing. */
  readonly locked?: boolean;
  /** A clock is running, so a finger on the table never scrolls the page. */
  readonly timed?: boolean;
  /** The cards of a wrong claim stay selected. */
  readonly keepsWrong?: boolean;
  /** Takes the selection when its last card is pressed. Without it the cards can be read but not selected. */
  readonly claim?: (cards: readonly Handle[]) => void;
}

/** How long a hand that is on its way to a card may take to stop. */
const REACTION_MS = 400;

const apartIn = ({ variant }: BoardView): number => (variant.links ? variant.claimSize : 0);

/** What lies in each place, beginning with those that lie apart. */
const contentsOf = (view: BoardView): readonly (Handle | null)[] => [
  ...Array.from({ length: apartIn(view) }, (_, at) => view.previous?.[at] ?? null),
  ...view.layout,
];

export interface BoardNeeds {
  readonly words: Words;
  readonly settings: Settings;
  readonly messages: Messages;
  readonly display: Display;
  readonly presses: Presses;
  readonly loader: Loader;
  readonly lifetime: Lifetime;
}

/** Motion is first needed a claim into a game, so it loads after the first. The game is whole without it. */
let effects: typeof import('./effects.js') | undefined;
let loading: Promise<unknown> | undefined;
const loadEffects = (): Promise<unknown> =>
  (loading ??= import('./effects.js').then(
    (module) => (effects = module),
    () => undefined,
  ));

/** The cards on the table, with their selection, keys and motion. Each place keeps its button, and so its focus. */
export class Board implements RenderHooks {
  readonly #needs: BoardNeeds;
  readonly #viewOf: () => BoardView;
  readonly #sizer: Sizer;
  /** While the board is on show. */
  #grid?: HTMLElement;
  /** The view on show, which is the one that a press acts on. */
  #view?: BoardView;
  #contents: readonly (Handle | null)[] = [];
  readonly #selection = new Selection();
  /** The finger on the table may yet scroll the page, so its press counts only when it lifts. */
  #mayScroll = false;
  #find?: Find;
  /** What lay here when a rival took a set in the middle of the player's claim. */
  #interrupted?: { readonly contents: readonly (Handle | null)[]; readonly at: number };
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
    return [...(effects?.effectStyles ?? []), this.#labels?.styles].filter((styles) => !!styles);
  }

  get selected(): readonly Handle[] {
    return this.#selection.cards;
  }

  /** Drops the selection, and with it the mark of a wrong claim. */
  readonly clear = (): void => {
    this.#selection.clear();
    this.#needs.display.redraw();
  };

  showWrong(cards: readonly Handle[]): void {
    this.#selection.markWrong(cards, !!this.#view?.keepsWrong);
    this.#needs.display.redraw();
    // A quick first claim can be ahead of the styles that shake it.
    if (!effects) void loadEffects().then(this.#needs.display.redraw);
  }

  /** Lights a set up at the next render, and takes it to its pile. */
  showFind(find: Find): void {
    this.#find = find;
    void loadEffects();
  }

  beforeRender(): void {
    const [grid, view, before] = [this.#grid, this.#viewOf(), this.#contents];
    const [contents, apart, { layoutSize: dealt, claimSize }] = [contentsOf(view), apartIn(view), view.variant];
    if (grid && !view.covered && !this.#view!.covered && (this.#find || contents.join() !== before.join())) {
      const find = this.#find && { ...this.#find, ...(apart > 0 && { pile: undefined }) };
      this.#animate = effects?.animateChange(grid, { before, after: contents, claimSize, find });
    }
    if (this.#find?.byRival && this.selected.length > 0)
      this.#interrupted = { contents: before, at: performance.now() };
    this.#find = undefined;
    if (view.timed) void loadEffects();
    this.#view = view;
    this.#contents = contents;
    const { orientation = this.#needs.settings.preferences.orientation } = view;
    this.#sizer.arrange({ count: view.layout.length, dealt, apart, grid: view.grid, orientation });
    // Once another player's set lies apart, nothing that was picked from it or from the one before is what it was.
    const [wasApart, isApart] = [before.slice(0, apart), contents.slice(0, apart)];
    const lying = wasApart.join() === isApart.join() ? contents : view.layout;
    this.#selection.keep((card) => this.#canSelect && lying.includes(card));
    const places = this.#places();
    this.#cursor = places.find((place) => place >= this.#cursor) ?? places.at(-1) ?? 0;
    if (this.#needs.settings.preferences.keyLabels === 'on' && this.#labels === undefined) this.#loadLabels();
  }

  render(): TemplateResult {
    const { variant, covered } = this.#view!;
    return html`<div
      class="board"
      @pointerdown=${this.#onPointerDown}
      @pointerup=${this.#confirm}
      @pointercancel=${this.#onPointerCancel}
      @touchmove=${this.#onTouchMove}
      @click=${this.#onClick}
    >
      <div
        class="grid ${variant.links ? 'with-tray' : ''}"
        part="table"
        data-tray=${variant.links ? this.#needs.words.t.tray : nothing}
        role="group"
        aria-label=${this.#needs.words.t.cards}
        ?inert=${covered}
      >
        ${this.#contents.map((card, place) => (card === null ? html`<div></div>` : this.#card(covered ? FACE_DOWN : card, place)))}
      </div>
      <div class="leaving"></div>
    </div>`;
  }

  /** For the message line, while the cards of a wrong claim are selected. */
  clearButton(): TemplateResult | typeof nothing {
    return this.#keptWrong ? iconButton(this.#needs.words.t.clear, CLOSE_ICON, this.clear) : nothing;
  }

  afterRender(root: ParentNode): void {
    this.#grid = root.querySelector<HTMLElement>('.board > .grid') ?? undefined;
    this.#sizer.follow(this.#grid?.parentElement ?? undefined);
    if (this.#grid) this.#animate?.();
    this.#animate = undefined;
  }

  keys(): KeyHandlers {
    if (!this.#grid || this.#view!.covered) return {};
    const [places, { arrangement }] = [this.#places(), this.#sizer];
    const steps = STEPS.map((step) => [step, () => this.#focus(stepFrom(this.#cursor, step, places, arrangement))]);
    const cards = places.flatMap((place) => {
      const key = keyOf(place, arrangement);
      return key ? [[codeOf(key), () => this.#isMissed(place) || this.#press(place)] as const] : [];
    });
    return {
      ...(Object.fromEntries(steps) as KeyHandlers),
      clear: this.selected.length > 0 ? this.clear : undefined,
      cards: this.#canSelect ? Object.fromEntries(cards) : undefined,
    };
  }

  get #keptWrong(): boolean {
    return this.selected.length === this.#view?.variant.claimSize && this.#selection.wrong.length > 0;
  }

  get #canSelect(): boolean {
    return !!this.#view?.claim && !this.#view.covered;
  }

  #card(card: Handle, place: number): unknown {
    const { words, settings } = this.#needs;
    const { t, looks } = words;
    const view = this.#view!;
    const { covered, claim, locked } = view;
    const isApart = place < apartIn(view);
    const has = (cards?: readonly Handle[]): boolean => !covered && !!cards?.includes(card);
    const [marked, pending, wrong] = [view.marked, view.pending, this.#selection.wrong].map(has);
    const pressed = claim ? pending || has(this.selected) : nothing;
    const isCursor = place === this.#cursor;
    const key = this.#canSelect && settings.preferences.keyLabels === 'on' ? this.#cap(place) : nothing;
    // A press changes two or three cards, and working the other twenty out again would take much of a frame.
    return guard(
      [card, t, looks, covered, locked, marked, pending, wrong, pressed, isCursor, isApart, key],
      () =>
        html`<button
          part=${isApart ? 'card previous' : 'card'}
          class="card ${card === FACE_DOWN ? 'back' : ''} ${marked ? 'marked' : ''} ${wrong ? 'wrong' : ''}"
          tabindex=${isCursor ? 0 : -1}
          aria-label=${covered ? t.covered : cardName(words, card)}
          aria-pressed=${pressed}
          aria-disabled=${claim && !locked ? nothing : true}
          aria-busy=${pending || nothing}
          aria-description=${[isApart && t.previous, marked && t.marked].filter(Boolean).join(', ') || nothing}
          ?inert=${covered}
          data-focus=${covered ? nothing : isCursor ? 'cards' : 'never'}
          data-key=${key}
          @focus=${() => this.#focus(place)}
          data-repeats
        >
          ${face(card, looks)}
        </button>`,
    );
  }

  #cap(place: number): string | typeof nothing {
    const [key, caps] = [keyOf(place, this.#sizer.arrangement), this.#labels?.caps];
    return key ? (caps?.get(reachableKey(codeOf(key), caps)) ?? key) : nothing;
  }

  #loadLabels(): void {
    this.#labels = null;
    void this.#needs.loader.load(
      () => import('./key-labels.js'),
      async ({ keyLabels }) => (this.#labels = await keyLabels()),
    );
  }

  #places(): number[] {
    return this.#contents.flatMap((card, place) => (card === null ? [] : place));
  }

  #focus(place: number, options?: FocusOptions): void {
    this.#cursor = place;
    const card = this.#grid?.children[place] as HTMLElement | undefined;
    if (!card?.matches(':focus')) card?.focus({ ...options, preventScroll: true });
    this.#needs.display.redraw();
  }

  #placeOf({ target }: Event): number {
    return [...this.#grid!.children].indexOf((target as Element).closest('.card')!);
  }

  /** Whether a press on this place must have been meant for the card that a rival has just taken from it. */
  #isMissed(place: number): boolean {
    const then = this.#interrupted;
    return !!then && performance.now() - then.at < REACTION_MS && then.contents[place] !== this.#contents[place];
  }

  #press(place: number, options?: FocusOptions, unconfirmed = false): void {
    void loadEffects();
    this.#focus(place, options);
    if (!this.#canSelect || this.#view!.locked) return;
    this.#confirm();
    if (this.#selection.wrong.length > 0) this.#needs.messages.clear();
    this.#selection.press(this.#contents[place]!, this.#view!.variant.claimSize);
    if (!unconfirmed) this.#confirm();
  }

  readonly #confirm = (): void => {
    const cards = this.#selection.confirm(this.#view!.variant.claimSize);
    if (!cards) return;
    this.#needs.presses.makeFinal();
    this.#needs.display.redraw();
    this.#view!.claim?.(cards);
  };

  readonly #onPointerDown = (event: PointerEvent): void => {
    const { button, isPrimary, pointerType } = event;
    const place = this.#placeOf(event);
    this.#mayScroll = pointerType !== 'mouse' && isPrimary && !this.#view!.timed && canScroll(this.#grid!);
    if (button !== 0 || place < 0) return;
    this.#needs.presses.use();
    if (!this.#isMissed(place)) this.#press(place, { focusVisible: false }, this.#mayScroll);
  };

  readonly #onPointerCancel = (): void => {
    this.#selection.retract();
    this.#needs.display.redraw();
  };

  readonly #onTouchMove = (event: Event): void => {
    if (!this.#mayScroll && event.cancelable) event.preventDefault();
  };

  readonly #onClick = (event: Event): void => {
    const place = this.#placeOf(event);
    if (event.defaultPrevented) return;
    if (place >= 0) this.#press(place);
    // A near miss between two cards must not cost a selection, so only a wrong one is cleared this way.
    else if (this.#keptWrong) this.clear();
  };
}
