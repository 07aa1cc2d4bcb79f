import { type CSSResult, html, noChange, nothing, render, type TemplateResult } from 'lit';
import { FACE_DOWN, type Handle } from '../../engine/cards.js';
import type { Cards, Variant } from '../../engine/variant.js';
import { face } from '../cards/face.js';
import { cardName } from '../cards/words.js';
import type { Preferences } from '../common/preferences.js';
import type { Context } from '../services/context.js';
import type { RenderHooks } from '../services/display.js';
import { CLOSE_ICON, iconButton } from '../widgets/buttons.js';
import type { Flight } from './effects.js';
import { placeOf } from './fit.js';
import type { KeyLabels } from './key-labels.js';
import type { KeyHandlers } from './keys.js';
import { type Direction, keyOf } from './places.js';
import { canScroll } from './scrolling.js';
import { Selection } from './selection.js';
import { Sizer, type Arranger } from './sizer.js';

/** What the board draws. It knows no rules. */
export interface BoardView {
  readonly variant: Pick<Variant, 'layoutSize' | 'claimSize' | 'links' | 'hidesFaces'>;
  readonly layout: readonly (Handle | null)[];
  /** Where the variant has links: the last set, which lies apart. */
  readonly previous?: Cards;
  readonly grid: Arranger;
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
  /** The game has ended. */
  readonly isOver?: boolean;
  /** Letters that the mode uses, each with the key that the card in its place takes instead. */
  readonly takenKeys?: Readonly<Record<string, string>>;
  /** The cards of a wrong claim stay selected. */
  readonly keepsWrong?: boolean;
  /** A selected card cannot be put back. */
  readonly holdsSelection?: boolean;
  /** The screen round the board shows the selection too, so every press redraws it. */
  readonly showsSelection?: boolean;
  /** Takes the selection when its last card is pressed. Without it the cards can be read but not selected. */
  readonly claim?: (cards: readonly Handle[]) => void;
}

/** How long the hidden cards of a wrong claim show. */
const GLIMPSE_MS = 1600;

const apartIn = ({ variant }: BoardView): number => (variant.links ? variant.claimSize : 0);

/** What lies in each place, beginning with those that lie apart. */
const contentsOf = (view: BoardView): readonly (Handle | null)[] => [
  ...Array.from({ length: apartIn(view) }, (_, at) => view.previous?.[at] ?? null),
  ...view.layout,
];

/** Motion and the arrow keys. The game can be played without them, so a failure to load goes unreported. */
let later: typeof import('./later.js') | undefined;
let loading: Promise<unknown> | undefined;
const loadLater = (): Promise<unknown> =>
  (loading ??= import('./later.js').then(
    (module) => (later = module),
    () => undefined,
  ));

/**
 * The cards on the table, with their selection, keys and motion. It draws into an element of its own, so a press does
 * not redraw the game. Each place keeps its button, and so its focus.
 */
export class Board implements RenderHooks {
  /** For a screen to put where the cards should lie. */
  readonly element = document.createElement('div');
  readonly #context: Context;
  readonly #viewOf: () => BoardView;
  readonly #sizer: Sizer;
  /** The view on show, which is the one that a press acts on. */
  #view?: BoardView;
  #contents: readonly (Handle | null)[] = [];
  /** What each place's card was last drawn from. */
  #drawn: (readonly unknown[] | undefined)[] = [];
  readonly #selection = new Selection();
  /** The finger on the table may yet scroll the page, so its press counts only when it lifts. */
  #mayScroll = false;
  #flight?: Flight;
  /** Set when a rival has taken a set in the middle of the player's claim. */
  #isMissed?: (place: number) => boolean;
  /** The place that is the table's one tab stop. */
  #cursor = 0;
  /** An arrow that was pressed before its code had loaded. */
  #stepping?: Promise<unknown>;
  /** `null` while they load. */
  #labels?: KeyLabels | null;

  constructor(context: Context, view: () => BoardView) {
    this.#context = context;
    this.#viewOf = view;
    this.#sizer = new Sizer(this.element, () => this.#draw());
    this.element.className = 'board';
    const listeners = {
      pointerdown: this.#onPointerDown,
      pointerup: this.#onPointerUp,
      pointercancel: this.#onPointerCancel,
      touchmove: this.#onTouchMove,
      click: this.#onClick,
    };
    for (const [type, listener] of Object.entries(listeners))
      this.element.addEventListener(type, listener as EventListener);
    context.lifetime.onEnd(() => this.#sizer.follow(false));
  }

  get styles(): CSSResult[] {
    return [...(later?.effectStyles ?? []), this.#labels?.styles].filter((styles) => !!styles);
  }

  get selected(): readonly Handle[] {
    return this.#selection.cards;
  }

  /** Drops the selection, and with it the mark of a wrong claim. */
  readonly clear = (): void => {
    this.#selection.clear();
    this.#context.display.redraw();
  };

  showWrong(cards: readonly Handle[]): void {
    const hides = this.#view?.variant.hidesFaces;
    this.#selection.markWrong(cards, !hides && !!this.#view?.keepsWrong);
    // The reason shows the faces too, so it goes with them.
    if (hides)
      setTimeout(() => this.#selection.wrong === cards && (this.clear(), this.#context.messages.clear()), GLIMPSE_MS);
    this.#context.display.redraw();
    // A quick first claim can be ahead of the styles that shake it.
    if (!later) void loadLater().then(this.#context.display.redraw);
  }

  /** Cards as the player sees them, where faces are hidden. */
  seen<Place extends Handle | null>(cards: readonly Place[], view = this.#viewOf()): readonly (Place | Handle)[] {
    if (!view.variant.hidesFaces || view.isOver) return cards;
    const showing = [null, ...this.selected, ...this.#selection.wrong, ...(view.marked ?? [])];
    return cards.map((card) => (showing.includes(card) ? card : FACE_DOWN));
  }

  /** Sends a set to its pile when the cards are next drawn. */
  showFlight(flight: Flight): void {
    this.#flight = flight;
    this.#context.display.later(loadLater);
  }

  beforeRender(): void {
    this.#draw();
  }

  /** For the message line, while the cards of a wrong claim are selected. */
  clearButton(): TemplateResult | typeof nothing {
    return this.#keptWrong ? iconButton(this.#context.words.t.clear, CLOSE_ICON, this.clear) : nothing;
  }

  afterRender(): void {
    this.#sizer.follow(this.element.isConnected);
  }

  keys(): KeyHandlers {
    if (!this.element.isConnected || this.#view!.covered) return {};
    return {
      clear: this.selected.length > 0 ? this.clear : undefined,
      table: {
        arrangement: this.#sizer.arrangement,
        contents: this.seen(this.#contents),
        places: this.#places(),
        step: (way) => this.#step(way),
        press: this.#canSelect ? (place) => this.#pressInHaste(place) : undefined,
      },
    };
  }

  get #grid(): HTMLElement {
    return this.element.firstElementChild as HTMLElement;
  }

  get #keptWrong(): boolean {
    return this.selected.length === this.#view?.variant.claimSize && this.#selection.wrong.length > 0;
  }

  get #canSelect(): boolean {
    return !!this.#view?.claim && !this.#view.covered;
  }

  /** Brings the cards in line with the view, and touches only those that have changed. */
  #draw(): void {
    const { words, settings, focus } = this.#context;
    const view = this.#viewOf();
    const before = this.#contents;
    const after = contentsOf(view);
    const flight = this.#flight;
    const apart = apartIn(view);
    const { layoutSize: dealt, claimSize, links } = view.variant;
    const { keyLabels, keys } = settings.preferences;
    const { orientation = settings.preferences.orientation, grid, isOver } = view;
    const isChanged = !!flight || after.join() !== before.join();
    const isInSight = this.element.isConnected && !view.covered && !this.#view?.covered;
    const from = this.#sizer.geometry;
    this.#view = view;
    this.#contents = after;
    this.#flight = undefined;
    if (flight?.byRival && this.selected.length > 0) this.#isMissed = later?.overtaken(before, after);
    if (view.timed) void loadLater();
    if ((keyLabels === 'on' || keys || view.takenKeys) && this.#labels === undefined) this.#loadLabels();
    this.#sizer.arrange({ count: view.layout.length, dealt, apart, grid, orientation, isOver });
    // Once another player's set lies apart, a card that was picked from the tray no longer means what it did.
    const lying = before.slice(0, apart).join() === after.slice(0, apart).join() ? after : view.layout;
    this.#selection.keep((card) => this.#canSelect && lying.includes(card));
    const places = this.#places();
    this.#cursor = places.find((place) => place >= this.#cursor) ?? places.at(-1) ?? 0;
    // The card that has focus may be about to leave.
    if (isChanged) focus.beforeRender();
    this.#drawn = after.map((card, place) => (card === null ? undefined : this.#drawn[place]));
    const cards = after.map((card, place) =>
      card === null ? html`<div></div>` : this.#card(view.covered ? FACE_DOWN : card, place),
    );
    const table = html`<div
        class="grid ${links ? 'with-tray' : ''}"
        part="table"
        data-tray=${links ? words.t.tray : nothing}
        role="group"
        aria-label=${words.t.cards}
        ?inert=${view.covered}
      >
        ${cards}
      </div>
      <div class="leaving"></div>`;
    render(table, this.element);
    if (!isChanged || !isInSight) return;
    const to = this.#sizer.geometry;
    later?.animateChange(this.#context, this.#grid, {
      before,
      after,
      from,
      to,
      claimSize,
      flight,
    });
  }

  #card(card: Handle, place: number): unknown {
    const { words, settings } = this.#context;
    const { t, looks } = words;
    const view = this.#view!;
    const { covered, claim, locked } = view;
    const isApart = place < apartIn(view);
    const has = (cards?: readonly Handle[]): boolean => !covered && !!cards?.includes(card);
    const marked = has(view.marked);
    const pending = has(view.pending);
    const wrong = has(this.#selection.wrong);
    const pressed = claim ? pending || has(this.selected) : nothing;
    // Focus leaves the cards of an ended game for its result, so Tab passes them over.
    const isCursor = place === this.#cursor && !view.isOver;
    const { keyLabels, keys } = settings.preferences;
    const { arrangement } = this.#sizer;
    const usualKey = keyOf(place, arrangement);
    const key = this.#labels ? this.#labels.capOf(usualKey, keys, view.takenKeys) : usualKey;
    const keyLabel = this.#canSelect && keyLabels === 'on' && key;
    const [row, column] = placeOf(place, arrangement);
    const notes = [isApart && t.previous, marked && t.marked].filter(Boolean);
    const where = [...notes, ...(isApart ? [] : [t.place(row + 1, column + 1)]), ...(key ? [t.key(key)] : [])].join(
      ', ',
    );
    // A press changes two or three cards, and working the other twenty out again would take much of a frame.
    const side = this.seen([card], view)[0]!;
    const inputs = [side, t, looks, covered, locked, marked, pending, wrong, pressed, isCursor, where, keyLabel];
    if (this.#drawn[place]?.every((input, at) => input === inputs[at])) return noChange;
    this.#drawn[place] = inputs;
    return html`<button
      part=${isApart ? 'card previous' : 'card'}
      class="card ${side === FACE_DOWN ? 'back' : ''} ${marked ? 'marked' : ''} ${wrong ? 'wrong' : ''}"
      tabindex=${isCursor ? 0 : -1}
      aria-label=${covered ? t.covered : cardName(words, side)}
      aria-pressed=${pressed}
      aria-disabled=${claim && !locked ? nothing : true}
      aria-busy=${pending || nothing}
      aria-description=${notes.join(', ') || nothing}
      aria-describedby="place${place}"
      ?inert=${covered}
      data-focus=${covered ? nothing : isCursor ? 'cards' : 'never'}
      data-key=${keyLabel || nothing}
      @focus=${() => this.#focus(place)}
      data-repeats
    >
      ${face(words, side)}<span id="place${place}" hidden>${where}</span>
    </button>`;
  }

  #loadLabels(): void {
    this.#labels = null;
    const { loader } = this.#context;
    const loading = loader.load(
      () => import('./key-labels.js'),
      async ({ keyLabels }) => (this.#labels = await keyLabels()),
    );
    loader.waitFor(loading);
  }

  #places(): number[] {
    return this.#contents.flatMap((card, place) => (card === null ? [] : place));
  }

  #focus(place: number, options?: FocusOptions): void {
    this.#context.display.later(loadLater);
    if (place !== this.#cursor) {
      this.#cursor = place;
      this.#draw();
    }
    const card = this.#grid.children[place] as HTMLElement | undefined;
    if (!card?.matches(':focus')) card?.focus({ ...options, preventScroll: true });
  }

  #step(way: Direction): void {
    const go = (): unknown =>
      later && this.#focus(later.stepFrom(this.#cursor, way, this.#places(), this.#sizer.arrangement));
    if (later) go();
    else this.#stepping = loadLater().then(go);
  }

  #placeOf({ target }: Event): number {
    return [...this.#grid.children].indexOf((target as Element).closest('.card')!);
  }

  /** A press by pointer or key, where every millisecond until the paint shows. */
  #pressInHaste(place: number, options?: FocusOptions, isUnconfirmed?: boolean): void {
    if (this.#isMissed?.(place)) return;
    this.#context.display.paintFirst();
    this.#press(place, options, isUnconfirmed);
  }

  #press(place: number, options?: FocusOptions, isUnconfirmed = false): void {
    const { display, messages } = this.#context;
    this.#cursor = place;
    // Moving focus forces a layout. It goes ahead of the claim's event, on which the page may take the focus elsewhere.
    display.later(() => this.#view!.covered || this.#focus(this.#cursor, options));
    const card = this.#contents[place]!;
    if (this.#canSelect && !this.#view!.locked && !(this.#view!.holdsSelection && this.selected.includes(card))) {
      this.#confirm();
      if (this.#selection.wrong.length > 0) messages.clear();
      this.#selection.press(card, this.#view!.variant.claimSize);
      if (!isUnconfirmed) this.#confirm();
    }
    this.#drawSelection();
  }

  #drawSelection(): void {
    this.#draw();
    if (this.#view!.showsSelection) this.#context.display.redraw();
  }

  /** Makes the last press count, and hands over the claim if it completed one. */
  #confirm(): boolean {
    const cards = this.#selection.confirm(this.#view!.variant.claimSize);
    if (!cards) return false;
    this.#context.presses.makeFinal();
    this.#view!.claim?.(cards);
    return true;
  }

  readonly #onPointerDown = (event: PointerEvent): void => {
    const { button, isPrimary, pointerType } = event;
    const place = this.#placeOf(event);
    this.#mayScroll = pointerType !== 'mouse' && isPrimary && !this.#view!.timed && canScroll(this.#grid);
    if (button !== 0 || place < 0) return;
    this.#context.presses.use();
    this.#pressInHaste(place, { focusVisible: false }, this.#mayScroll);
  };

  readonly #onPointerUp = (): void => {
    if (this.#mayScroll) this.#context.display.paintFirst();
    if (this.#confirm()) this.#draw();
  };

  readonly #onPointerCancel = (): void => {
    this.#selection.retract();
    this.#context.display.redraw();
  };

  readonly #onTouchMove = (event: Event): void => {
    if (!this.#mayScroll && event.cancelable) event.preventDefault();
  };

  readonly #onClick = (event: Event): void => {
    const place = this.#placeOf(event);
    if (event.defaultPrevented) return;
    // Space or Enter is meant for the card that an arrow has yet to reach.
    if (place >= 0 && !later && this.#stepping)
      void this.#stepping.then(() => this.#press(later ? this.#cursor : place));
    else if (place >= 0) this.#press(place);
    // A near miss between two cards must not cost a selection, so only a wrong one is cleared this way.
    else if (this.#keptWrong) this.clear();
  };
}
