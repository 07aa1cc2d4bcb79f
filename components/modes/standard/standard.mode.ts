import { html, nothing } from 'lit';
import { scoreOf } from '../../../engine/score.js';
import { standardRules, viewStandard, type StandardMove, type StandardOutcome } from '../../../engine/standard.js';
import type { Cards } from '../../../engine/variant.js';
import { nameFor } from '../../../engine/catalogue.js';
import { findsOf } from '../../../engine/finds.js';
import { challengeAction, enterChallengeAction, replyIntro, verdictOf } from '../../host/challenges.js';
import { comment, COST } from '../../host/commentary.js';
import { timed } from '../../host/timing.js';
import { challengeText } from '../../locales/en/challenge.js';
import { optionsText } from '../../locales/en/options.js';
import { scoringText } from '../../locales/en/scoring.js';
import { standardText } from '../../locales/en/standard.js';
import { timedText } from '../../locales/en/timed.js';
import { addAction } from '../../widgets/add-action.js';
import { chip } from '../../widgets/chips.js';
import { pointsText } from '../../widgets/format.js';
import { preferenceChoice } from '../../widgets/preference-choices.js';
import { isStandardGame, lastCardOf, newStandardGame, type StandardGame } from './game.js';

/** It comes with the records, and no result is shown before those. */
let ending: typeof import('./result.js') | undefined;

/** The whole deck, for points. */
export default timed<StandardGame, 'standard'>((host) => {
  const { context, variantUI, verdicts } = host;
  const { words, settings, messages, requests } = context;
  const { variant } = variantUI;
  const t = (): typeof standardText => words.of('standard', standardText);
  const scoring = (): typeof scoringText => words.of('scoring', scoringText);
  const lastCard = (): 'face-up' | 'face-down' => (variant.allowsFaceDown ? settings.preferences.lastCard : 'face-up');
  const score = (): number => scoreOf(host.game.state.tallies[0]!, host.timing.elapsedMs);
  const verdict = (own: number, toBeat: number): string =>
    t().challengeOutcome[verdictOf(own - toBeat)](pointsText(toBeat));

  function tell(outcome: StandardOutcome<Cards>): void {
    const { layout, previous, faceDown, deck } = host.game.state;
    if (outcome.type === 'hint' || outcome.type === 'no-more-hints') {
      // Whether the selection is cleared must not give the face-down card away.
      const open = variant.findAll(layout, previous).filter((claim) => !claim.includes(faceDown!));
      const marked = outcome.type === 'hint' ? outcome.marked : undefined;
      host.withHints(({ tellHint }) => tellHint(verdicts, open, marked, COST));
    } else if (outcome.type === 'no-set') {
      messages.say(
        () => `${t().noSet(scoring()[deck.length > 0 ? 'addCards' : 'finish'])} ${outcome.repeated ? '' : COST}`,
      );
    } else comment(verdicts, { ...outcome, previous }, 'points');
  }

  function play(move: StandardMove): void {
    const { game, timing } = host;
    const { layout, previous, marked } = game.state;
    const { state, outcome } = standardRules(variant).reduce(game.state, move);
    const atMs = timing.elapsedMs;
    const picks = [...game.picks];
    if (outcome.type === 'set') {
      const { cards } = outcome;
      picks.push({ layout, previous, cards, atMs, hinted: cards.some((card) => marked.includes(card)) });
    }
    tell(outcome);
    if (state !== game.state) host.move({ ...game, state, picks }, state.ended ? atMs : undefined);
  }
  const add = (): void => play({ type: 'add' });

  return {
    name: nameFor('standard', variantUI.name),
    isGame: (data) => isStandardGame(variantUI, data),
    deal: (seed) => newStandardGame(variant, seed, lastCard()),
    seedOf: ({ seed }) => seed,
    setup: lastCard,
    fits: (game) => game.phase !== 'ready' || game.toBeat !== undefined || lastCardOf(game) === lastCard(),
    records: async () => (ending = await import('./result.js')).recordRules(variantUI),
    finds: ({ picks }) => findsOf(variant, picks),
    seat: () => ({ player: 0, addsCards: true }),

    scene() {
      const { layout, previous, marked, deckCount } = viewStandard(host.game.state);
      return { layout, previous, marked, deckCount, score: score() };
    },
    claim: (cards) => play({ type: 'claim', cards }),
    hint: () => play({ type: 'hint', selected: host.board.selected }),
    keys: () => ({ add }),
    figures: () =>
      html`<span><span class="label">${scoring().score}</span> <b>${pointsText(score())}</b></span
        >${host.timing.figure()}<span>${words.t.deck(host.game.state.deck.length)}</span>`,
    actions: () => [host.isOpen ? addAction(words, host.game.state.deck.length, add) : enterChallengeAction(context)],

    startScreen() {
      const { toBeat } = host.game;
      const own = host.timing.recorder?.earlier?.score;
      if (toBeat === undefined) {
        const { lastCard: label, lastCardChips } = words.of('options', optionsText);
        const faces = preferenceChoice(settings, 'lastCard', label, (value) => lastCardChips[value]);
        return { intro: t().intro, options: variant.allowsFaceDown ? [chip(faces)] : [] };
      }
      const intro =
        own === undefined ? t().toBeat(pointsText(toBeat)) : replyIntro(words, verdict(own, toBeat), pointsText(own));
      return { title: t().challenge, intro };
    },
    result() {
      const { game } = host;
      const { seed, toBeat } = game;
      const figure = pointsText(score());
      const challenge = { variant: variantUI.name, seed, lastCard: lastCardOf(game), score: score() };
      return {
        title: scoring().score,
        figure,
        isLost: score() <= (toBeat ?? -Infinity),
        details: toBeat === undefined ? nothing : html`<p><b>${verdict(score(), toBeat)}</b></p>`,
        picture: ending?.scoreParts(words, game),
        next: { label: words.of('timed', timedText).again, press: host.timing.startAnother },
        others: [challengeAction(context, challenge, () => words.of('challenge', challengeText).explanation(figure))],
      };
    },
    outcome: () => ({ score: score(), ...host.game.state.tallies[0]!, elapsedMs: host.game.elapsedMs }),

    /** A challenge for the deal on show keeps that game, or its result, and changes only the score to beat. */
    configure() {
      const challenge = requests.take('challenge');
      if (!challenge) return;
      const { game, saved } = host;
      const isOnShow =
        challenge.seed === game.seed && (game.phase !== 'ready' || challenge.lastCard === lastCardOf(game));
      const isOwn = game.phase === 'ended' && challenge.score === score();
      if (!isOnShow) saved.replace(newStandardGame(variant, challenge.seed, challenge.lastCard, challenge.score));
      else if (!isOwn) saved.amend({ ...game, toBeat: challenge.score });
    },
  };
});
