import { html, nothing, type TemplateResult } from 'lit';
import { isCardId, type Triple } from '../../../engine/cards.js';
import {
  LESSONS,
  NEW_LEARNER,
  reduceLearn,
  type LearnMove,
  type LearnState,
  type Lesson,
} from '../../../engine/learn.js';
import { isTriple } from '../../../engine/move.js';
import type { Cards } from '../../../engine/variant.js';
import { Board, type BoardNeeds, type BoardView } from '../../board/board.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames, visibleCard } from '../../cards/words.js';
import { variantsOf, type ModeName, type Preferences } from '../../common/preferences.js';
import { learnText } from '../../locales/en/learn.js';
import type { RenderHooks } from '../../services/display.js';
import type { Focus } from '../../services/focus.js';
import type { Requests } from '../../services/requests.js';
import type { Guide } from '../../variants/guide.js';
import { button } from '../../widgets/buttons.js';
import { comparisonStyles } from '../../widgets/comparison.js';
import { widgetStyles } from '../../widgets/styles.js';
import { winStyles } from '../../widgets/win-styles.js';
import type { Mode, ModeState, Screen } from '../mode.js';
import { gameFormat } from '../parts/game-record.js';
import { SavedGame, type Arrival, type GameRules, type SavedGameNeeds } from '../parts/saved-game.js';
import type { VerdictNeeds } from '../parts/verdicts.js';
import { lessonStyles, question } from './lesson.js';

type Needs = BoardNeeds & SavedGameNeeds & VerdictNeeds & { readonly focus: Focus; readonly requests: Requests };

function isLearnState(data: unknown): data is LearnState {
  const { lesson, answer, mistakes } = data as LearnState;
  const answered = answer === null || (isTriple(answer) && answer.every(isCardId));
  return (lesson in LESSONS || lesson === LESSONS.length) && answered && Number.isInteger(mistakes);
}

const RULES: GameRules<LearnState> = {
  name: 'learn',
  format: gameFormat(1, isLearnState),
  deal: () => NEW_LEARNER,
  // A minute of lessons is not worth an Undo.
  stageOf: () => 'dealt',
  setup: () => '',
  fits: () => true,
};

/** Where the full deck is played, best first. */
const FULL_DECK: readonly ModeName[] = ['relaxed', 'standard', 'sprint', 'puzzle', 'daily', 'network'];

export class LearnMode implements Mode {
  readonly styles = [widgetStyles, comparisonStyles, winStyles, lessonStyles];
  readonly hooks: readonly RenderHooks[];
  readonly reloadable = true;
  readonly #needs: Needs;
  readonly #saved: SavedGame<LearnState>;
  readonly #board: Board;
  /** The cards of the last wrong answer to this lesson. */
  #miss?: Triple;

  constructor(
    needs: Needs,
    readonly guide: Guide,
  ) {
    this.#needs = needs;
    this.#saved = new SavedGame(needs, RULES);
    this.#board = new Board(needs, () => this.#boardView());
    this.#saved.listen({ arrived: (how) => this.#arrived(how) });
    this.hooks = [this.#board];
  }

  start(): Promise<void> {
    return this.#saved.open();
  }

  configure(): void {
    this.#saved.configure();
  }

  state(): ModeState {
    const { given = [], choices = [] } = this.#lesson ?? {};
    return { status: this.#lesson ? 'playing' : 'ended', cards: [...given, ...choices], deckCount: 0 };
  }

  keys(): KeyHandlers {
    const judging = this.#lesson?.choices.length === 0 && !this.#saved.game.answer;
    return judging
      ? { answerSet: () => this.#judge(true), answerNotSet: () => this.#judge(false) }
      : this.#board.keys();
  }

  newGame(): boolean {
    this.#saved.newGame();
    return true;
  }

  render(): Screen {
    const [t, lesson, { lesson: at, answer }] = [this.#t, this.#lesson, this.#saved.game];
    if (!lesson) return { stage: this.#end() };
    const { given, choices } = lesson;
    const selected = this.#board.selected as Cards;
    const sofar = given.length === 2 ? given : selected;
    const compared = answer ?? (selected.length > 0 ? sofar : (this.#miss ?? sofar));
    const shown = given.length === 2 ? compared : given;
    return {
      stats: html`<span>${t.step(at + 1, LESSONS.length)}</span>`,
      stage: html`<div class="lesson">
        ${question(this.#needs.words, { task: t.tasks[at]!, shown, compared })}
        ${choices.length > 0 ? this.#board.render() : nothing}
        <div class="buttons">${this.#answers(lesson)}</div>
      </div>`,
    };
  }

  get #t(): typeof learnText {
    return this.#needs.words.of('learn', learnText);
  }

  get #lesson(): Lesson | undefined {
    return LESSONS[this.#saved.game.lesson];
  }

  #boardView(): BoardView {
    const [{ given = [], choices = [] } = {}, { answer }] = [this.#lesson, this.#saved.game];
    return {
      variant: { layoutSize: choices.length, claimSize: 3 - given.length },
      layout: choices,
      grid: { rows: choices.length / 3, columns: 3 },
      // As the cards above them lie, so that they are easy to compare.
      orientation: 'lying',
      marked: answer ?? [],
      claim: answer ? undefined : (cards) => this.#move({ type: 'pick', cards: cards as Cards }),
    };
  }

  #answers({ choices }: Lesson): unknown {
    const t = this.#t;
    if (this.#saved.game.answer) {
      return html`<button class="primary large" part="primary" data-focus @click=${() => this.#move({ type: 'next' })}>
        ${t.next}
      </button>`;
    }
    if (choices.length > 0) return nothing;
    return html`<button class="large" data-focus @click=${() => this.#judge(true)}>${t.set}</button>
      <button class="large" @click=${() => this.#judge(false)}>${t.notSet}</button>`;
  }

  #end(): TemplateResult {
    const [t, { words, settings }] = [this.#t, this.#needs];
    const { offered } = settings;
    const fullDeck = FULL_DECK.find((mode) => offered.includes(mode));
    const junior = ['sprint' as const, ...offered].find(
      (mode) => offered.includes(mode) && variantsOf(mode).includes('junior'),
    );
    const goOn = (change: Partial<Preferences>): void => {
      // Whoever comes back wants the lessons, and not this screen.
      this.#saved.move(NEW_LEARNER);
      settings.choose(change);
      if (change.mode === 'sprint') this.#needs.requests.send('unplayed', () => true);
    };
    const juniorButton = html`<button
      class="primary"
      part="primary"
      data-focus
      @click=${() => goOn({ mode: junior, variant: 'junior', goal: '1-minute' })}
    >
      ${junior === 'sprint' ? t.juniorSprint : words.t.variants.junior}
    </button>`;
    return html`<div class="veil">
      <div class="panel scrolls won">
        <h2>${t.done}</h2>
        ${junior ? html`<p>${t.whatNext}</p>` : nothing}
        <div class="buttons">
          ${junior ? juniorButton : nothing}
          ${fullDeck ? button(t.fullDeck, () => goOn({ mode: fullDeck, variant: 'classic' })) : nothing}
          ${button(t.startOver, () => this.newGame())}
        </div>
      </div>
    </div>`;
  }

  #arrived(how: Arrival): void {
    this.#present();
    if (how !== 'stored') this.#needs.events.emit('set-game-start', {});
  }

  /** Clears what was said of the last lesson, and reads this one out. */
  #present(): void {
    const { words, messages } = this.#needs;
    const task = this.#t.tasks[this.#saved.game.lesson];
    this.#miss = undefined;
    this.#board.clear();
    messages.announce(task ? `${task} ${cardNames(words, this.state().cards)}` : this.#t.done);
  }

  #judge(isSet: boolean): void {
    this.#move({ type: 'judge', isSet });
  }

  #move(move: LearnMove): void {
    const { words, messages, sound, events, focus } = this.#needs;
    const { state, outcome } = reduceLearn(this.#saved.game, move);
    if (outcome.type === 'refused') return;
    this.#saved.move(state);
    if (outcome.type !== 'wrong') focus.moveAfterRender();
    if ('cards' in outcome) {
      const [{ cards }, right] = [outcome, outcome.type === 'right'];
      this.#miss = right ? undefined : cards;
      if (!right) this.#board.showWrong(cards);
      messages.say(
        right ? this.#t.right : this.#t.tryAgain,
        right ? 'good' : 'bad',
        '',
        this.guide.explain(words, cards),
      );
      sound.play(right ? 'set' : 'wrong');
      if (move.type === 'pick') events.emit('set-game-claim', { cards: cards.map(visibleCard), valid: right });
      return;
    }
    this.#present();
    if (this.#lesson) return;
    sound.play('win');
    events.emit('set-game-end', { mistakes: state.mistakes });
  }
}
