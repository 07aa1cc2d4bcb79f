import { html, nothing } from 'lit';
import { endOf } from '../../../engine/goals.js';
import { nameFor } from '../../../engine/catalogue.js';
import { classic } from '../../../engine/variants/classic.js';
import { hasBuzzers, nextEventMs, versusRules, type VersusEvent, type VersusMove } from '../../../engine/versus.js';
import { comment } from '../../host/commentary.js';
import { raceFinds } from '../../host/race-game.js';
import { timed } from '../../host/timing.js';
import { timedText } from '../../locales/en/timed.js';
import { versusText } from '../../locales/en/versus.js';
import { goalName } from '../../widgets/goal-name.js';
import { headline } from '../../widgets/placings.js';
import { playerStyles } from '../../widgets/player-styles.js';
import { looksAt } from '../../widgets/players.js';
import { standingsStyles, standingsTable } from '../../widgets/standings.js';
import { BuzzerKeys } from './buzzer-keys.js';
import {
  concluded,
  goalIn,
  isInTurns,
  isVersusGame,
  lineUpIn,
  lineUpOf,
  nameOfLineUp,
  newVersusGame,
  type VersusGame,
  winnerOf,
} from './game.js';
import { buzzers, counts, nameOf } from './players.js';
import { lineUpScreen, placingsOf } from './screens.js';
import { versusStyles } from './styles.js';

/** A Race on one device, of people and computers. */
export default timed<VersusGame>((host) => {
  const { context, variantUI, board } = host;
  const { words, settings, messages, sound } = context;
  // The first download's Classic lacks what the computer goes by.
  const variant = variantUI.name === 'classic' ? classic : variantUI.variant;
  const t = (): typeof versusText => words.of('versus', versusText);
  const lineUp = (): string => nameOfLineUp(lineUpOf(settings.preferences, variant));
  const buzzerKeys = new BuzzerKeys(context);
  const buzzerCount = (): number => (hasBuzzers(host.game.state) ? host.game.state.people : 0);
  const awaitsBuzz = (): boolean => hasBuzzers(host.game.state) && !host.game.state.buzz;
  const buzz = (player: number, event: Event): void => play({ type: 'buzz', player, atMs: host.timing.timeOf(event) });
  // Ahead of the board, where a third card ends the buzz.
  const remindToBuzz = { capture: true, handleEvent: () => awaitsBuzz() && messages.say(() => t().buzzFirst) };

  function tell(event: VersusEvent): void {
    const { state } = host.game;
    const player = 'player' in event ? event.player : 0;
    const name = (): string => nameOf(words, state, player);
    if (event.type === 'buzzed') {
      board.clear();
      sound.play('tick');
      messages.say(() => t().buzzed(name()));
    } else if (event.type === 'silent') {
      sound.play('wrong');
      messages.say(() => t().silent(name()), 'bad');
    } else {
      const mover = { pile: `${player}`, player: looksAt(player), rival: player < state.people ? undefined : name };
      comment(host.verdicts, event, hasBuzzers(state) || isInTurns(state) ? 'bars' : 'locks', mover);
      // In turns everyone watches each try, and in Memory learns from it.
      if (event.type === 'not-set' && mover.rival && isInTurns(state)) board.showWrong(event.cards);
    }
  }

  function play(move: VersusMove): void {
    const { game, isOpen } = host;
    if (!isOpen) return;
    const { state, outcome: events } = versusRules(variant).reduce(game.state, move);
    events.forEach(tell);
    if (state === game.state) return;
    const found = events.flatMap((event) => {
      if (event.type !== 'set') return [];
      const { layout, previous, cards, atMs, player } = event;
      return { layout, previous, cards, atMs, player, hinted: false };
    });
    const next = { ...game, state, picks: [...game.picks, ...found] };
    const { endedAtMs } = state.race;
    host.move(endedAtMs === null ? next : concluded(next), endedAtMs ?? undefined);
  }

  return {
    name: nameFor('versus', variantUI.name),
    isGame: (data) => isVersusGame(variantUI, data),
    deal: (seed, last) => newVersusGame(variant, seed, settings.preferences, last),
    setup: () => `${goalIn(settings.preferences, variant)} ${lineUp()}`,
    fits: (game) =>
      game.phase !== 'ready' ||
      (game.state.race.goal === goalIn(settings.preferences, variant) && lineUpIn(game) === lineUp()),
    styles: [playerStyles, standingsStyles, versusStyles],
    finds: ({ picks, state }) => raceFinds(variant, picks, state.race),
    // Among several people, nobody knows whose device this is, and in turns nobody hurries.
    seat: ({ state }) => (state.people > 1 || isInTurns(state) ? undefined : { player: 0, addsCards: false }),
    takerName(player) {
      const { state } = host.game;
      return player > 0 || state.people > 1 ? nameOf(words, state, player) : undefined;
    },

    scene() {
      const { state } = host.game;
      const { layout, previous, deck, racers } = state.race;
      const score = state.people > 1 ? undefined : racers[0]!.sets;
      return {
        layout,
        previous,
        deckCount: deck.length,
        score,
        // Where paused cards lie face up, it takes a press to go on.
        isWaiting: awaitsBuzz() || (host.status === 'playing' && (state.turn ?? 0) >= state.people),
        // Otherwise a player could look at every card within one turn.
        holdsSelection: variant.hidesFaces,
        takenKeys: buzzerKeys.taken(buzzerCount()),
      };
    },
    claim: (cards) =>
      play({ type: 'claim', cards, previous: host.game.state.race.previous ?? [], atMs: host.timing.elapsedMs }),
    keys: () => ({
      ...(variant.hidesFaces && { clear: undefined }),
      bindings: (event) =>
        buzzerKeys.bindings(event, buzzerCount(), (player) => buzz(player, event), board.keys().table),
    }),
    lockedUntilMs: () => (hasBuzzers(host.game.state) ? 0 : host.game.state.race.racers[0]!.lockedUntilMs),
    /** For whatever happens next by itself, and for the buzzers' next change of face. */
    wakesAtMs() {
      const { state } = host.game;
      const now = host.timing.elapsedMs;
      const unbarred = state.race.racers.map(({ lockedUntilMs }) => lockedUntilMs).filter((ms) => ms > now);
      const nextSecond = state.buzz ? now + 1000 - ((now - state.buzz.atMs) % 1000) : Infinity;
      return Math.min(nextEventMs(state), nextSecond, ...unbarred);
    },
    wake: () => play({ type: 'tick', atMs: host.timing.elapsedMs }),

    figures() {
      const { state } = host.game;
      const { goal, deck } = state.race;
      const { limitMs, sets } = endOf(goal);
      const aim = sets ? goalName(words, goal, variantUI.name) : !limitMs && words.t.deck(deck.length);
      const turn =
        state.turn !== undefined &&
        html`<span aria-live="polite"
          >${state.turn === 0 && state.people === 1 ? t().yourTurn : t().turn(nameOf(words, state, state.turn))}</span
        >`;
      return [turn || host.timing.figure(limitMs), aim ? html`<span>${aim}</span>` : nothing];
    },
    stage(cards, result) {
      const { game, status, timing } = host;
      if (status === 'ended') return [cards, result];
      const { state } = game;
      const mover = state.buzz?.player ?? state.turn;
      const holder = mover === undefined || host.isCovered ? '' : `buzzed ${looksAt(mover).color}`;
      return html`<div class="versus" ?inert=${host.isCovered}>
        ${counts(words, state)}
        ${buzzers(context, { state, nowMs: host.isOpen ? timing.elapsedMs : undefined, caps: buzzerKeys.caps, buzz })}
        <div class="versus-cards ${holder}" @pointerdown=${remindToBuzz}>${cards}</div>
      </div>`;
    },
    startScreen: () => lineUpScreen(context, variant),
    result() {
      const placings = placingsOf(words, host.game);
      return {
        title: headline(words, placings),
        figure: placings.length > 2 ? undefined : placings.map(({ sets }) => sets).join('\u2009:\u2009'),
        isLost: (winnerOf(host.game) ?? Infinity) >= host.game.state.people,
        picture: standingsTable(words, placings),
        next: { label: words.of('timed', timedText).again, press: host.timing.startAnother },
      };
    },
    outcome: () => ({
      results: placingsOf(words, host.game).map(({ name, rank, sets }) => ({ name, rank, score: sets })),
    }),
  };
});
