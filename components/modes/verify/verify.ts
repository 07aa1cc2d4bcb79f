import { html } from 'lit';
import type { Triple } from '../../../engine/cards.js';
import { DRILL_WEIGHT, practiceWeights, statisticsOf } from '../../../engine/diagnosis.js';
import { isSet } from '../../../engine/sets.js';
import { reduceVerify, viewVerify, type VerifyView, type Weights } from '../../../engine/verify.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { randomId } from '../../common/random-id.js';
import { verifyText } from '../../locales/en/verify.js';
import type { RenderHooks } from '../../services/display.js';
import type { Tone } from '../../services/messages.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { chartStyles } from '../../widgets/charts.js';
import { controlStyles } from '../../widgets/controls.js';
import { exampleStyles } from '../../widgets/example.js';
import { roundLengthChoice } from '../../widgets/preference-choices.js';
import { resultStyles } from '../../widgets/result-styles.js';
import { widgetStyles } from '../../widgets/styles.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { Clock, type ClockNeeds } from '../parts/clock.js';
import { Recorder, type RecorderNeeds } from '../parts/recorder.js';
import { SavedGame, type SavedGameNeeds } from '../parts/saved-game.js';
import { UndoOffer } from '../parts/undo.js';
import { gameRules, newRound, recordRules, type Round } from './game.js';
import { Gestures } from './gestures.js';
import { statisticsSheet } from './statistics.js';
import { verifyStyles } from './styles.js';
import { trial } from './trial.js';

type Needs = SavedGameNeeds & ClockNeeds & RecorderNeeds;

export class VerifyMode implements Mode {
  readonly styles = [widgetStyles, controlStyles, ...resultStyles, chartStyles, ...exampleStyles, verifyStyles];
  readonly hooks: readonly RenderHooks[];
  readonly reloadable = true;
  readonly #needs: Needs;
  readonly #saved: SavedGame<Round>;
  readonly #clock: Clock<Round>;
  readonly #recorder: Recorder<Round, 'verify'>;
  readonly #undo: UndoOffer<Round>;
  readonly #gestures = new Gestures((said) => this.#answer(said));
  #frame = 0;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    this.#needs = needs;
    this.#saved = new SavedGame(needs, gameRules(needs.settings));
    this.#clock = new Clock(needs, this.#saved, () => this.#present(''));
    this.#recorder = new Recorder(needs, this.#saved, recordRules);
    this.#undo = new UndoOffer(needs, this.#saved);
    this.hooks = [this.#undo];
    needs.lifetime.onEnd(() => cancelAnimationFrame(this.#frame));
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
    const kind = this.#needs.requests.take('drill');
    if (kind) this.#practice({ [kind]: DRILL_WEIGHT });
  }

  state(): ModeState {
    const { cards = [], answered, length } = this.#view;
    const { status, covered, elapsedMs } = this.#clock;
    return { status, cards: covered ? [] : cards, deckCount: Math.max(0, length - answered - 1) * 3, elapsedMs };
  }

  keys(): KeyHandlers {
    const answers = { answerSet: () => this.#answer(true), answerNotSet: () => this.#answer(false) };
    return { ...this.#clock.keys(), ...(this.#clock.status === 'playing' && answers) };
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
    const [t, view] = [this.#t, this.#view];
    const shared = { tools: this.#recorder.recordsButton(), offers: this.#undo.render() };
    if (!view.cards) return { ...shared, stats: this.#clock.figure(), stage: this.#statistics() };
    const controls = { covered: this.#clock.covered, gestures: this.#gestures, answer: this.#answer };
    return {
      ...shared,
      stats: html`<b>${t.progress(view.answered + 1, view.length)}</b>${this.#clock.figure()}`,
      actions: [this.#clock.pauseButton(), button(words.t.newGame, () => this.newGame())],
      stage: [trial(words, view, controls), this.#cover()],
    };
  }

  get #t(): typeof verifyText {
    return this.#needs.words.of('verify', verifyText);
  }

  get #view(): VerifyView {
    return viewVerify(this.#saved.game.state);
  }

  #cover(): unknown {
    const [t, { length }, { practice }] = [this.#t, this.#view, this.#saved.game];
    return this.#clock.cover({
      title: practice ? t.practiceRound : this.#needs.words.t.modes.verify,
      intro: html`<p>${practice ? t.practiceIntro(length) : t.intro(length)}</p>
        <p class="note">${t.controls}</p>`,
      options: practice ? undefined : roundLengthChoice(this.#needs),
    });
  }

  #statistics(): unknown {
    const { id, state } = this.#saved.game;
    const rounds = this.#recorder.history.results;
    return statisticsSheet(this.#needs.words, state, {
      rounds,
      recordVerdict: this.#recorder.verdict(),
      practice: () =>
        this.#practice(practiceWeights([...rounds.filter((each) => each.id !== id), statisticsOf(state)])),
      newGame: () => this.newGame(),
    });
  }

  /** Announces the present triple, and starts its time in the frame that paints it. */
  #present(verdict: string, tone?: Tone, judged?: Triple): void {
    const { words, messages } = this.#needs;
    messages.say(verdict, tone, cardNames(words, this.#view.cards ?? []), judged && this.guide.explain(words, judged));
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const [{ game }, { status, elapsedMs }] = [this.#saved, this.#clock];
      if (status === 'playing' && game.shownAt === undefined) this.#saved.amend({ ...game, shownAt: elapsedMs });
    });
  }

  readonly #answer = (said: boolean): void => {
    if (this.#clock.status !== 'playing') return;
    const { sound, events } = this.#needs;
    const [t, { game }, now] = [this.#t, this.#saved, this.#clock.elapsedMs];
    const move = { type: 'answer', isSet: said, ms: Math.max(0, now - (game.shownAt ?? now)) } as const;
    const { state, outcome } = reduceVerify(game.state, move);
    if (outcome.type === 'refused') return;
    const { cards, answered, correct } = viewVerify(state);
    if (cards) this.#clock.move({ ...game, state, shownAt: undefined });
    else {
      this.#clock.finish({ ...game, state });
      sound.play('win');
      events.emit('set-game-end', { answered, correct, elapsedMs: this.#clock.elapsedMs });
    }
    const truth = isSet(outcome.cards) ? t.wasSet : t.wasNotSet;
    if (outcome.type === 'wrong') sound.play('wrong');
    this.#present(`${t[outcome.type]} ${truth}`, outcome.type === 'right' ? 'good' : 'bad', cards && outcome.cards);
  };

  #practice(weights: Weights): void {
    this.#saved.replace(newRound(randomId(), this.#needs.settings.preferences.roundLength, weights));
  }
}
