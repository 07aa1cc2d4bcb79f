import { html, nothing } from 'lit';
import { type ModeName, nameFor, variantsOf } from '../../../engine/catalogue.js';
import {
  isForChildren,
  lessonsOf,
  NEW_LEARNER,
  reduceLearn,
  type LearnMove,
  type LearnState,
  type Lesson,
} from '../../../engine/learn.js';
import { areCardsOf, type Cards, isClaimSized, type Variant } from '../../../engine/variant.js';
import { cardNames, visibleCards } from '../../cards/words.js';
import { type Preferences } from '../../common/preferences.js';
import { hosted } from '../../host/host.js';
import { learnText } from '../../locales/en/learn.js';
import type { Action } from '../../widgets/buttons.js';
import { comparison, comparisonStyles } from '../../widgets/comparison.js';
import { primary } from '../../widgets/panel.js';
import type { ResultScreen } from '../../widgets/result-panel.js';
import { widgetStyles } from '../../widgets/styles.js';
import { winStyles } from '../../widgets/win-styles.js';
import { arrowButton, lessonStyles, question } from './lesson.js';
import { setTiles } from '../../widgets/partial-tiles.js';

function isLearnState(variant: Variant, lessons: readonly Lesson[], data: unknown): data is LearnState {
  const { lesson, answer, mistakes } = data as LearnState;
  const answered = answer === null || (isClaimSized(variant, answer) && areCardsOf(variant, answer));
  return (lesson in lessons || lesson === lessons.length) && answered && Number.isInteger(mistakes);
}

/** Where the full deck is played, best first. */
const FULL_DECK: readonly ModeName[] = ['relaxed', 'standard', 'sprint', 'puzzle', 'daily', 'network'];

const PLAYED_IN: readonly ModeName[] = ['relaxed', 'sprint', 'versus', 'standard', 'puzzle'];

/** The rule, by doing it. */
export default hosted<LearnState>((host) => {
  const { context, variantUI, board } = host;
  const { words, settings, messages, sound, events, focus, requests } = context;
  const t = (): typeof learnText => words.of('learn', learnText);
  const { name, variant } = variantUI;
  const lessons = lessonsOf(variant);
  const isClassic = name === 'classic';
  const lesson = (): Lesson => lessons[host.game.lesson] ?? { given: [], choices: [] };
  const judge = (isSet: boolean) => (): void => play({ type: 'judge', isSet });
  /** The cards of the last wrong answer to this lesson. */
  let miss: Cards | undefined;

  /** Clears what was said of the last lesson, and reads this one out. */
  function present(): void {
    miss = undefined;
    board.clear();
    const cards = [...lesson().given, ...board.seen(lesson().choices)];
    messages.announce(() => `${task()} ${cardNames(words, cards)}`);
  }

  /** A variant's goal comes first and last, and in between the picture says it. */
  function task(): string {
    const at = host.game.lesson;
    const { given, choices } = lesson();
    if (!(at in lessons)) return t().done;
    if (isClassic) return t().tasks[at]!;
    if (given.length === 0) return words.t.goal;
    return choices.length === 0 ? t().judge : `${at === 0 ? variantUI.plainGoal!(words) : ''} ${t().complete}`;
  }

  function play(move: LearnMove): void {
    const { previous } = lesson();
    const { state, outcome } = reduceLearn(variant, lessons, host.game, move);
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
      variantUI.explain(words, cards, previous),
    );
    sound.play(isRight ? 'set' : 'wrong');
    if (move.type === 'pick') events.emit('set-game-claim', { cards: visibleCards(words.deck, cards), valid: isRight });
  }

  function answers(): unknown {
    const next = (): void => play({ type: 'next' });
    if (host.game.answer && isForChildren(variant)) return arrowButton(t().next, next);
    if (host.game.answer) return primary({ label: t().next, press: next });
    if (lesson().choices.length > 0) return nothing;
    return html`<button part="button" data-focus @click=${judge(true)}>${isClassic ? t().set : t().yes}</button>
      <button part="button" @click=${judge(false)}>${isClassic ? t().notSet : t().no}</button>`;
  }

  const goOn = (change: Partial<Preferences>) => (): void => {
    // Whoever comes back wants the lessons, and not their end.
    host.move(NEW_LEARNER);
    settings.choose(change);
    if (change.mode === 'sprint') requests.send('unplayed', () => true);
  };

  /** Offers the variant in the first few modes that have it. */
  function afterVariant(): ResultScreen {
    const modes = PLAYED_IN.filter((mode) => settings.offered.includes(mode) && variantsOf(mode).includes(name));
    const [next, ...others] = modes.map((mode) => ({ label: words.t.modes[mode], press: goOn({ mode }) }));
    return {
      form: 'over',
      title: t().done,
      next: next && { ...next, label: t().play(words.t.variants[name]) },
      others: [...others.slice(0, 2), { label: t().startOver, press: () => host.saved.newGame() }],
    };
  }

  return {
    name: nameFor('learn', name),
    isGame: (data) => isLearnState(variant, lessons, data),
    deal: () => NEW_LEARNER,
    // A minute of lessons is not worth an Undo.
    stageOf: (game) => (game.lesson in lessons ? 'dealt' : 'ended'),
    isWorthUndo: () => false,
    hasNewGame: false,
    styles: [widgetStyles, comparisonStyles, winStyles, lessonStyles],

    scene() {
      const { given, choices, previous } = lesson();
      const { answer, lesson: at } = host.game;
      const isSearch = given.length === 0;
      // A child who cannot read the task is shown the first answer.
      const shown =
        at === 0 && isForChildren(variant) ? choices.filter((card) => variant.isClaim([...given, card])) : [];
      return {
        variant: { ...(isSearch && variant), layoutSize: choices.length, claimSize: variant.claimSize - given.length },
        layout: (isSearch && answer && variant.rearrange?.(choices)) || choices,
        previous,
        cards: [...given, ...choices],
        grid: () => [{ rows: choices.length / 3, columns: 3 }],
        // As the cards above them lie, so that they are easy to compare.
        orientation: 'lying',
        marked: answer ?? shown,
        isWaiting: !!answer,
        showsSelection: true,
      };
    },
    claim: (cards) => play({ type: 'pick', cards }),
    keys: () =>
      lesson().choices.length > 0 || host.game.answer ? {} : { answerSet: judge(true), answerNotSet: judge(false) },
    arrived: present,
    figures: () =>
      host.status === 'ended' ? nothing : html`<span>${t().step(host.game.lesson + 1, lessons.length)}</span>`,
    stage(cards, result) {
      if (host.status === 'ended') return result;
      const { given, choices, previous } = lesson();
      const selected = board.selected as Cards;
      const lacksOne = given.length === variant.claimSize - 1;
      // Pairs are hard to judge without a picture, so all of it is drawn but the end.
      const soFar = lacksOne ? given : choices.length === 0 && variantUI.showsCards ? given.slice(0, -1) : selected;
      const compared = host.game.answer ?? (selected.length > 0 ? soFar : (miss ?? soFar));
      const shown = !lacksOne ? given : variantUI.showsCards ? [] : compared;
      const picture = variantUI.takeApart?.(words, compared, previous) ?? comparison(setTiles(words, compared));
      return html`<div class="lesson">
        ${question(words, { task: task(), shown, size: variant.claimSize, picture })}
        ${choices.length > 0 ? cards : nothing}
        <div class="buttons">${answers()}</div>
      </div>`;
    },
    result() {
      const { offered } = settings;
      if (!isClassic) return afterVariant();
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
