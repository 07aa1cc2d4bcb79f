import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { ATTRIBUTE_OPTIONS, readModes, readOption } from './attributes.js';
import { boardStyles } from './board/styles.js';
import { cardStyles } from './cards/styles.js';
import { visibleCard } from './cards/words.js';
import type { SetGameState } from './events.js';
import { VALUES, type ModeName, type Preferences } from './options.js';
import { FocusKeeper } from './shell/focus.js';
import { frame } from './shell/frame.js';
import { Shell, type PageValues } from './shell/shell.js';
import { frameStyles } from './shell/styles.js';
import type { StorageAdapter } from './storage/adapter.js';

export type { Card } from '../engine/cards.js';
export type { EndDetail, SetGameEventMap, SetGameState, Status, VisibleCard } from './events.js';
export type { Language, ModeName, OwnColor, Preferences } from './options.js';
export type { StorageAdapter } from './storage/adapter.js';

/**
 * The card game Set. It fills the box that it is given, and takes a height of its own if it has none.
 *
 * @tag set-game
 *
 * @attr {string} lang - `en`, `de`, `es`, `fr` or `ja`, with or without a region. Inherited from the page; any other language gives English.
 *
 * @fires {CustomEvent<{ mode: ModeName }>} set-game-start - A game began: a new deal in Relaxed, Start in the timed modes.
 * @fires {CustomEvent<{ mode: ModeName, cards: VisibleCard[], valid: boolean }>} set-game-claim - The player claimed three cards as a set.
 * @fires {CustomEvent<EndDetail>} set-game-end - A game ended. The detail's fields depend on its `mode`.
 * @fires {CustomEvent<{ mode: ModeName, preferences: Preferences }>} set-game-change - The player changed a preference or the mode.
 * @fires {CustomEvent<{ mode: ModeName, message: string }>} set-game-error - The player was told of trouble, such as storage that is full.
 *
 * @slot tools - Buttons of your own, at the end of the bar.
 * @slot waiting - Shown in Network while the player has a seat and is not in a game.
 *
 * @csspart game - The whole game.
 * @csspart bar - The bar with the mode switcher and the buttons.
 * @csspart table - The group of cards in play.
 * @csspart card - Each card in play.
 * @csspart small-card - A card in an example or a list.
 * @csspart message - The line under the table.
 * @csspart problem - A banner that reports trouble.
 * @csspart dialog - A dialog, such as Preferences.
 *
 * @cssprop --set-game-background - The table.
 * @cssprop --set-game-text - Text and icons.
 * @cssprop --set-game-card - Cards, buttons and dialogs.
 * @cssprop --set-game-accent - The selection and the main button.
 * @cssprop --set-game-color-0 - The first symbol color, which cards call red (orange in the colorblind palette).
 * @cssprop --set-game-color-1 - The second: green (teal).
 * @cssprop --set-game-color-2 - The third: blue (purple).
 * @cssprop [--set-game-font=system-ui, sans-serif] - The font family.
 * @cssprop [--set-game-radius=12px] - The corners of the game.
 */
export class SetGame extends LitElement {
  static override styles = [frameStyles, cardStyles, boardStyles];

  static override properties: PropertyDeclarations = {
    mode: {},
    modes: {},
    rows: {},
    columns: {},
    lastCard: { attribute: 'last-card' },
    symbols: {},
    palette: {},
    theme: {},
    sound: {},
    seed: {},
    server: {},
    table: {},
    storageKey: { attribute: 'storage-key' },
    storage: { attribute: false },
  };

  /**
   * The mode to open in.
   * @default 'relaxed'
   */
  declare mode: 'relaxed' | 'standard' | 'verify' | 'daily' | 'network';
  /**
   * Rows of cards in Relaxed.
   * @default 4
   */
  declare rows: 3 | 4 | 5;
  /**
   * Columns of cards in Relaxed.
   * @default 4
   */
  declare columns: 3 | 4 | 5;
  /**
   * How Standard deals the 81st card.
   * @default 'face-up'
   */
  declare lastCard: 'face-up' | 'face-down';
  /**
   * The three shapes: rectangle, ellipse and wave; rectangle, diamond and oval; or diamond, oval and squiggle.
   * @default 'wave'
   */
  declare symbols: 'wave' | 'diamond' | 'classic';
  /**
   * The three colors. `colorblind` also gives each its own kind of line, so that it works in grayscale.
   * @default 'rgb'
   */
  declare palette: 'rgb' | 'colorblind';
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
  /** Any text. The same seed and options give the same first game in every browser and release. */
  declare seed: string | null | undefined;
  /** The game server's address. Setting it puts Network on offer; without it the player can type one. */
  declare server: string | null | undefined;
  /** The id of a network table, from an invite link. It opens Network and leads to that table after connecting. */
  declare table: string | null | undefined;
  /**
   * Names this element's games in progress and its choice of mode and options. By default its `id`, or else the page's
   * path and its position among the games there. `none` stores nothing.
   */
  declare storageKey: string | null | undefined;
  /** Where to keep preferences, games and results, in place of `localStorage`. */
  declare storage: StorageAdapter | null | undefined;

  readonly #page: PageValues = { options: {}, modes: [] };
  readonly #shell = new Shell(this, this.#page);
  readonly #focus = new FocusKeeper(this);

  static {
    // Lit wraps these accessors, so attributes and properties pass the same check.
    for (const name of ATTRIBUTE_OPTIONS) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: SetGame): unknown {
          return this.#page.options[name] ?? VALUES[name][0];
        },
        set(this: SetGame, value: unknown): void {
          (this.#page.options as Record<keyof Preferences, unknown>)[name] = readOption(name, value);
        },
      });
    }
  }

  /**
   * The modes on offer, separated by spaces or commas. It also limits `mode` and stored choices. By default every solo
   * mode, and Network where `server` is set or `mode` asks for it.
   */
  get modes(): string {
    return this.#page.modes.join(' ');
  }

  set modes(value: string | readonly ModeName[] | null | undefined) {
    this.#page.modes = readModes(value);
  }

  /** A frozen snapshot of the game, with the preferences in effect. */
  get state(): SetGameState {
    const { mode, preferences } = this.#shell;
    const snapshot = mode?.snapshot() ?? { status: 'ready', cards: [], deckCount: 0 };
    const cards = Object.freeze(snapshot.cards.map(visibleCard));
    return Object.freeze({ mode: preferences.mode, ...snapshot, cards, preferences });
  }

  /** Gives up the solo game and deals another; in Daily it starts today's puzzle again. Returns whether it applied. */
  newGame(): boolean {
    return this.#shell.mode?.newGame?.() ?? false;
  }

  /** Marks one set in Relaxed, without taking it. Returns whether it applied. */
  reveal(): boolean {
    return this.#shell.mode?.reveal?.() ?? false;
  }

  /** Stops the clock of a timed solo game and covers its cards. Returns whether it applied. */
  pause(): boolean {
    return this.#shell.mode?.pause?.() ?? false;
  }

  /** Carries on with a paused game. Returns whether it applied. */
  resume(): boolean {
    return this.#shell.mode?.resume?.() ?? false;
  }

  /** Moves focus to the cards, or to the button that uncovers them, so that the keys work. */
  override focus(options?: FocusOptions): void {
    this.#focus.focus(options);
  }

  protected override willUpdate(): void {
    this.#shell.sync();
  }

  protected override render(): TemplateResult {
    return html`<div class="box">${this.#shell.ready ? frame(this.#shell) : nothing}</div>`;
  }

  protected override updated(): void {
    const { style } = this.renderRoot.firstElementChild as HTMLElement;
    for (const at of [0, 1, 2])
      style.setProperty(`--own${at}`, this.#shell.preferences.colors?.[at]?.value ?? 'initial');
  }

  /** `updateComplete` also waits for storage and for the mode's code, so that the game is there to be used. */
  protected override async getUpdateComplete(): Promise<boolean> {
    let awaited: Promise<unknown>;
    do {
      await (awaited = this.#shell.settled);
      await super.getUpdateComplete();
    } while (awaited !== this.#shell.settled || this.isUpdatePending);
    return true;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'set-game': SetGame;
  }
}
