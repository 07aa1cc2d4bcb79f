import { nothing, type CSSResult } from 'lit';
import type { Cards } from '../../engine/variant.js';
import { Board, type BoardView } from '../board/board.js';
import type { KeyHandlers } from '../board/keys.js';
import type { Status } from '../common/events.js';
import { Timer } from '../common/lifetime.js';
import type { Context } from '../services/context.js';
import type { RenderHooks } from '../services/display.js';
import type { VariantUI } from '../variants/variant-ui.js';
import type { Actions } from '../widgets/buttons.js';
import type { ResultScreen } from '../widgets/result-panel.js';
import type { Description, Hints, Host, Scene, Timing } from './description.js';
import { Ending } from './ending.js';
import type { CreateMode, Mode, ModeState, Screen } from './mode.js';
import { SavedGame, type Arrival } from './saved-game.js';
import { UndoOffer } from './undo.js';
import { Verdicts } from './verdicts.js';

const HINT_ICON = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4';

/** The result is not needed for the first table, so it loads with the first move. */
let panels: typeof import('../widgets/result-panel.js') | undefined;
const loadPanels = async (): Promise<unknown> => (panels ??= await import('../widgets/result-panel.js'));

type Describe<Game> = (host: Host<Game>) => Description<Game>;

/** Makes a mode of a description. */
export const hosted =
  <Game>(describe: Describe<Game>): CreateMode =>
  (context, variantUI) =>
    new GameHost(context, variantUI, describe);

/** Runs any solo mode: its saved game, board, Undo, hints and result, and through `timing` its clock and records. */
class GameHost<Game> implements Mode, Host<Game> {
  readonly context: Context;
  readonly variantUI: VariantUI;
  readonly board: Board;
  readonly verdicts: Verdicts;
  readonly saved: SavedGame<Game>;
  readonly timing?: Timing<Game>;
  readonly hooks: readonly RenderHooks[];
  readonly #mode: Description<Game>;
  readonly #undo: UndoOffer<Game>;
  readonly #ending: Ending;
  readonly #nextDeal: Timer;
  /** The cards that free hints have marked. */
  #marked: Cards = [];

  constructor(context: Context, variantUI: VariantUI, describe: Describe<Game>) {
    this.context = context;
    this.variantUI = variantUI;
    this.board = new Board(context, () => this.#boardView());
    this.verdicts = new Verdicts(context, this.board, variantUI);
    this.#mode = describe(this);
    this.saved = new SavedGame(context, this.#mode, {
      leaving: () => this.pause(),
      arrived: (how) => this.#arrived(how),
    });
    this.timing = this.#mode.timing?.();
    this.#undo = new UndoOffer(context, this.saved);
    this.#ending = new Ending(context);
    this.#nextDeal = new Timer(context.lifetime);
    this.hooks = [this.timing ?? {}, this.board, this.#undo, ...(this.#mode.hooks ?? [])];
  }

  get styles(): readonly CSSResult[] {
    return [...(this.timing?.screenStyles ?? panels?.styles ?? []), ...(this.#mode.styles ?? [])];
  }

  get game(): Game {
    return this.saved.game;
  }

  get status(): Status {
    return this.timing?.status ?? (this.saved.stage === 'ended' ? 'ended' : 'playing');
  }

  get isCovered(): boolean {
    return !!this.timing?.isCovered;
  }

  get isOpen(): boolean {
    return !this.isCovered && this.status !== 'ended';
  }

  get endedEarlier(): boolean {
    return !!this.timing?.endedEarlier;
  }

  get reloadable(): boolean {
    return this.board.selected.length === 0;
  }

  async start(): Promise<void> {
    await this.#mode.prepare?.();
    return this.saved.open();
  }

  configure(): void {
    this.saved.configure();
    this.#mode.configure?.();
  }

  state(): ModeState {
    const { cards, previous, deckCount = 0, score } = this.#table;
    return {
      status: this.status,
      ...(this.isCovered ? { cards: [] } : { cards: this.board.seen(cards), previous }),
      deckCount,
      ...(score !== undefined && { score }),
      ...(this.timing && { elapsedMs: this.timing.elapsedMs }),
    };
  }

  keys(): KeyHandlers {
    const { timing, status } = this;
    const { hasNewGame = true } = this.#mode;
    const pause = (): unknown =>
      status === 'ended'
        ? this.#ending.isGuarded || this.#mode.result().next?.press()
        : this.pause() || timing!.uncover();
    return {
      ...this.board.keys(),
      pause: timing && pause,
      newGame: hasNewGame && !this.#ending.isGuarded ? this.newGame : undefined,
      ...(this.isOpen && { hint: this.#hint, ...this.#mode.keys?.() }),
    };
  }

  move(game: Game, endedAtMs?: number): void {
    this.saved.move(this.timing?.stamp(game, endedAtMs) ?? game);
    this.#changed();
    this.context.display.later(() => {
      this.timing?.moved();
      // A failure is reported when the game ends.
      loadPanels().catch(() => undefined);
    });
    if (this.status === 'ended') this.#ended();
  }

  readonly newGame = (): boolean => {
    this.saved.newGame();
    return true;
  };

  pause(): boolean {
    return !!this.timing?.pause();
  }

  resume(): boolean {
    return this.status === 'paused' && this.timing!.uncover();
  }

  reveal(): boolean {
    const table = this.#table;
    const set = this.#mode.hint === 'free' && this.variantUI.variant.find(table.cards, table.previous);
    if (!set) return false;
    this.#marked = set;
    this.board.clear();
    this.withHints(({ tellRevealed }) => this.#marked === set && tellRevealed(this.verdicts, table, set));
    return true;
  }

  withHints(use: (hints: Hints) => unknown): void {
    const { loader, lifetime } = this.context;
    const asked = this.#table.cards.join();
    const loading = loader.load(
      () => import('./hints.js'),
      (hints) => !lifetime.over && this.isOpen && this.#table.cards.join() === asked && use(hints),
    );
    loader.waitFor(loading);
  }

  actions(): Actions {
    const { t } = this.context.words;
    const { hint, hasNewGame = true } = this.#mode;
    const { timing, isOpen } = this;
    const own = this.#mode.actions?.() ?? [];
    // A timed game has Pause, so one more action of its own leaves no room for Hint.
    const inBar = own.some((action) => action && action.inBar === 'always') ? 'wide' : 'always';
    return [
      ...own,
      isOpen && hint && { label: t.hint, press: this.#hint!, icon: HINT_ICON, inBar },
      isOpen && hint === 'free' && { label: t.reveal, press: () => this.reveal(), inBar: 'wide' },
      hasNewGame && { label: t.newGame, press: this.newGame, inBar: timing ? undefined : 'wide' },
      ...(timing?.actions() ?? []),
    ];
  }

  render(): Screen {
    const isOver = this.status === 'ended';
    const result = isOver ? this.#result() : undefined;
    const panel = result && panels?.resultPanel(result, this.#ending);
    return {
      stats: isOver || (this.isCovered && this.status === 'ready') ? nothing : this.#mode.figures(),
      stage: [this.#mode.stage?.(this.board.element, panel) ?? [this.board.element, panel], this.timing?.render()],
      offers: [this.#undo.render(), this.board.clearButton()],
    };
  }

  /** The scene, with its cards by their faces even where those are hidden. */
  get #table(): Scene & { readonly cards: Cards } {
    const scene = this.#mode.scene();
    return { cards: scene.layout.filter((card) => card !== null), ...scene } as Scene & { cards: Cards };
  }

  get #hint(): (() => unknown) | undefined {
    const { hint } = this.#mode;
    return hint === 'free' ? this.#freeHint : hint;
  }

  #boardView(): BoardView {
    const scene = this.#mode.scene();
    const { timing, status } = this;
    const claim = (cards: readonly unknown[]): void => this.#mode.claim!(cards as Cards);
    return {
      variant: this.variantUI.variant,
      marked: this.#marked,
      covered: this.isCovered,
      isOver: status === 'ended',
      locked: timing?.isLocked,
      timed: timing && status === 'playing',
      claim: status === 'ended' || scene.isWaiting ? undefined : claim,
      ...scene,
      grid: scene.grid!,
    };
  }

  #result(): ResultScreen | undefined {
    const result = this.#mode.result();
    return this.timing ? this.timing.complete(result) : result;
  }

  readonly #freeHint = (): void =>
    this.withHints(({ freeHint }) => (this.#marked = freeHint(this.verdicts, this.#table, this.#marked)));

  #arrived(how: Arrival): void {
    this.timing?.arrived();
    this.board.clear();
    this.#ending.forget();
    this.#changed();
    this.#undo.arrived(how, this.state().cards);
    if (!this.timing && (how === 'first' || how === 'replaced')) this.context.events.emit('set-game-start', {});
    this.#mode.arrived?.(how);
  }

  #changed(): void {
    const { nextDealMs } = this.#mode;
    const { loader } = this.context;
    this.#marked = [];
    if (this.status === 'ended' && !panels) loader.waitFor(loader.load(loadPanels, () => undefined));
    if (nextDealMs && this.status === 'ended') this.#nextDeal.set(this.newGame, nextDealMs);
    else this.#nextDeal.clear();
  }

  #ended(): void {
    const { display, events, sound } = this.context;
    this.#ending.begin();
    events.emit('set-game-end', this.#mode.outcome());
    this.timing?.ended();
    display.later(() => sound.play(this.#mode.result().isLost ? 'end' : 'win'));
  }
}
