import { html, nothing } from 'lit';
import type { SprintChallenge } from '../../../engine/challenge.js';
import { endOf, isTimed } from '../../../engine/goals.js';
import { leadOver, type Splits } from '../../../engine/pace.js';
import { raceRules } from '../../../engine/race.js';
import type { Cards } from '../../../engine/variant.js';
import { Board, type BoardNeeds } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { scoringText } from '../../locales/en/scoring.js';
import { sprintText } from '../../locales/en/sprint.js';
import { standardText } from '../../locales/en/standard.js';
import { timedText } from '../../locales/en/timed.js';
import type { RenderHooks } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { controlStyles } from '../../widgets/controls.js';
import { goalName } from '../../widgets/goal-name.js';
import { goalChoice } from '../../widgets/preference-choices.js';
import { resultStyles } from '../../widgets/result-styles.js';
import { widgetStyles } from '../../widgets/styles.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { enterChallengeButton, sendChallenge } from '../parts/challenges.js';
import { Clock, type ClockNeeds } from '../parts/clock.js';
import { Lock } from '../parts/lock.js';
import { Recorder, type RecorderNeeds } from '../parts/recorder.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { SuddenEnd } from '../parts/sudden-end.js';
import { UndoOffer } from '../parts/undo.js';
import { Verdicts, type VerdictNeeds } from '../parts/verdicts.js';
import { gameRules, newSprintGame, recordRules, splitsOf, type SprintGame } from './game.js';
import { paceMark, resultPanel, runText, sprintStyles } from './screens.js';

type Needs = BoardNeeds & SavedGameNeeds & ClockNeeds & RecorderNeeds & VerdictNeeds;

/** A Race alone. */
export class SprintMode implements Mode {
  readonly styles = [widgetStyles, controlStyles, ...resultStyles, sprintStyles];
  readonly hooks: readonly RenderHooks[];
  readonly #needs: Needs;
  readonly #saved: SavedGame<SprintGame>;
  readonly #clock: Clock<SprintGame>;
  readonly #recorder: Recorder<SprintGame, 'sprint'>;
  readonly #undo: UndoOffer<SprintGame>;
  readonly #lock: Lock;
  readonly #board: Board;
  readonly #verdicts: Verdicts;
  readonly #sudden: SuddenEnd;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    const { words, messages, settings } = needs;
    const saved = (this.#saved = new SavedGame(needs, gameRules(settings, guide)));
    const announce = (): void => {
      const { previous = [], layout } = saved.game.state;
      messages.announce(cardNames(words, [...previous, ...layout]));
    };
    const clock = (this.#clock = new Clock(needs, saved, announce, () => this.#move()));
    this.#needs = needs;
    this.#recorder = new Recorder(needs, saved, recordRules(guide));
    this.#undo = new UndoOffer(needs, saved);
    this.#lock = new Lock(needs, () =>
      clock.status === 'playing' ? saved.game.state.racers[0]!.lockedUntilMs - this.#now : 0,
    );
    this.#board = new Board(needs, () => {
      const [{ layout, previous }, { covered, status }] = [saved.game.state, clock];
      const claim = status === 'ended' ? undefined : (cards: readonly unknown[]) => this.#move(cards as Cards);
      return {
        variant: guide.variant,
        layout,
        previous,
        covered,
        locked: this.#lock.on,
        timed: status === 'playing',
        claim,
      };
    });
    this.#verdicts = new Verdicts(needs, this.#board, guide);
    this.#sudden = new SuddenEnd(needs, () => {
      // A challenge may have had another goal than the player's own.
      settings.choose({ goal: saved.game.state.goal });
      clock.startAnother();
    });
    saved.listen({ arrived: () => this.#arrived() });
    this.hooks = [this.#lock, this.#board, this.#undo];
  }

  get reloadable(): boolean {
    return this.#board.selected.length === 0;
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
    const run = this.#needs.requests.take('run');
    if (run) this.#accept(run);
    if (this.#needs.requests.take('unplayed') && this.#saved.stage === 'ended') this.#saved.newGame(false);
  }

  state(): ModeState {
    const [{ layout, previous, deck, racers }, { status, covered, elapsedMs }] = [this.#saved.game.state, this.#clock];
    const cards = covered ? { cards: [] } : { cards: layout, previous };
    return { status, ...cards, deckCount: deck.length, score: racers[0]!.sets, elapsedMs };
  }

  keys(): KeyHandlers {
    return { pause: this.#sudden.again, ...this.#board.keys(), ...this.#clock.keys() };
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
    const ended = this.#clock.status === 'ended';
    return {
      stats: this.#stats(),
      actions: [ended ? nothing : this.#clock.pauseButton(), button(this.#needs.words.t.newGame, () => this.newGame())],
      tools: this.#recorder.recordsButton(),
      stage: [this.#board.render(), ended ? this.#result() : this.#cover(), this.#lock.render()],
      offers: this.#undo.render(),
    };
  }

  get #t(): typeof sprintText {
    return this.#needs.words.of('sprint', sprintText);
  }

  /** In whole hundredths of a second, so that two times that read the same are the same. */
  get #now(): number {
    return Math.floor(this.#clock.elapsedMs / 10) * 10;
  }

  get #best(): Splits | undefined {
    const { sets, time } = this.#recorder.history.totals.bests;
    return (sets ?? time)?.splits;
  }

  #stats(): unknown {
    const [{ words }, { state, toBeat, phase, picks }] = [this.#needs, this.#saved.game];
    const [{ limitMs, sets }, rival] = [endOf(state.goal), toBeat ?? this.#best];
    const pace =
      rival &&
      phase === 'playing' &&
      paceMark(words, toBeat ? 'friend' : 'best', leadOver(rival, picks.length, this.#now));
    return html`<span
        >${words.of('scoring', scoringText).sets} <b>${sets ? `${picks.length}/${sets}` : picks.length}</b></span
      >${this.#clock.figure(limitMs)}${pace || nothing}${state.goal === 'deck' ? html`<span>${words.t.deck(state.deck.length)}</span>` : nothing}`;
  }

  #cover(): unknown {
    const [{ words }, t, { state, toBeat }, best] = [this.#needs, this.#t, this.#saved.game, this.#best];
    const { goal } = state;
    const challenge = `${words.of('standard', standardText).challenge}: ${goalName(words, goal, this.guide.name)}`;
    return this.#clock.cover({
      title: toBeat ? challenge : words.t.modes.sprint,
      intro: html`<p>
          ${toBeat ? t.toBeat(runText(words, goal, toBeat)) : t.intros[isTimed(goal) ? 'most' : 'fastest']}
        </p>
        <p class="note">${best && !toBeat ? t.best(runText(words, goal, best)) : t.lockRule}</p>`,
      options: toBeat ? nothing : goalChoice(this.#needs),
      extras: enterChallengeButton(this.#needs),
    });
  }

  #result(): unknown {
    const [needs, { game }] = [this.#needs, this.#saved];
    const [{ goal }, splits] = [game.state, splitsOf(game)];
    const explanation = (): string => this.#t.explanation(runText(needs.words, goal, splits));
    return resultPanel(needs.words, {
      game,
      variant: this.guide.name,
      best: this.#best,
      recordVerdict: this.#recorder.verdict(),
      sudden: this.#sudden,
      review: () =>
        needs.loader.load(
          () => import('../../dialogs/review.js'),
          ({ openReview }) => openReview(needs, this.guide, game.picks),
        ),
      challenge: () => sendChallenge(needs, { variant: this.guide.name, goal, seed: game.seed, splits }, explanation),
    });
  }

  #arrived(): void {
    this.#board.clear();
    this.#sudden.clear();
    // For the best run, which the cards need not wait for.
    void this.#recorder.refresh();
  }

  /** Claims cards or, without any, lets time pass. */
  #move(cards?: Cards): void {
    const [{ game }, atMs] = [this.#saved, this.#now];
    const { layout, previous } = game.state;
    const { state, outcome } = raceRules(this.guide.variant).reduce(
      game.state,
      cards ? { type: 'claim', cards, atMs } : { type: 'tick', atMs },
    );
    if (state === game.state) return;
    const picks =
      outcome.type === 'set'
        ? [...game.picks, { layout, previous, cards: outcome.cards, atMs, hinted: false }]
        : game.picks;
    if (outcome.type === 'set') this.#verdicts.set({ cards: outcome.cards, previous }, outcome.dealt);
    if (outcome.type === 'not-set')
      this.#verdicts.notSet({ cards: outcome.cards, previous }, '', this.#needs.words.of('timed', timedText).locked);
    if (state.endedAtMs === null) return this.#clock.move({ ...game, state, picks });
    this.#clock.finish({ ...game, state, picks }, state.endedAtMs);
    this.#ended(outcome.type === 'time-up');
  }

  #ended(timeUp: boolean): void {
    const { words, messages, sound, events } = this.#needs;
    const { game } = this.#saved;
    const [{ goal, racers }, { elapsedMs }] = [game.state, game];
    const { sets, wrongClaims } = racers[0]!;
    if (timeUp) this.#sudden.begin();
    messages.say(timeUp ? words.of('timed', timedText).timeUp : '', 'plain', runText(words, goal, splitsOf(game)));
    sound.play(sets > 0 ? 'win' : 'end');
    events.emit('set-game-end', { goal, sets, wrongClaims, elapsedMs });
  }

  /** A challenge for the deal on show keeps that game, or its result, and changes only the run to beat. */
  #accept({ seed, goal, splits }: SprintChallenge): void {
    const { game } = this.#saved;
    const isOwn = game.phase === 'ended' && splits.join() === splitsOf(game).join();
    if (seed !== game.seed || goal !== game.state.goal)
      this.#saved.replace(newSprintGame(this.guide.variant, seed, goal, splits));
    else if (!isOwn) this.#saved.amend({ ...game, toBeat: splits });
  }
}
