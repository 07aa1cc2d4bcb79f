import { html, nothing, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { dayNumber, streakOf, type Run, type Streak } from '../../../engine/calendar.js';
import { areDistinctCards, type CardId } from '../../../engine/cards.js';
import { DAILY_CARDS, DAILY_SETS, newDaily, reduceDaily, viewDaily, type DailyMove } from '../../../engine/daily.js';
import type { ResultOf } from '../../../engine/results.js';
import { CalendarDate, Cards, Count, TripleSchema } from '../../../engine/schemas.js';
import { findSets } from '../../../engine/sets.js';
import { cardNames } from '../../cards/words.js';
import { dailyText } from '../../locales/en/daily.js';
import type { ModeHistory } from '../../records/history.js';
import { clockText, dateText, localDate } from '../../screens/format.js';
import { shareBox } from '../../screens/share.js';
import { smallCards } from '../../screens/small-cards.js';
import { button } from '../../shell/buttons.js';
import { showHint } from '../hint.js';
import type { Screen, Snapshot } from '../mode.js';
import { newTimed, TimedEntries, TimedMode } from '../timed.js';
import { showNotSet, showSet } from '../verdicts.js';
import { dailyStyles } from './styles.js';

const PuzzleSchema = v.object({
  ...TimedEntries,
  /** The player has seen these cards before, so the time sets no record. */
  seenBefore: v.boolean(),
  state: v.object({
    date: CalendarDate,
    layout: Cards,
    found: v.pipe(v.array(TripleSchema), v.readonly()),
    marked: Cards,
    hints: Count,
  }),
});
type Puzzle = v.InferOutput<typeof PuzzleSchema>;

export default class DailyMode extends TimedMode<Puzzle> {
  readonly #share = shareBox(this.shell);
  /** The days solved on this site, in whichever game. */
  #days: readonly Run[] = [];
  /** Which of the found sets was just claimed again. */
  #again?: number;

  get #t(): typeof dailyText {
    return this.shell.text('daily', dailyText);
  }

  get #streak(): Streak {
    return streakOf(this.#days, localDate());
  }

  get #isToday(): boolean {
    return this.game.state.date === localDate();
  }

  override async start(): Promise<void> {
    const started = super.start();
    this.shell.adopt(dailyStyles);
    await started;
    if (this.stopped) return;
    // A solved puzzle makes way the next day, once its result is safe. An unsolved one gets a day's grace.
    const { phase, state, unrecordedAt } = this.game;
    const age = dayNumber(localDate()) - dayNumber(state.date);
    if (phase === 'ended' ? age !== 0 && unrecordedAt === undefined : age > 1) this.newGame();
    void this.history.read('daily').then((history) => this.recorded(history));
  }

  snapshot(): Snapshot {
    const cards = this.covered ? [] : viewDaily(this.game.state).layout;
    return { status: this.status, cards, deckCount: 0, elapsedMs: this.clock.elapsedMs };
  }

  render(): Screen {
    const { shell, covered } = this;
    const t = this.#t;
    const { date, layout, found, marked, solved } = viewDaily(this.game.state);
    const board = shell.board.render({
      layout,
      covered,
      marked,
      claim: solved ? undefined : (cards) => this.#move({ type: 'claim', cards: cards as readonly CardId[] }),
    });
    const { current } = this.#streak;
    const cover = this.cover(
      dateText(shell.language, date),
      html`<p>${t.intro}</p>
        ${current > 0 ? html`<p class="note">${t.streak(current)}</p>` : nothing}`,
    );
    const slots = Array.from({ length: DAILY_SETS }, (_, at) => {
      const set = !covered && found[at];
      return html`<li class=${at === this.#again ? 'again' : ''}>
        ${
          set
            ? smallCards(
                shell,
                [...set].sort((a, b) => a - b),
              )
            : html`<span class="spoken">${t.notFound}</span>`
        }
      </li>`;
    });
    const playing = [
      button(shell.t.hint, () => this.#move({ type: 'hint', selected: shell.board.selected }), covered),
      this.pauseButton(),
    ];
    return {
      stats: html`<b>${t.found(found.length)}</b>${this.clockStat()}`,
      actions: [solved ? nothing : playing, this.#isToday ? nothing : button(t.today, () => this.newGame())],
      tools: this.recordsButton(),
      stage: html`<div class="daily">
          ${board}${solved ? this.#result() : nothing}
          <ol class="found" aria-label=${t.foundSets} ?inert=${covered}>
            ${slots}
          </ol>
        </div>
        ${cover}`,
    };
  }

  protected isGame(data: unknown): data is Puzzle {
    if (!v.is(PuzzleSchema, data)) return false;
    const { layout, found } = data.state;
    const sets = findSets(layout);
    const matched = sets.filter((set) => found.some((cards) => set.every((card) => cards.includes(card))));
    return (
      layout.length === DAILY_CARDS &&
      areDistinctCards(layout) &&
      sets.length === DAILY_SETS &&
      matched.length === found.length &&
      (found.length === DAILY_SETS) === (data.phase === 'ended')
    );
  }

  protected deal(): Puzzle {
    const old = this.game as Puzzle | undefined;
    const seenBefore = !!old && this.#isToday && (old.seenBefore || old.phase !== 'ready');
    return { ...newTimed(), seenBefore, state: newDaily(localDate()) };
  }

  protected setup(): string {
    return localDate();
  }

  protected fits({ phase, state }: Puzzle): boolean {
    return phase !== 'ready' || state.date === localDate();
  }

  protected override pausedNote(): string {
    return this.#isToday ? '' : dateText(this.shell.language, this.game.state.date);
  }

  protected uncovered(): void {
    this.shell.notices.say('', 'plain', cardNames(this.shell, this.game.state.layout));
  }

  protected override arrived(): void {
    this.#again = undefined;
    super.arrived();
  }

  protected result(at: number): ResultOf<'daily'> {
    const { id, elapsedMs, seenBefore, state } = this.game;
    return {
      mode: 'daily',
      id,
      at,
      elapsedMs,
      ranked: state.hints === 0 && !seenBefore,
      date: state.date,
      hints: state.hints,
    };
  }

  protected override recorded({ totals }: ModeHistory): void {
    this.#days = totals.days;
    this.shell.update();
  }

  #result(): TemplateResult {
    const t = this.#t;
    const { elapsedMs, state, seenBefore } = this.game;
    const { current } = this.#streak;
    const time = clockText(elapsedMs);
    const lines = [
      t.shareTitle(state.date),
      t.shareResult(time, state.hints),
      seenBefore && t.secondTry,
      current > 0 && t.streak(current),
    ];
    return html`<div class="panel result">
      <h2 tabindex="-1" data-focus>${t.solved} <span class="figure">${time}</span></h2>
      ${this.newBest ? html`<p class="good">${this.timedText.newBest}</p>` : nothing}
      ${this.#share(t.yourResult, lines.filter(Boolean).join('\n'), t.copyResult)}
      <p class="note">
        ${state.hints > 0 ? this.timedText.hintsNoRecord : nothing} ${this.#isToday ? t.tomorrow : nothing}
      </p>
    </div>`;
  }

  #move(move: DailyMove): void {
    const { shell } = this;
    const t = this.#t;
    const { state, outcome } = reduceDaily(this.game.state, move);
    const { solved, date, hints, found } = viewDaily(state);
    if (outcome.type === 'refused') return;
    this.#again = outcome.type === 'found-before' ? outcome.index : undefined;
    if (move.type === 'claim') shell.board.clear();
    if (outcome.type === 'set') showSet(shell, outcome.cards, [], `${shell.t.set} ${t.found(found.length)}`);
    else if (outcome.type === 'not-set') showNotSet(shell, outcome.cards);
    else if (outcome.type === 'found-before') shell.notices.say(t.foundBefore);
    else showHint(shell, outcome.type === 'hint' ? outcome.marked : undefined);
    if (!solved) return this.commit({ ...this.game, state });
    const solvedBefore = this.#days.some(([first, last]) => first <= dayNumber(date) && dayNumber(date) <= last);
    this.finish({ ...this.game, state, seenBefore: this.game.seenBefore || solvedBefore });
    shell.emit('set-game-end', { date, hints, elapsedMs: this.game.elapsedMs });
  }
}
