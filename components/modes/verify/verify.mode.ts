import { html, nothing } from 'lit';
import type { Triple } from '../../../engine/cards.js';
import { practiceWeights, statisticsOf } from '../../../engine/diagnosis.js';
import { isSet } from '../../../engine/sets.js';
import { reduceVerify, viewVerify, type VerifyView, type Weights } from '../../../engine/verify.js';
import { cardNames } from '../../cards/words.js';
import { randomId } from '../../common/random-id.js';
import { timed } from '../../host/timing.js';
import { optionsText } from '../../locales/en/options.js';
import { timedText } from '../../locales/en/timed.js';
import { verifyText } from '../../locales/en/verify.js';
import type { Phrase, Tone } from '../../services/messages.js';
import { chartStyles } from '../../widgets/charts.js';
import { chip } from '../../widgets/chips.js';
import { exampleStyles } from '../../widgets/example.js';
import { preferenceChoice } from '../../widgets/preference-choices.js';
import { isRound, newRound, recordRules, type Round } from './game.js';
import { Gestures } from './gestures.js';
import { statisticsSheet } from './statistics.js';
import { verifyStyles } from './styles.js';
import { trial } from './trial.js';
import { drillAction } from '../../widgets/drill-action.js';
import { weakSpotIn } from '../../../engine/weak-spot.js';

/** Set or not? One triple at a time, in place of the board. */
export default timed<Round, 'verify'>((host) => {
  const { context, variantUI } = host;
  const { words, settings, messages, sound, lifetime } = context;
  const t = (): typeof verifyText => words.of('verify', verifyText);
  const view = (): VerifyView => viewVerify(host.game.state);
  const practice = (weights: Weights): void =>
    host.saved.replace(newRound(randomId(), settings.preferences.roundLength, weights));
  const gestures = new Gestures(answer);
  let frame = 0;
  lifetime.onEnd(() => cancelAnimationFrame(frame));

  /** Announces the present triple, and starts its time in the frame that paints it. */
  function present(verdict?: Phrase, tone?: Tone, judged?: Triple): void {
    const { cards = [] } = view();
    messages.say(verdict, tone, () => cardNames(words, cards), judged && variantUI.explain(words, judged));
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const { game, status, timing } = host;
      if (status === 'playing' && game.shownAt === undefined) host.saved.amend({ ...game, shownAt: timing.elapsedMs });
    });
  }

  function answer(said: boolean): void {
    const { game, isOpen, timing } = host;
    if (!isOpen) return;
    const now = timing.elapsedMs;
    const ms = Math.max(0, now - (game.shownAt ?? now));
    const { state, outcome } = reduceVerify(game.state, { type: 'answer', isSet: said, ms });
    if (outcome.type === 'refused') return;
    const { type, cards } = outcome;
    const isLast = !viewVerify(state).cards;
    // The statistics list every mistake, so the last answer needs no verdict of its own.
    if (isLast) messages.clear();
    host.move({ ...game, state, shownAt: undefined }, isLast ? now : undefined);
    if (isLast) return;
    if (type === 'wrong') sound.play('wrong');
    present(
      () => `${t()[type]} ${isSet(cards) ? t().wasSet : t().wasNotSet}`,
      type === 'right' ? 'good' : 'bad',
      cards,
    );
  }

  return {
    name: 'verify',
    isGame: isRound,
    deal: (seed) => newRound(seed, settings.preferences.roundLength),
    setup: () => `${settings.preferences.roundLength}`,
    fits: ({ phase, practice, state }) =>
      phase !== 'ready' || practice || state.triples.length === settings.preferences.roundLength,
    records: () => recordRules,
    styles: [chartStyles, ...exampleStyles, verifyStyles],

    scene() {
      const { cards = [], answered, length } = view();
      return { layout: [], cards, deckCount: Math.max(0, length - answered - 1) * 3 };
    },
    keys: () => ({ answerSet: () => answer(true), answerNotSet: () => answer(false) }),
    uncovered: present,
    figures() {
      const { cards, answered, length } = view();
      return [cards ? html`<span>${t().progress(answered + 1, length)}</span>` : nothing, host.timing.figure()];
    },
    stage: (_board, result) =>
      host.status === 'ended' ? result : trial(words, view(), { covered: host.isCovered, gestures, answer }),
    startScreen() {
      const isPractice = host.game.practice;
      return {
        ...(isPractice && { title: t().practiceRound }),
        intro: t()[isPractice ? 'practiceIntro' : 'intro'](view().length),
        options: isPractice
          ? undefined
          : chip(preferenceChoice(settings, 'roundLength', words.of('options', optionsText).roundLength, t().triples)),
        note: t().controls,
      };
    },
    result() {
      const { id, state } = host.game;
      const rounds = host.timing.history.results;
      const weights = (): Weights => practiceWeights([...rounds.filter((each) => each.id !== id), statisticsOf(state)]);
      return {
        ...statisticsSheet(words, state, rounds),
        // On a page without Practice, a round of Verify is weighted instead.
        next: drillAction(context, t().practice, weakSpotIn(statisticsOf(state))) ?? {
          label: t().practice,
          press: () => practice(weights()),
        },
        others: [{ label: words.of('timed', timedText).again, press: host.timing.startAnother }],
      };
    },
    outcome: () => ({ answered: view().answered, correct: view().correct, elapsedMs: host.game.elapsedMs }),
  };
});
