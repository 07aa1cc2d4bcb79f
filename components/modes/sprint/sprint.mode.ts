import { html, nothing } from 'lit';
import { endOf, isTimed } from '../../../engine/goals.js';
import { compareRuns, leadOver, type Splits } from '../../../engine/splits.js';
import { raceRules } from '../../../engine/race.js';
import type { Cards } from '../../../engine/variant.js';
import { nameFor } from '../../../engine/catalogue.js';
import { challengeAction, enterChallengeAction, replyIntro, verdictOf } from '../../host/challenges.js';
import { comment } from '../../host/commentary.js';
import { raceFinds } from '../../host/race-game.js';
import { timed } from '../../host/timing.js';
import { scoringText } from '../../locales/en/scoring.js';
import { sprintText } from '../../locales/en/sprint.js';
import { standardText } from '../../locales/en/standard.js';
import { timedText } from '../../locales/en/timed.js';
import { chip } from '../../widgets/chips.js';
import { goalName } from '../../widgets/goal-name.js';
import { paceMark, runText, sprintStyles } from './figures.js';
import { isSprintGame, newSprintGame, recordRules, splitsOf, type SprintGame } from './game.js';
import { goalChoice } from '../../widgets/goal-choice.js';

/** A Race alone. */
export default timed<SprintGame, 'sprint'>((host) => {
  const { context, variantUI } = host;
  const { words, settings, requests } = context;
  const { variant } = variantUI;
  const t = (): typeof sprintText => words.of('sprint', sprintText);
  /** In whole hundredths of a second, so that two times that read the same are the same. */
  const now = (): number => Math.floor(host.timing.elapsedMs / 10) * 10;
  const run = (splits: Splits): string => runText(words, host.game.state.goal, splits);
  const lead = (own: Splits, toBeat: Splits): number => compareRuns(host.game.state.goal, own, toBeat);
  const verdict = (own: Splits, toBeat: Splits): string => t().outcomes[verdictOf(lead(own, toBeat))](run(toBeat));

  function bestRun(): Splits | undefined {
    const { sets, time } = host.timing.history.totals.bests;
    return (sets ?? time)?.splits;
  }

  /** Claims cards or, without any, lets time pass. */
  function play(cards?: Cards): void {
    const { game } = host;
    const { layout, previous } = game.state;
    const atMs = now();
    const move = cards ? ({ type: 'claim', cards, atMs } as const) : ({ type: 'tick', atMs } as const);
    const { state, outcome } = raceRules(variant).reduce(game.state, move);
    if (state === game.state) return;
    const found = outcome.type === 'set' ? [{ layout, previous, cards: outcome.cards, atMs, hinted: false }] : [];
    comment(host.verdicts, { ...outcome, previous }, 'locks');
    host.move({ ...game, state, picks: [...game.picks, ...found] }, state.endedAtMs ?? undefined);
  }

  function again(): void {
    // A challenge may have had another goal than the player's own.
    settings.choose({ goal: host.game.state.goal });
    host.timing.startAnother();
  }

  return {
    // The second release would take a game to one set for a damaged one.
    name: nameFor(context.page.preferences.goal === '1-set' ? 'sprint_one' : 'sprint', variantUI.name),
    isGame: (data) => isSprintGame(variantUI, data),
    deal: (seed) => newSprintGame(variant, seed, settings.preferences.goal),
    seedOf: ({ seed }) => seed,
    setup: () => settings.preferences.goal,
    fits: ({ phase, toBeat, state }) => phase !== 'ready' || !!toBeat || state.goal === settings.preferences.goal,
    records: () => recordRules(variantUI),
    finds: ({ picks, state }) => raceFinds(variant, picks, state),
    seat: () => ({ player: 0, addsCards: false }),
    styles: [sprintStyles],

    scene() {
      const { layout, previous, deck } = host.game.state;
      return { layout, previous, deckCount: deck.length, score: host.game.picks.length };
    },
    claim: play,
    lockedUntilMs: () => host.game.state.racers[0]!.lockedUntilMs,
    wakesAtMs: () => endOf(host.game.state.goal).limitMs,
    wake: play,
    figures() {
      const { state, toBeat, phase, picks } = host.game;
      const { limitMs, sets } = endOf(state.goal);
      const rival = phase === 'playing' && (toBeat ?? bestRun());
      return [
        html`<span
          ><span class="label">${words.of('scoring', scoringText).sets}</span>
          <b>${sets ? `${picks.length}/${sets}` : picks.length}</b></span
        >`,
        rival ? paceMark(words, toBeat ? 'friend' : 'best', leadOver(rival, picks.length, now())) : nothing,
        host.timing.figure(limitMs),
        state.goal === 'deck' ? html`<span>${words.t.deck(state.deck.length)}</span>` : nothing,
      ];
    },

    actions: () => [host.status !== 'playing' && enterChallengeAction(context)],

    startScreen() {
      const { toBeat, state } = host.game;
      const own = host.timing.recorder?.earlier?.splits;
      if (!toBeat) {
        const intro = t().intros[isTimed(state.goal) ? 'most' : 'fastest'];
        return { intro, options: chip(goalChoice(context)), note: host.timing.recorder?.usual() ?? t().lockRule };
      }
      return {
        title: `${words.of('standard', standardText).challenge}: ${goalName(words, state.goal, variantUI.name)}`,
        intro: own ? replyIntro(words, verdict(own, toBeat), run(own)) : t().toBeat(run(toBeat)),
        note: t().lockRule,
      };
    },
    result() {
      const { seed, toBeat, state } = host.game;
      const { goal } = state;
      const splits = splitsOf(host.game);
      const explanation = (): string => t().explanation(runText(words, goal, splits));
      return {
        title: goalName(words, goal, variantUI.name),
        figure: run(splits),
        isLost: (toBeat ? lead(splits, toBeat) : splits.length) <= 0,
        details: toBeat && html`<p><b>${verdict(splits, toBeat)}</b></p>`,
        next: { label: words.of('timed', timedText).again, press: again },
        others: [
          goal !== '1-set' && challengeAction(context, { variant: variantUI.name, goal, seed, splits }, explanation),
        ],
      };
    },
    outcome() {
      const { state, elapsedMs } = host.game;
      const { sets, wrongClaims } = state.racers[0]!;
      return { goal: state.goal, sets, wrongClaims, elapsedMs };
    },

    /** A challenge for the deal on show keeps that game, or its result, and changes only the run to beat. */
    configure() {
      const { game, saved } = host;
      if (requests.take('unplayed') && game.phase === 'ended') return saved.newGame(false);
      const challenge = requests.take('run');
      if (!challenge) return;
      const { seed, goal, splits } = challenge;
      const isOwn = game.phase === 'ended' && splits.join() === splitsOf(game).join();
      if (seed !== game.seed || goal !== game.state.goal) saved.replace(newSprintGame(variant, seed, goal, splits));
      else if (!isOwn) saved.amend({ ...game, toBeat: splits });
    },
  };
});
