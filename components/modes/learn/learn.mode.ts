import { html, nothing } from 'lit';
import { CLASSIC_DECK, isCardId, type Triple } from '../../../engine/cards.js';
import { variantsOf, type ModeName } from '../../../engine/catalogue.js';
import { LESSONS, NEW_LEARNER, reduceLearn, type LearnMove, type LearnState } from '../../../engine/learn.js';
import { isTriple } from '../../../engine/move.js';
import type { Cards } from '../../../engine/variant.js';
import { cardNames, visibleCards } from '../../cards/words.js';
import { type Preferences } from '../../common/preferences.js';
import { hosted } from '../../host/host.js';
import { learnText } from '../../locales/en/learn.js';
import type { Action } from '../../widgets/buttons.js';
import { comparisonStyles } from '../../widgets/comparison.js';
import { primary } from '../../widgets/panel.js';
import { widgetStyles } from '../../widgets/styles.js';
import { winStyles } from '../../widgets/win-styles.js';
import { lessonStyles, question } from './lesson.js';

function isLearnState(data: unknown): data is LearnState {
  const { lesson, answer, mistakes } = data as LearnState;
  const answered = answer === null || (isTriple(answer) && answer.every((card) => isCardId(CLASSIC_DECK, card)));
  return (lesson in LESSONS || lesson === LESSONS.length) && answered && Number.isInteger(mistakes);
}

/** Where the full deck is played, best first. */
const FULL_DECK: readonly ModeName[] = ['relaxed', 'standard', 'sprint', 'puzzle', 'daily', 'network'];

/** The rule, by doing it. */
export default hosted<LearnState>((host) => {
  const { context, variantUI, board } = host;
  const { words, settings, messages, sound, events, focus, requests } = context;
  const t = (): typeof learnText => words.of('learn', learnText);
  const lesson = (): { given: Cards; choices: Cards } => LESSONS[host.game.lesson] ?? { given: [], choices: [] };
  const judge = (isSet: boolean) => (): void => play({ type: 'judge', isSet });
  /** The cards of the last wrong answer to this lesson. */
  let miss: Triple | undefined;

  /** Clears what was said of the last lesson, and reads this one out. */
  function present(): void {
    const at = host.game.lesson;
    const { given, choices } = lesson();
    miss = undefined;
    board.clear();
    messages.announce(() => `${t().tasks[at] ?? t().done} ${cardNames(words, [...given, ...choices])}`);
  }

  function play(move: LearnMove): void {
    const { state, outcome } = reduceLearn(host.game, move);
    if (outcome.type === 'refused') return;
    host.move(state);
    if (outcome.type !== 'wrong') focus.moveAfterRender();
    if (!('cards' in outcome)) return present();
    const { cards } = outcome;
    const isRight = outcome.type === 'right';
    miss = isRight ? undefined : cards;
    if (!isRight) board.showWrong(cards);
    messages.say(
      () => (isRight ? t().right : t().tryAgain),
      isRight ? 'good' : 'bad',
      undefined,
      variantUI.explain(words, cards),
    );
    sound.play(isRight ? 'set' : 'wrong');
    if (move.type === 'pick') events.emit('set-game-claim', { cards: visibleCards(words.deck, cards), valid: isRight });
  }

  function answers(): unknown {
    const next = (): void => play({ type: 'next' });
    if (host.game.answer) return primary({ label: t().next, press: next });
    if (lesson().choices.length > 0) return nothing;
    return html`<button part="button" data-focus @click=${judge(true)}>${t().set}</button>
      <button part="button" @click=${judge(false)}>${t().notSet}</button>`;
  }

  const goOn = (change: Partial<Preferences>) => (): void => {
    // Whoever comes back wants the lessons, and not their end.
    host.move(NEW_LEARNER);
    settings.choose(change);
    if (change.mode === 'sprint') requests.send('unplayed', () => true);
  };

  return {
    name: 'learn',
    isGame: isLearnState,
    deal: () => NEW_LEARNER,
    // A minute of lessons is not worth an Undo.
    stageOf: (game) => (game.lesson in LESSONS ? 'dealt' : 'ended'),
    isWorthUndo: () => false,
    hasNewGame: false,
    styles: [widgetStyles, comparisonStyles, winStyles, lessonStyles],

    scene() {
      const { given, choices } = lesson();
      const { answer } = host.game;
      return {
        variant: { layoutSize: choices.length, claimSize: 3 - given.length },
        layout: choices,
        cards: [...given, ...choices],
        grid: () => [{ rows: choices.length / 3, columns: 3 }],
        // As the cards above them lie, so that they are easy to compare.
        orientation: 'lying',
        marked: answer ?? [],
        isWaiting: !!answer,
        showsSelection: true,
      };
    },
    claim: (cards) => play({ type: 'pick', cards }),
    keys: () =>
      lesson().choices.length > 0 || host.game.answer ? {} : { answerSet: judge(true), answerNotSet: judge(false) },
    arrived: present,
    figures: () =>
      host.status === 'ended' ? nothing : html`<span>${t().step(host.game.lesson + 1, LESSONS.length)}</span>`,
    stage(cards, result) {
      if (host.status === 'ended') return result;
      const { given, choices } = lesson();
      const selected = board.selected as Cards;
      const soFar = given.length === 2 ? given : selected;
      const compared = host.game.answer ?? (selected.length > 0 ? soFar : (miss ?? soFar));
      const shown = given.length === 2 ? compared : given;
      return html`<div class="lesson">
        ${question(words, { task: t().tasks[host.game.lesson]!, shown, compared })}
        ${choices.length > 0 ? cards : nothing}
        <div class="buttons">${answers()}</div>
      </div>`;
    },
    result() {
      const { offered } = settings;
      const fullDeck = FULL_DECK.find((mode) => offered.includes(mode));
      const junior = ['sprint' as const, ...offered].find(
        (mode) => offered.includes(mode) && variantsOf(mode).includes('junior'),
      );
      const others: Action[] = [{ label: t().startOver, press: () => host.saved.newGame() }];
      if (fullDeck) others.unshift({ label: t().fullDeck, press: goOn({ mode: fullDeck, variant: 'classic' }) });
      const label = junior === 'sprint' ? t().juniorSprint : words.t.variants.junior;
      return {
        form: 'over',
        title: t().done,
        details: junior && html`<p>${t().whatNext}</p>`,
        next: junior && { label, press: goOn({ mode: junior, variant: 'junior', goal: '1-minute' }) },
        others,
      };
    },
    outcome: () => ({ mistakes: host.game.mistakes }),
  };
});
