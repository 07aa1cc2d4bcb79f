import { html, nothing, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import { DRILL_WEIGHT, practiceWeights, statisticsOf } from '../../../engine/diagnosis.js';
import { isTriple } from '../../../engine/move.js';
import { seededRandom } from '../../../engine/random.js';
import type { ResultOf } from '../../../engine/results.js';
import { Count, TripleSchema } from '../../../engine/schemas.js';
import { isSet } from '../../../engine/sets.js';
import { newVerify, reduceVerify, viewVerify, type Weights } from '../../../engine/verify.js';
import { face } from '../../cards/face.js';
import { cardName, cardNames, faults } from '../../cards/words.js';
import { verifyText } from '../../locales/en/verify.js';
import { randomId } from '../../random-id.js';
import type { ModeHistory } from '../../records/history.js';
import { chartStyles } from '../../screens/charts.js';
import { button } from '../../shell/buttons.js';
import type { Screen, Snapshot } from '../mode.js';
import { newTimed, TimedEntries, TimedMode } from '../timed.js';
import { takeDrill } from './drill.js';
import { Gestures } from './gestures.js';
import { statisticsSheet } from './statistics.js';
import { verifyStyles } from './styles.js';

const RoundSchema = v.object({
  ...TimedEntries,
  /** Weighted toward weak spots, and so not comparable with other rounds. */
  practice: v.boolean(),
  /** When on the game's clock the present triple was first painted. */
  shownAt: v.optional(Count),
  state: v.object({
    triples: v.pipe(v.array(TripleSchema), v.minLength(1), v.readonly()),
    answers: v.pipe(v.array(v.object({ isSet: v.boolean(), ms: Count })), v.readonly()),
  }),
});
type Round = v.InferOutput<typeof RoundSchema>;

export default class VerifyMode extends TimedMode<Round> {
  readonly #gestures = new Gestures((said) => this.#answer(said));
  #rounds: readonly ResultOf<'verify'>[] = [];
  #frame = 0;

  get #t(): typeof verifyText {
    return this.shell.text('verify', verifyText);
  }

  override start(): Promise<void> {
    const started = super.start();
    this.shell.adopt(chartStyles, verifyStyles);
    return started;
  }

  override stop(): void {
    super.stop();
    cancelAnimationFrame(this.#frame);
  }

  override configure(): void {
    super.configure();
    const kind = takeDrill(this.shell);
    if (kind) this.#practice({ [kind]: DRILL_WEIGHT });
  }

  override keydown(event: KeyboardEvent): boolean {
    return (this.status === 'playing' && this.#gestures.keydown(event)) || super.keydown(event);
  }

  snapshot(): Snapshot {
    const { cards, answered, length } = viewVerify(this.game.state);
    const deckCount = Math.max(0, length - answered - 1) * 3;
    return { status: this.status, cards: (!this.covered && cards) || [], deckCount, elapsedMs: this.clock.elapsedMs };
  }

  render(): Screen {
    const { shell, game } = this;
    const { cards, answered, length } = viewVerify(game.state);
    const tools = this.recordsButton();
    if (!cards) {
      const stage = statisticsSheet(shell, game.state, {
        rounds: this.#rounds,
        newBest: this.newBest,
        practice: () => this.#practiceWeakSpots(),
        newGame: () => this.newGame(),
      });
      return { stats: this.clockStat(), tools, stage };
    }
    const t = this.#t;
    const cover = this.cover(
      game.practice ? t.practiceRound : shell.t.modes.verify,
      html`<p>${game.practice ? t.practiceIntro(length) : t.intro(length)}</p>
        <p class="note">${t.controls}</p>`,
    );
    return {
      stats: html`<b>${t.progress(answered + 1, length)}</b>${this.clockStat()}`,
      actions: [this.pauseButton(), button(shell.t.newGame, () => this.newGame())],
      tools,
      stage: html`${this.#trial(this.covered ? [FACE_DOWN, FACE_DOWN, FACE_DOWN] : cards, answered, length)}${cover}`,
    };
  }

  protected isGame(data: unknown): data is Round {
    if (!v.is(RoundSchema, data)) return false;
    const { triples, answers } = data.state;
    return (
      triples.every(isTriple) &&
      (data.phase === 'ended' ? answers.length === triples.length : answers.length < triples.length)
    );
  }

  protected deal(seed: string, weights?: Weights): Round {
    const state = newVerify(seededRandom(seed), { length: this.shell.preferences.roundLength, weights });
    return { ...newTimed(), practice: !!weights, state };
  }

  protected setup(): string {
    return `${this.shell.preferences.roundLength}`;
  }

  protected fits({ phase, practice, state }: Round): boolean {
    return phase !== 'ready' || practice || state.triples.length === this.shell.preferences.roundLength;
  }

  protected uncovered(): void {
    this.#present('');
  }

  protected result(at: number): ResultOf<'verify'> {
    const { id, elapsedMs, practice, state } = this.game;
    return { mode: 'verify', id, at, elapsedMs, ranked: !practice, ...statisticsOf(state) };
  }

  protected override recorded({ results }: ModeHistory): void {
    this.#rounds = results as ResultOf<'verify'>[];
  }

  #trial(cards: readonly Handle[], answered: number, length: number): TemplateResult {
    const { shell, covered } = this;
    const t = this.#t;
    const gestures = this.#gestures;
    const card = (handle: Handle): TemplateResult =>
      html`<div
        part="card"
        class="card ${covered ? 'back' : ''}"
        role="img"
        aria-label=${covered ? shell.t.covered : cardName(shell, handle)}
        ?inert=${covered}
      >
        ${face(handle, shell.preferences)}
      </div>`;
    return html`<div class="trial" ?inert=${covered}>
      <svg
        class="progress"
        role="progressbar"
        aria-label=${t.answered}
        aria-valuenow=${answered}
        aria-valuemax=${length}
      >
        <rect width="${(100 * answered) / length}%" height="100%" />
      </svg>
      <div class="triple-box">
        <div
          class="triple"
          part="table"
          role="group"
          aria-label=${shell.t.cards}
          tabindex="-1"
          data-focus=${covered ? nothing : ''}
          @pointerdown=${gestures.pointerdown}
          @pointerup=${gestures.pointerup}
          @click=${gestures.click}
          @contextmenu=${gestures.contextmenu}
        >
          ${cards.map(card)}
        </div>
      </div>
      <div class="answers">
        <button aria-keyshortcuts="ArrowLeft F" @click=${() => this.#answer(true)}>
          <kbd aria-hidden="true">←</kbd>${t.set}
        </button>
        <button aria-keyshortcuts="ArrowRight J" @click=${() => this.#answer(false)}>
          ${t.notSet}<kbd aria-hidden="true">→</kbd>
        </button>
      </div>
    </div>`;
  }

  /** Announces the present triple, and starts its time in the frame that paints it. */
  #present(verdict: string, tone?: 'good' | 'bad'): void {
    const { shell } = this;
    const { cards } = viewVerify(this.game.state);
    shell.notices.say(verdict, tone, cardNames(shell, cards ?? []));
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      if (this.clock.running) this.game = { ...this.game, shownAt: this.game.shownAt ?? this.clock.elapsedMs };
    });
  }

  #answer(said: boolean): void {
    if (this.status !== 'playing') return;
    const { shell, game } = this;
    const t = this.#t;
    const now = this.clock.elapsedMs;
    const move = { type: 'answer', isSet: said, ms: Math.max(0, now - (game.shownAt ?? now)) } as const;
    const { state, outcome } = reduceVerify(game.state, move);
    if (outcome.type === 'refused') return;
    const { cards, answered, correct } = viewVerify(state);
    if (cards) this.commit({ ...game, state, shownAt: undefined });
    else {
      this.finish({ ...game, state });
      shell.emit('set-game-end', { answered, correct, elapsedMs: this.game.elapsedMs });
    }
    const truth = isSet(outcome.cards) ? t.wasSet : `${t.wasNotSet} ${faults(shell, outcome.cards)}`;
    if (outcome.type === 'wrong') shell.effects.play('wrong');
    this.#present(`${t[outcome.type]} ${truth}`, outcome.type === 'right' ? 'good' : 'bad');
  }

  #practice(weights: Weights): void {
    this.replace(this.deal(randomId(), weights), this.inProgress());
  }

  #practiceWeakSpots(): void {
    const earlier = this.#rounds.filter(({ id }) => id !== this.game.id);
    this.#practice(practiceWeights([...earlier, statisticsOf(this.game.state)]));
  }
}
