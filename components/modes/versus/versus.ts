import { html, nothing } from 'lit';
import { endOf } from '../../../engine/goals.js';
import type { Cards } from '../../../engine/variant.js';
import { hasBuzzers, nextEventMs, versusRules, type VersusMove } from '../../../engine/versus.js';
import { Board, type BoardNeeds, type BoardView } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { Timer } from '../../common/lifetime.js';
import type { BlindSpotNeeds } from '../../dialogs/blind-spots.js';
import { versusText } from '../../locales/en/versus.js';
import type { RenderHooks } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { controlStyles } from '../../widgets/controls.js';
import { goalName } from '../../widgets/goal-name.js';
import { playerStyles } from '../../widgets/player-styles.js';
import { looksAt } from '../../widgets/players.js';
import { resultStyles } from '../../widgets/result-styles.js';
import { widgetStyles } from '../../widgets/styles.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { Clock, type ClockNeeds } from '../parts/clock.js';
import { Lock } from '../parts/lock.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { SuddenEnd } from '../parts/sudden-end.js';
import { UndoOffer } from '../parts/undo.js';
import type { VerdictNeeds } from '../parts/verdicts.js';
import { Commentary } from './commentary.js';
import { concluded, gameRules, rankOf, setsOf, type VersusGame } from './game.js';
import { BUZZER_KEYS, buzzers, counts, nameOf } from './players.js';
import { headline, personWon, resultPanel, startScreen } from './screens.js';
import { versusStyles } from './styles.js';

type Needs = BoardNeeds & SavedGameNeeds & ClockNeeds & VerdictNeeds & BlindSpotNeeds;

/** For this long after a buzz, a buzzer's key is someone's late try. Afterwards it is a card's key again. */
const LATE_BUZZ_MS = 600;

/** A Race on one device, of people and computers. */
export class VersusMode implements Mode {
  readonly styles = [widgetStyles, controlStyles, ...resultStyles, playerStyles, versusStyles];
  readonly hooks: readonly RenderHooks[];
  readonly #needs: Needs;
  readonly #saved: SavedGame<VersusGame>;
  readonly #clock: Clock<VersusGame>;
  readonly #undo: UndoOffer<VersusGame>;
  readonly #lock: Lock;
  readonly #board: Board;
  readonly #commentary: Commentary;
  readonly #sudden: SuddenEnd;
  readonly #timer: Timer;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    const saved = (this.#saved = new SavedGame(needs, gameRules(needs.settings, guide)));
    const clock = (this.#clock = new Clock(needs, saved, () => this.#announceCards()));
    this.#needs = needs;
    this.#undo = new UndoOffer(needs, saved);
    this.#lock = new Lock(needs, () => {
      const { state } = saved.game;
      return clock.status !== 'playing' || hasBuzzers(state)
        ? 0
        : state.race.racers[0]!.lockedUntilMs - clock.elapsedMs;
    });
    this.#board = new Board(needs, () => this.#boardView());
    this.#commentary = new Commentary(needs, this.#board, guide);
    this.#sudden = new SuddenEnd(needs, () => clock.startAnother());
    this.#timer = new Timer(needs.lifetime);
    saved.listen({ arrived: () => [this.#board, this.#sudden].forEach((part) => part.clear()) });
    this.hooks = [this.#lock, this.#board, this.#undo, { afterRender: () => this.#keepTime() }];
  }

  get reloadable(): boolean {
    return this.#board.selected.length === 0;
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
  }

  state(): ModeState {
    const [{ state }, { status, covered, elapsedMs }] = [this.#saved.game, this.#clock];
    const { layout, previous, deck, racers } = state.race;
    const cards = covered ? { cards: [] } : { cards: layout, previous };
    return {
      status,
      ...cards,
      deckCount: deck.length,
      elapsedMs,
      ...(!hasBuzzers(state) && { score: racers[0]!.sets }),
    };
  }

  keys(): KeyHandlers {
    const [{ state }, { status, elapsedMs }] = [this.#saved.game, this.#clock];
    const listening =
      status === 'playing' && hasBuzzers(state) && elapsedMs < (state.buzz?.atMs ?? Infinity) + LATE_BUZZ_MS;
    const keys = BUZZER_KEYS.slice(0, listening ? state.people : 0);
    return {
      pause: this.#sudden.again,
      ...this.#board.keys(),
      ...this.#clock.keys(),
      buzzers: Object.fromEntries(keys.map((key, player) => [key, (event: Event) => this.#buzz(player, event)])),
    };
  }

  newGame(): boolean {
    this.#saved.newGame();
    return true;
  }

  pause(): boolean {
    return this.#clock.pause();
  }

  resume(): boolean {
    return this.#clock.resume();
  }

  render(): Screen {
    const [needs, clock, { game }] = [this.#needs, this.#clock, this.#saved];
    const ended = clock.status === 'ended';
    return {
      stats: this.#stats(),
      actions: [ended ? nothing : clock.pauseButton(), button(needs.words.t.newGame, () => this.newGame())],
      stage: ended
        ? [this.#board.render(), resultPanel(needs.words, game, this.#sudden, this.#review)]
        : html`${this.#table()}${clock.cover(startScreen(needs))}${this.#lock.render()}`,
      offers: this.#undo.render(),
    };
  }

  #stats(): unknown {
    const [{ words }, { goal, deck }] = [this.#needs, this.#saved.game.state.race];
    const { limitMs, sets } = endOf(goal);
    const aim = sets ? goalName(words, goal, this.guide.name) : !limitMs && words.t.deck(deck.length);
    return html`${this.#clock.figure(limitMs)}${aim ? html`<span>${aim}</span>` : nothing}`;
  }

  #table(): unknown {
    const [needs, { state }, { status, elapsedMs, covered }] = [this.#needs, this.#saved.game, this.#clock];
    const holder = state.buzz ? `buzzed ${looksAt(state.buzz.player).color}` : '';
    return html`<div class="versus" ?inert=${covered}>
      ${counts(needs.words, state)}
      ${buzzers(needs, { state, nowMs: status === 'playing' ? elapsedMs : undefined, buzz: this.#buzz })}
      <div class="versus-cards ${holder}" @pointerdown=${this.#remindToBuzz}>${this.#board.render()}</div>
    </div>`;
  }

  get #awaitsBuzz(): boolean {
    const { state } = this.#saved.game;
    return hasBuzzers(state) && !state.buzz;
  }

  #boardView(): BoardView {
    const [{ layout, previous }, { covered, status }] = [this.#saved.game.state.race, this.#clock];
    const claim = (cards: readonly unknown[]): void =>
      this.#move({ type: 'claim', cards: cards as Cards, previous: previous ?? [], atMs: this.#clock.elapsedMs });
    return {
      variant: this.guide.variant,
      layout,
      previous,
      covered,
      locked: this.#lock.on,
      timed: status === 'playing',
      claim: status === 'ended' || this.#awaitsBuzz ? undefined : claim,
    };
  }

  #announceCards(): void {
    const { previous = [], layout } = this.#saved.game.state.race;
    this.#needs.messages.announce(cardNames(this.#needs.words, [...previous, ...layout]));
  }

  readonly #remindToBuzz = {
    // Ahead of the board, where a third card ends the buzz.
    capture: true,
    handleEvent: (): void => {
      if (this.#awaitsBuzz) this.#needs.messages.say(this.#needs.words.of('versus', versusText).buzzFirst);
    },
  };

  readonly #buzz = (player: number, event: Event): void => {
    this.#move({ type: 'buzz', player, atMs: this.#clock.timeOf(event) });
  };

  readonly #review = (): unknown => {
    const [needs, { state, picks }] = [this.#needs, this.#saved.game];
    const named = picks.map((pick) => ({
      ...pick,
      taker: pick.player > 0 || hasBuzzers(state) ? nameOf(needs.words, state, pick.player) : undefined,
    }));
    return needs.loader.load(
      () => import('../../dialogs/review.js'),
      ({ openReview }) => openReview(needs, this.guide, named),
    );
  };

  /** Wakes for whatever happens next by itself, and for the buzzers' next change of face. */
  #keepTime(): void {
    const [{ state }, { status, elapsedMs }] = [this.#saved.game, this.#clock];
    if (status !== 'playing') return this.#timer.clear();
    const waits = [
      Math.max(0, nextEventMs(state) - elapsedMs),
      state.buzz ? 1000 - ((elapsedMs - state.buzz.atMs) % 1000) : Infinity,
      ...state.race.racers.map(({ lockedUntilMs }) => lockedUntilMs - elapsedMs).filter((ms) => ms > 0),
    ];
    this.#timer.set(() => this.#move({ type: 'tick', atMs: this.#clock.elapsedMs }), Math.min(1000, ...waits));
  }

  #move(move: VersusMove): void {
    const { game } = this.#saved;
    if (this.#clock.status !== 'playing') return;
    const { state, outcome: events } = versusRules(this.guide.variant).reduce(game.state, move);
    for (const event of events) this.#commentary.tell(event, state);
    if (state === game.state) return this.#needs.display.redraw();
    const taken = events.flatMap((event) => {
      if (event.type !== 'set') return [];
      const { layout, previous, cards, atMs, player } = event;
      return { layout, previous, cards, atMs, player, hinted: false };
    });
    const next = { ...game, state, picks: [...game.picks, ...taken] };
    if (state.race.endedAtMs === null) return this.#clock.move(next);
    this.#clock.finish(concluded(next), state.race.endedAtMs);
    this.#ended();
  }

  #ended(): void {
    const [{ words, messages, sound, events }, { game }] = [this.#needs, this.#saved];
    const results = setsOf(game)
      .map((score, player) => ({ name: nameOf(words, game.state, player), rank: rankOf(game, player), score }))
      .sort((a, b) => a.rank - b.rank);
    // Whoever ended it, another's hand may be on its way.
    this.#sudden.begin();
    messages.announce(headline(words, game));
    sound.play(personWon(game) ? 'win' : 'end');
    events.emit('set-game-end', { results });
  }
}
