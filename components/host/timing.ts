import { nothing, type CSSResult } from 'lit';
import { CATALOGUE, type TimedModeName } from '../../engine/catalogue.js';
import type { ResultOf } from '../../engine/results.js';
import type { Cards } from '../../engine/variant.js';
import { freeGrid } from '../board/free-grid.js';
import { cardNames } from '../cards/words.js';
import type { Status } from '../common/events.js';
import { Timer } from '../common/lifetime.js';
import { randomId } from '../common/random-id.js';
import { isReload } from '../common/reload.js';
import { timedText } from '../locales/en/timed.js';
import type { ModeHistory } from '../storage/history.js';
import type { Actions } from '../widgets/buttons.js';
import { clockFigure } from '../widgets/clock.js';
import type { ResultScreen } from '../widgets/result-panel.js';
import { startScreen, startStyles } from '../widgets/start-screen.js';
import { widgetStyles } from '../widgets/styles.js';
import type { Host, Scene, Timing } from './description.js';
import { hosted } from './host.js';
import { Lock } from './lock.js';
import type { CreateMode } from './mode.js';
import type { Recorder } from './recorder.js';
import type { Scorekeeper } from './scorekeeper.js';
import { Stopwatch } from './stopwatch.js';
import type { TimedDescription } from './timed-description.js';
import { NO_HISTORY, timedStage, type TimedGame } from './timed-game.js';
import { variantChip } from './variant-chip.js';

const PAUSE_ICON = 'M9 6v12M15 6v12';

/** A reload this soon after the end of a game is still the same visit. */
const SAME_VISIT_MS = 30 * 60_000;

export interface TimedHost<Game extends TimedGame, Mode extends TimedModeName = never> extends Host<Game> {
  readonly timing: GameClock<Game, Mode>;
}

/** Makes a mode of the description of a timed game. */
export const timed = <Game extends TimedGame, Mode extends TimedModeName = never>(
  describe: (host: TimedHost<Game, Mode>) => TimedDescription<Game, Mode>,
): CreateMode =>
  hosted<Game>((host) => {
    const mode = describe(host as TimedHost<Game, Mode>);
    const grid = freeGrid(host.context.settings);
    /** A result marks the set that was still lying. */
    const scene = (): Scene => {
      // On cards that lie face up, the first press starts the clock.
      const lying = { grid, showsSelection: host.status !== 'playing', ...mode.scene() };
      if (!mode.finds || host.status !== 'ended') return lying;
      return { ...lying, marked: host.variantUI.variant.find(lying.layout as Cards, lying.previous) ?? [] };
    };
    return { ...mode, scene, stageOf: timedStage, timing: () => new GameClock(host, mode) };
  });

/** The host's timing. The cards are covered whenever the clock stands: before Start, and from Pause until Resume. */
class GameClock<Game extends TimedGame, Mode extends TimedModeName> implements Timing<Game> {
  readonly #host: Host<Game>;
  readonly #mode: TimedDescription<Game, Mode>;
  readonly #stopwatch: Stopwatch;
  readonly #lock: Lock;
  readonly #alarm: Timer;
  /** It loads once a game is on show, since the game can start without it. */
  #keeper?: Scorekeeper<Game, Mode>;
  #loadingKeeper?: Promise<unknown>;
  /** The games that were on show before it was there, each as it was last. */
  readonly #unkept = new Map<string, Game>();
  /** When the first game that came on show had ended, if it had. */
  #firstEndedOn?: number;

  constructor(host: Host<Game>, mode: TimedDescription<Game, Mode>) {
    const { context } = host;
    const { lifetime } = context;
    this.#host = host;
    this.#mode = mode;
    this.#stopwatch = new Stopwatch(lifetime, () => this.#tick());
    this.#lock = new Lock(context, () =>
      this.#stopwatch.running ? (mode.lockedUntilMs?.() ?? 0) - this.elapsedMs : 0,
    );
    this.#alarm = new Timer(lifetime);
    lifetime.listen(document, 'visibilitychange', () => document.hidden && this.pause());
    lifetime.listen(window, 'pagehide', () => this.pause());
    lifetime.onEnd(() => this.pause());
  }

  get styles(): readonly CSSResult[] {
    return this.#mode.lockedUntilMs ? this.#lock.styles : [];
  }

  get screenStyles(): readonly CSSResult[] {
    return [widgetStyles, startStyles, ...(this.#keeper?.styles ?? [])];
  }

  get recorder(): Recorder<Game, Mode> | undefined {
    return this.#keeper?.recorder;
  }

  /** Empty until it has been read. The cards do not wait for that. */
  get history(): ModeHistory<ResultOf<Mode>> {
    return this.recorder?.history ?? NO_HISTORY;
  }

  get status(): Status {
    const { phase } = this.#host.game;
    return phase === 'playing' && !this.#stopwatch.running ? 'paused' : phase;
  }

  get elapsedMs(): number {
    return this.#stopwatch.elapsedMs;
  }

  get isCovered(): boolean {
    return !this.#stopwatch.running && this.status !== 'ended' && !this.#isFaceUp;
  }

  get isLocked(): boolean {
    return this.#lock.on;
  }

  get endedEarlier(): boolean {
    const sinceMs = Date.now() - this.#firstEndedOn!;
    return sinceMs > (isReload() ? SAME_VISIT_MS : performance.now());
  }

  /** When the player did something. On a busy device that is well before the page hears of it. */
  timeOf({ timeStamp }: Event): number {
    return Math.min(this.#stopwatch.at(timeStamp), this.elapsedMs);
  }

  /** For the bar. With a limit it counts down. */
  figure(limitMs?: number): unknown {
    return clockFigure(this.#host.context.words, this.elapsedMs, limitMs);
  }

  stamp(game: Game, endedAtMs?: number): Game {
    // Where the cards lie face up, any move starts the clock.
    if (this.#isFaceUp && !this.#stopwatch.running) game = this.#run(game);
    if (endedAtMs === undefined) return { ...game, elapsedMs: this.elapsedMs };
    this.#stopwatch.halt(endedAtMs);
    return { ...game, elapsedMs: endedAtMs, phase: 'ended', endedOn: Date.now(), unrecordedAt: Date.now() };
  }

  arrived(): void {
    const { elapsedMs, phase, endedOn = 0 } = this.#host.game;
    this.#firstEndedOn ??= phase === 'ended' ? endedOn : Infinity;
    this.#stopwatch.halt(elapsedMs);
    if (this.#keeper) this.#keeper.arrived();
    else this.#keepLater();
  }

  moved(): void {
    if (this.#keeper) this.#keeper.moved();
    else if (this.status === 'ended') this.#keepLater();
    else this.#unkept.set(this.#host.game.id, this.#host.game);
  }

  /** Reads the result out, after whatever was said of the last move. */
  ended(): void {
    const { messages } = this.#host.context;
    const { text, tone } = messages.current;
    messages.say(text, tone, () => {
      const result = this.status === 'ended' ? this.#mode.result() : undefined;
      return `${result?.title ?? ''} ${result?.figure ?? ''}`;
    });
  }

  pause(): boolean {
    if (!this.#stopwatch.running) return false;
    this.#stopwatch.halt();
    this.#alarm.clear();
    if (this.#isFaceUp) this.#host.board.clear();
    this.#saveTime();
    this.#host.context.messages.announce(() => this.#t.paused);
    return true;
  }

  readonly uncover = (): boolean => {
    const host = this.#host;
    const { dialogs, focus, messages, words } = host.context;
    if (this.#stopwatch.running || this.status === 'ended' || document.hidden || dialogs.hidesGame) return false;
    // The cards may have waited under their cover since yesterday.
    if (this.status === 'ready' && !this.#isFaceUp) host.saved.settle();
    host.move(this.#run(host.game));
    focus.moveAfterRender();
    const { previous = [], layout } = this.#mode.scene();
    const cards = [...previous, ...host.board.seen(layout)] as Cards;
    if (this.#mode.uncovered) this.#mode.uncovered();
    else messages.announce(() => cardNames(words, cards));
    return true;
  };

  #run(game: Game): Game {
    if (game.phase === 'ready') this.#host.context.events.emit('set-game-start', {});
    this.#stopwatch.run();
    return { ...game, phase: 'playing', runId: randomId(), ...(this.#isFaceUp && { wasFaceUp: true }) };
  }

  /** Deals again and starts at once, for the way on from a result. */
  readonly startAnother = (): void => {
    this.#host.saved.newGame();
    if (!this.#isFaceUp) this.uncover();
  };

  beforeRender(): void {
    if (this.#isFaceUp && this.#host.board.selected.length > 0) this.uncover();
    const atMs = this.#stopwatch.running ? this.#mode.wakesAtMs?.() : undefined;
    const wake = (): void => {
      if (this.#stopwatch.running) this.#mode.wake!();
      this.#host.context.display.redraw();
    };
    this.#lock.beforeRender();
    // The clock's own tick brings a render every second, so a later moment needs no timer yet.
    if (atMs !== undefined && atMs - this.elapsedMs <= 1000) this.#alarm.set(wake, atMs - this.elapsedMs);
    else this.#alarm.clear();
  }

  actions(): Actions {
    const pause = { label: this.#t.pause, press: () => this.pause(), icon: PAUSE_ICON, inBar: 'always' } as const;
    return [this.status === 'playing' && !this.#isFaceUp && pause];
  }

  render(): unknown {
    return [this.#cover(), this.#lock.render()];
  }

  complete(result: ResultScreen): ResultScreen | undefined {
    return this.#keeper?.complete(result);
  }

  get #isFaceUp(): boolean {
    return this.#host.context.settings.preferences.cover === 'off';
  }

  get #t(): typeof timedText {
    return this.#host.context.words.of('timed', timedText);
  }

  /** Only a result waits for the keeper. After a failure, each new game and each result asks for it again. */
  #keepLater(): void {
    const { context, game } = this.#host;
    this.#unkept.set(game.id, game);
    this.#loadingKeeper ??= context.loader
      .load(
        () => Promise.all([import('./scorekeeper.js'), this.#mode.records?.()]),
        ([{ Scorekeeper }, records]) =>
          (this.#keeper ??= new Scorekeeper(this.#host, this.#mode, records, this.#unkept.values())),
      )
      .then(() => (this.#loadingKeeper = undefined));
    if (this.status === 'ended') context.loader.waitFor(this.#loadingKeeper);
  }

  #cover(): unknown {
    if (!this.isCovered) return nothing;
    const { context } = this.#host;
    const { words, settings } = context;
    const { start, resume, paused } = this.#t;
    const { mode } = settings.preferences;
    const { door } = CATALOGUE.modes[mode];
    if (this.status === 'paused') {
      const screen = { title: paused, intro: this.#mode.pausedNote?.() };
      return startScreen(words, door, screen, { label: resume, press: this.uncover });
    }
    const given = this.#mode.startScreen();
    const options = given.options && [given.options, variantChip(context)];
    const screen = { title: words.t.modes[mode], note: this.recorder?.usual(), ...given, options };
    return startScreen(words, door, screen, { label: start, press: this.uncover });
  }

  #tick(): void {
    // The page may have hidden the element rather than the tab.
    if (!this.#host.context.display.isShown()) return void this.pause();
    // A popup can close without any event, so the time is saved as it passes.
    this.#saveTime();
    if (this.elapsedMs >= (this.#mode.wakesAtMs?.() ?? Infinity)) this.#mode.wake!();
  }

  #saveTime(): void {
    this.#host.saved.amend({ ...this.#host.game, elapsedMs: this.elapsedMs });
  }
}
