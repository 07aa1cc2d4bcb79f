import { html, nothing } from 'lit';
import type { StandardChallenge } from '../../../engine/challenge.js';
import { scoreOf } from '../../../engine/score.js';
import { standardRules, viewStandard } from '../../../engine/standard.js';
import type { StandardMove, StandardOutcome, StandardView } from '../../../engine/standard.js';
import type { Cards } from '../../../engine/variant.js';
import { Board, type BoardNeeds } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { challengeText } from '../../locales/en/challenge.js';
import { scoringText } from '../../locales/en/scoring.js';
import { standardText } from '../../locales/en/standard.js';
import type { RenderHooks } from '../../services/display.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { controlStyles } from '../../widgets/controls.js';
import { pointsText } from '../../widgets/format.js';
import { lastCardChoice } from '../../widgets/preference-choices.js';
import { resultStyles } from '../../widgets/result-styles.js';
import { widgetStyles } from '../../widgets/styles.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { enterChallengeButton, sendChallenge } from '../parts/challenges.js';
import { Clock, type ClockNeeds } from '../parts/clock.js';
import { tellHint } from '../parts/hints.js';
import { Recorder, type RecorderNeeds } from '../parts/recorder.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { addButton, COST, tellScored } from '../parts/scored-verdicts.js';
import { UndoOffer } from '../parts/undo.js';
import { Verdicts, type VerdictNeeds } from '../parts/verdicts.js';
import { gameRules, lastCardOf, newStandardGame, recordRules, type StandardGame } from './game.js';
import { resultPanel } from './result.js';

type Needs = BoardNeeds & SavedGameNeeds & ClockNeeds & RecorderNeeds & VerdictNeeds;

export class StandardMode implements Mode {
  readonly styles = [widgetStyles, controlStyles, ...resultStyles];
  readonly hooks: readonly RenderHooks[];
  readonly #needs: Needs;
  readonly #saved: SavedGame<StandardGame>;
  readonly #clock: Clock<StandardGame>;
  readonly #recorder: Recorder<StandardGame, 'standard'>;
  readonly #undo: UndoOffer<StandardGame>;
  readonly #board: Board;
  readonly #verdicts: Verdicts;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    const { words, messages, settings } = needs;
    this.#needs = needs;
    this.#saved = new SavedGame(needs, gameRules(settings, guide));
    this.#clock = new Clock(needs, this.#saved, () =>
      messages.announce(cardNames(words, [...(this.#view.previous ?? []), ...this.#view.layout])),
    );
    this.#recorder = new Recorder(needs, this.#saved, recordRules(guide));
    this.#undo = new UndoOffer(needs, this.#saved);
    this.#board = new Board(needs, () => {
      const { layout, previous, marked, ended } = this.#view;
      const { covered } = this.#clock;
      return {
        variant: guide.variant,
        layout,
        previous,
        marked,
        covered,
        timed: !ended && !covered,
        claim: ended ? undefined : (cards) => this.#move({ type: 'claim', cards }),
      };
    });
    this.#verdicts = new Verdicts(needs, this.#board, guide);
    this.#saved.listen({ arrived: this.#board.clear });
    this.hooks = [this.#board, this.#undo];
  }

  get reloadable(): boolean {
    return this.#board.selected.length === 0;
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
    const challenge = this.#needs.requests.take('challenge');
    if (challenge) this.#accept(challenge);
  }

  state(): ModeState {
    const { layout, previous, deckCount, tallies } = this.#view;
    const { status, covered, elapsedMs } = this.#clock;
    return {
      status,
      ...(covered ? { cards: [] } : { cards: layout, previous }),
      deckCount,
      score: scoreOf(tallies[0]!, elapsedMs),
      elapsedMs,
    };
  }

  keys(): KeyHandlers {
    const add = this.#clock.status === 'playing' ? () => this.#move({ type: 'add' }) : undefined;
    return { ...this.#board.keys(), ...this.#clock.keys(), add };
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
    const { words } = this.#needs;
    const { deckCount, ended } = this.#view;
    const idle = this.#clock.status !== 'playing';
    return {
      stats: html`<span class="score">${this.#scoring.score} <b>${pointsText(this.#score)}</b></span
        >${this.#clock.figure()}<span>${words.t.deck(deckCount)}</span>`,
      actions: ended
        ? nothing
        : [
            addButton(words, deckCount, idle ? undefined : () => this.#move({ type: 'add' })),
            button(words.t.hint, () => this.#move({ type: 'hint', selected: this.#board.selected }), idle),
            this.#clock.pauseButton(),
            button(words.t.newGame, () => this.newGame()),
          ],
      tools: this.#recorder.recordsButton(),
      stage: [this.#board.render(), ended ? this.#result() : this.#cover()],
      offers: this.#undo.render(),
    };
  }

  get #t(): typeof standardText {
    return this.#needs.words.of('standard', standardText);
  }

  get #scoring(): typeof scoringText {
    return this.#needs.words.of('scoring', scoringText);
  }

  get #view(): StandardView {
    return viewStandard(this.#saved.game.state);
  }

  get #score(): number {
    return scoreOf(this.#view.tallies[0]!, this.#clock.elapsedMs);
  }

  get #addLabel(): string {
    return this.#view.deckCount > 0 ? this.#scoring.addCards : this.#scoring.finish;
  }

  #cover(): unknown {
    const t = this.#t;
    const { toBeat } = this.#saved.game;
    return this.#clock.cover({
      title: toBeat === undefined ? this.#needs.words.t.modes.standard : t.challenge,
      intro: html`<p>${toBeat === undefined ? t.intro : t.toBeat(pointsText(toBeat))}</p>`,
      options: toBeat === undefined && this.guide.variant.allowsFaceDown ? lastCardChoice(this.#needs) : nothing,
      extras: enterChallengeButton(this.#needs),
    });
  }

  #result(): unknown {
    return resultPanel(this.#needs.words, this.#saved.game, this.#recorder.verdict(), {
      newGame: () => this.newGame(),
      review: () => this.#review(),
      challenge: () => this.#sendChallenge(),
    });
  }

  #move(move: StandardMove): void {
    const { messages, sound, events } = this.#needs;
    const { game } = this.#saved;
    const { state, outcome } = standardRules(this.guide.variant).reduce(game.state, move);
    const { layout, previous } = game.state;
    const picks = [...game.picks];
    if (outcome.type === 'set') {
      const hinted = outcome.cards.some((card) => game.state.marked.includes(card));
      picks.push({ layout, previous, cards: outcome.cards, atMs: this.#clock.elapsedMs, hinted });
    }
    this.#tell(outcome);
    if (state === game.state) return;
    if (!state.ended) return this.#clock.move({ ...game, state, picks });
    this.#clock.finish({ ...game, state, picks });
    sound.play('win');
    messages.announce(`${this.#scoring.over} ${this.#scoring.score} ${pointsText(this.#score)}`);
    events.emit('set-game-end', { score: this.#score, ...state.tallies[0]!, elapsedMs: this.#clock.elapsedMs });
  }

  #tell(outcome: StandardOutcome<Cards>): void {
    const { layout, previous, faceDown } = this.#saved.game.state;
    if (outcome.type === 'hint' || outcome.type === 'no-more-hints') {
      const marked = outcome.type === 'hint' ? outcome.marked : undefined;
      // Whether the selection is cleared must not give the face-down card away.
      const open = this.guide.variant.findAll(layout, previous).filter((claim) => !claim.includes(faceDown!));
      return tellHint(this.#needs, this.#board, open, marked, COST);
    }
    if (outcome.type !== 'no-set') return tellScored(this.#needs, this.#verdicts, { ...outcome, previous });
    const text = this.#t.noSet(this.#addLabel);
    this.#needs.messages.say(outcome.repeated ? text : `${text} ${COST}`);
  }

  /** A challenge for the deal on show keeps that game, or its result, and changes only the score to beat. */
  #accept({ seed, lastCard, score }: StandardChallenge): void {
    const { game } = this.#saved;
    const isOnShow = seed === game.seed && (game.phase !== 'ready' || lastCard === lastCardOf(game));
    const isOwn = game.phase === 'ended' && score === this.#score;
    if (!isOnShow) this.#saved.replace(newStandardGame(this.guide.variant, seed, lastCard, score));
    else if (!isOwn) this.#saved.amend({ ...game, toBeat: score });
  }

  #sendChallenge(): Promise<void> {
    const [{ game }, score, { words }] = [this.#saved, this.#score, this.#needs];
    const challenge = { variant: this.guide.name, seed: game.seed, lastCard: lastCardOf(game), score };
    return sendChallenge(this.#needs, challenge, () =>
      words.of('challenge', challengeText).explanation(pointsText(score)),
    );
  }

  #review(): Promise<void> {
    const { picks } = this.#saved.game;
    return this.#needs.loader.load(
      () => import('../../dialogs/review.js'),
      ({ openReview }) => openReview(this.#needs, this.guide, picks, () => this.#recorder.history.results),
    );
  }
}
