import { LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { ModeName, VariantName } from '../engine/catalogue.js';
import { PREFERENCE_ATTRIBUTES, readList, readPreference, readValue } from './common/attributes.js';
import type { KeyAction } from './board/keys.js';
import { boardStyles } from './board/styles.js';
import type { Shape } from './cards/traits.js';
import { cardStyles, inkStyles } from './cards/styles.js';
import { visibleCards } from './cards/words.js';
import type { SetGameState, VisibleCard } from './common/events.js';
import { inheritedLanguage } from './common/language.js';
import { defaultOf, VALUES, type PreferenceName, type Preferences } from './common/preferences.js';
import { tidy, trimmed } from './common/text.js';
import { NO_GAME } from './host/mode.js';
import type { Page } from './services/page.js';
import { Shell } from './shell/shell.js';
import { frameStyles } from './shell/styles.js';
import { themeStyles } from './shell/theme.js';
import type { StorageAdapter } from './storage/adapter.js';

export type { Shape } from './cards/traits.js';
export type { Card } from '../engine/cards.js';
export type { Goal } from '../engine/goals.js';
export type { ModeName, VariantName } from '../engine/catalogue.js';
export type { Language } from '../engine/languages.js';
export type { Level } from '../engine/levels.js';
export type { EndDetail, Playing, SetGameEventMap, SetGameState, Status, VisibleCard } from './common/events.js';
export type { OwnColor, Preferences } from './common/preferences.js';
export type { StorageAdapter } from './storage/adapter.js';

/** Every mode of this release, for a page that wants to offer them all. */
export const MODES: readonly ModeName[] = Object.freeze([...VALUES.mode]);

/**
 * The card game Set. It fills the box that it is given, and takes a height of its own if it has none.
 *
 * @tag set-game
 *
 * @attr {string} lang - `en`, `de`, `es`, `fr` or `ja`, with or without a region. Inherited from the page; any other language gives English.
 *
 * @fires {CustomEvent<{ mode: ModeName, variant: VariantName }>} set-game-start - A game began: a new deal in Relaxed, Start in the timed modes.
 * @fires {CustomEvent<{ mode: ModeName, variant: VariantName, cards: VisibleCard[], valid: boolean }>} set-game-claim - The player made a claim: three cards, or in some variants four or six.
 * @fires {CustomEvent<EndDetail>} set-game-end - A game ended. The detail's fields depend on its `mode`.
 * @fires {CustomEvent<{ mode: ModeName, variant: VariantName, preferences: Preferences }>} set-game-change - The player changed a preference or the mode.
 * @fires {CustomEvent<{ mode: ModeName, variant: VariantName, message: string }>} set-game-error - The player was told of trouble, such as storage that is full.
 * @fires {CustomEvent<{ mode: ModeName, variant: VariantName }>} set-game-update - The game was drawn again, so `state` may have changed: by a move, the clock, the server or another tab.
 *
 * @slot brand - Your mark or name, at the start of the bar where that has room.
 * @slot tools - Buttons of your own, at the end of the bar.
 * @slot menu - Links and buttons of your own, at the end of the Menu.
 * @slot waiting - Shown in Network while the player has a seat and is not in a game.
 *
 * @csspart game - The whole game.
 * @csspart bar - The bar with Home, the figures and the Menu.
 * @csspart home - Home, with its doors to the modes.
 * @csspart table - The group of cards in play.
 * @csspart card - Each card in play.
 * @csspart previous - In a chain, also each card of the last claim.
 * @csspart buzzer - In Versus, each person's buzzer.
 * @csspart small-card - A card in an example or a list.
 * @csspart message - The messages at the foot of the table.
 * @csspart start - The panel over the covered cards, before Start and in a pause.
 * @csspart result - The panel at the end of a solo game.
 * @csspart button - Each button and chip, but for the cards.
 * @csspart primary - The button that is the next thing to press, such as Start.
 * @csspart problem - A banner that reports trouble.
 * @csspart dialog - A dialog, such as Preferences.
 *
 * @cssprop --set-game-background - The table. Text on it then takes a color that can be read.
 * @cssprop --set-game-text - Text and icons on the table.
 * @cssprop --set-game-card - Cards and, unless `--set-game-panel` is set, buttons and dialogs.
 * @cssprop --set-game-back - The backs of cards: a color, a gradient or an image.
 * @cssprop --set-game-panel - Buttons, panels and dialogs.
 * @cssprop --set-game-panel-text - Text and icons on buttons, panels and dialogs.
 * @cssprop --set-game-success - A set, a win and other good news.
 * @cssprop --set-game-error - A wrong claim and other bad news.
 * @cssprop --set-game-accent - The selection and the main button.
 * @cssprop --set-game-color-0 - The first symbol color, which cards call red (orange in the colorblind palette).
 * @cssprop --set-game-color-1 - The second: green (teal).
 * @cssprop --set-game-color-2 - The third: blue (purple in the other palettes).
 * @cssprop --set-game-color-3 - The fourth, in Quad: orange (red in the colorblind palette).
 * @cssprop [--set-game-font=system-ui, sans-serif] - The font family.
 * @cssprop [--set-game-radius=12px] - Every corner in the game. Without it, each has a radius that suits its size.
 */
export class SetGame extends LitElement {
  static override styles = [themeStyles, frameStyles, inkStyles, cardStyles, boardStyles];

  static override properties: PropertyDeclarations = {
    mode: {},
    modes: {},
    variant: {},
    goal: {},
    level: {},
    rows: {},
    columns: {},
    across: {},
    bar: {},
    cover: {},
    fixed: {},
    variants: {},
    shapes: {},
    lastCard: { attribute: 'last-card' },
    symbols: {},
    palette: {},
    orientation: {},
    theme: {},
    sound: {},
    cards: {},
    seed: {},
    shareUrl: { attribute: 'share-url' },
    server: {},
    table: {},
    storageKey: { attribute: 'storage-key' },
    view: {},
    storage: { attribute: false },
  };

  /**
   * The mode to open in.
   * @default 'relaxed'
   */
  declare mode: ModeName;
  /**
   * The deck, and the rule for a right claim: see [Variants](variants.md). A mode that lacks the variant plays `classic`. In Network, New table suggests this variant.
   * @default 'classic'
   */
  declare variant: VariantName;
  /**
   * When Sprint and Versus end: after a time, after that many sets, or when the deck runs out. In Versus the default is `5-sets`.
   * `1-set` is for Sprint and Puzzle, where any one set then ends the game.
   * @default '1-minute'
   */
  declare goal: '1-minute' | '3-minutes' | '5-sets' | '10-sets' | 'deck' | '1-set';
  /**
   * How well the computer plays in Versus. `match` adapts between games, so that the player wins about half.
   * @default 'match'
   */
  declare level: 'match' | 1 | 2 | 3 | 4 | 5;
  /**
   * Rows of cards in Relaxed. The default is 3 in a variant with few cards, and 5 in Memory.
   * @default 4
   */
  declare rows: 3 | 4 | 5;
  /**
   * Columns of cards in Relaxed, with the same defaults.
   * @default 4
   */
  declare columns: 3 | 4 | 5;
  /**
   * How many cards lie side by side, outside Relaxed. `3` gives four rows of three, on the keys 123, QWE, ASD and ZXC.
   * @default 'auto'
   */
  declare across: 'auto' | 3 | 4;
  /**
   * How Standard deals the 81st card, in Classic.
   * @default 'face-up'
   */
  declare lastCard: 'face-up' | 'face-down';
  /**
   * The three shapes: rectangle, ellipse and wave; rectangle, diamond and oval; or diamond, oval and squiggle.
   * @default 'wave'
   */
  declare symbols: 'wave' | 'diamond' | 'classic';
  /**
   * The three colors. `colorblind` also gives each its own kind of line, so that it works in grayscale. `classic`
   * is red, green and purple.
   * @default 'rgb'
   */
  declare palette: 'rgb' | 'colorblind' | 'classic';
  /**
   * Which way the cards are turned. `auto` takes whichever makes them larger.
   * @default 'auto'
   */
  declare orientation: 'auto' | 'lying' | 'upright';
  /**
   * `auto` follows the player's system.
   * @default 'auto'
   */
  declare theme: 'auto' | 'light' | 'dark';
  /**
   * Whether the game plays its soft tones.
   * @default 'on'
   */
  declare sound: 'on' | 'off';
  /**
   * `compact` leaves nearly all the room to the cards, and `auto` uses `compact` in a small box. With `none` the
   * page supplies the controls.
   * @default 'auto'
   */
  declare bar: 'auto' | 'full' | 'compact' | 'none';
  /**
   * With `off`, the cards of a timed solo game start face up, the clock starts at the first press, and the game cannot set
   * a personal best.
   * @default 'on'
   */
  declare cover: 'on' | 'off';
  /**
   * The options that the player cannot change and is not shown, such as `goal variant`. They can be `variant`, `goal`,
   * `level`, `people`, `computers`, `turns`, `rows`, `columns`, `across`, `last-card`, `round-length`, `symbols`, `orientation`,
   * `theme` and `lang`.
   */
  declare fixed: string | readonly string[] | null | undefined;
  /** The variants on offer, separated by spaces or commas. By default all. */
  declare variants: string | readonly VariantName[] | null | undefined;
  /** Your own three symbols, as JSON or an array of `{ name, plural, path }`. Each `path` is SVG path data of any scale, and of at most 4,000 characters. */
  declare shapes: string | readonly Shape[] | null | undefined;
  /** Puzzle's own 3 to 21 cards, as card text. With them, `mode` is `puzzle` by default. */
  declare cards: string | null | undefined;
  /** The address that links to challenges and results begin with. By default the page's, with its query. */
  declare shareUrl: string | null | undefined;
  /** Any text. The same seed and options give the same first game in every browser and release. */
  declare seed: string | null | undefined;
  /** The game server's address. Setting it makes Network mode available. Without it, the player can type an address. */
  declare server: string | null | undefined;
  /** The id or code of a network table, from an invite link. It opens Network and leads to that table after connecting. */
  declare table: string | null | undefined;
  /**
   * Names this element's games in progress and its choice of mode and options. By default its `id`, or else the page's
   * path and query and its position among the games there. `none` stores nothing.
   */
  declare storageKey: string | null | undefined;
  /** Where to keep preferences, games and results, in place of `localStorage`. */
  declare storage: StorageAdapter | null | undefined;

  readonly #given: Partial<Preferences> = {};
  #modes: readonly ModeName[] = [];
  #view: SetGame['view'] = 'game';
  readonly #shell: Shell = new Shell(this, SetGame.#pageOf(this));

  static {
    // Lit wraps these accessors, so attributes and properties pass the same check.
    for (const name of Object.keys(PREFERENCE_ATTRIBUTES) as PreferenceName[]) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: SetGame): unknown {
          return this.#given[name] ?? defaultOf(name, this.#given.mode, this.#given.variant);
        },
        set(this: SetGame, value: unknown): void {
          Object.assign(this.#given, { [name]: readPreference(name, value) });
          // Lit sees no change when a page gives the default, but that value now holds for every mode.
          this.#shell.refresh();
        },
      });
    }
  }

  static #pageOf(game: SetGame): Page {
    return {
      get preferences() {
        return trimmed(game.cards) ? { ...game.#given, mode: game.#given.mode ?? 'puzzle' } : game.#given;
      },
      get lang() {
        return inheritedLanguage(game);
      },
      get modes() {
        return game.#modes;
      },
      get tailoring() {
        return [game.fixed, game.variants, game.shapes] as const;
      },
      get cards() {
        return trimmed(game.cards);
      },
      get shareUrl() {
        return trimmed(game.shareUrl);
      },
      get seed() {
        return tidy(game.seed);
      },
      get server() {
        return trimmed(game.server);
      },
      get table() {
        // A link that ends a sentence may have picked up its punctuation.
        return trimmed(game.table).replace(/[^\w-]+$/, '');
      },
    };
  }

  /**
   * `preferences` shows the Preferences form alone, for a settings page. It deals no game. Its settings apply to the
   * games with the same `storage-key`.
   * @default 'game'
   */
  get view(): 'game' | 'preferences' {
    return this.#view;
  }

  set view(value: 'game' | 'preferences' | null | undefined) {
    this.#view = readValue('view', value, ['game', 'preferences'] as const) ?? 'game';
  }

  /**
   * The modes on offer, separated by spaces or commas. It also limits `mode` and stored choices. By default every solo
   * mode, and Network where `server` is set or `mode` asks for it.
   */
  get modes(): string {
    return this.#modes.join(' ');
  }

  set modes(value: string | readonly ModeName[] | null | undefined) {
    this.#modes = readList('modes', value, VALUES.mode);
  }

  /** A frozen snapshot of the game, with the preferences in effect. */
  get state(): SetGameState {
    const { mode, services } = this.#shell;
    const { preferences, variant } = services.settings;
    const { cards, previous, ...state } = mode?.state() ?? NO_GAME;
    const visible = (handles: typeof cards): readonly VisibleCard[] =>
      Object.freeze(visibleCards(this.#shell.services.words.deck, handles));
    return Object.freeze({
      mode: preferences.mode,
      variant: mode?.variantUI.name ?? variant,
      ...state,
      cards: visible(cards),
      ...(previous && { previous: visible(previous) }),
      preferences,
    });
  }

  /**
   * Whether reloading the page would go unnoticed: all is saved, and there is no dialog, banner, selection, result or
   * network connection.
   */
  get reloadable(): boolean {
    return this.#shell.reloadable;
  }

  /**
   * Switches to a mode as if the player had chosen it, so that it is stored and wins over earlier choices. That suits
   * a link or a menu of your own. Returns whether the mode is on offer.
   */
  chooseMode(mode: string): boolean {
    const { settings, dialogs } = this.#shell.services;
    const name = readPreference('mode', mode);
    if (!name || !settings.offered.includes(name)) return false;
    dialogs.setHome();
    settings.choose({ mode: name });
    return true;
  }

  /** Gives up the solo game and deals another; in Daily it starts today's puzzle again. Returns false if that is not possible now. */
  newGame(): boolean {
    return this.#shell.mode?.newGame?.() ?? false;
  }

  /** Starts a timed solo game that is ready. Returns false if that is not possible now. */
  start(): boolean {
    return this.state.status === 'ready' && this.#do('pause');
  }

  /** Gives a hint, in a mode that has them. Returns false if that is not possible now. */
  hint(): boolean {
    return this.#do('hint');
  }

  /** Presses Add cards or Finish, in Standard and at a network table. Returns false if that is not possible now. */
  addCards(): boolean {
    return this.#do('add');
  }

  #do(action: KeyAction): boolean {
    const act = this.#shell.mode?.keys()[action];
    return !!act && act() !== false;
  }

  /** Marks one set in Relaxed, without taking it. Returns false if that is not possible now. */
  reveal(): boolean {
    return this.#shell.mode?.reveal?.() ?? false;
  }

  /** Stops the clock of a timed solo game and covers its cards. Returns false if that is not possible now. */
  pause(): boolean {
    return this.#shell.mode?.pause?.() ?? false;
  }

  /** Carries on with a paused game. Returns false if that is not possible now. */
  resume(): boolean {
    return this.#shell.mode?.resume?.() ?? false;
  }

  /** Moves focus to the cards, or to the button that uncovers them, so that the keys work. */
  override focus(options?: FocusOptions): void {
    this.#shell.services.focus.move(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#shell.connect();
  }

  /** @internal */
  override disconnectedCallback(): void {
    this.#shell.disconnect();
    super.disconnectedCallback();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0) this.#shell.refresh();
    this.#shell.beforeRender({ view: this.view, name: trimmed(this.storageKey) || this.id, storage: this.storage });
  }

  protected override render(): TemplateResult {
    return this.#shell.render();
  }

  protected override updated(): void {
    this.#shell.afterRender();
  }

  /** `updateComplete` also waits for storage and for the mode's code, so that the game is there to be used. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { loader, display } = this.#shell.services;
    display.catchUp();
    let awaited: Promise<unknown>;
    do {
      await (awaited = loader.settled);
      await super.getUpdateComplete();
    } while (awaited !== loader.settled || this.isUpdatePending);
    return true;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'set-game': SetGame;
  }
}
