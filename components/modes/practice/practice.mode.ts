import { html, nothing } from 'lit';
import { findsOf, type Find } from '../../../engine/finds.js';
import { differingIn } from '../../../engine/kinds.js';
import { idOfTable, isWithinPace } from '../../../engine/missed.js';
import { newPractice, reducePractice, ROUND_TABLES, tableOnShow, type PracticeMove } from '../../../engine/practice.js';
import { seededRandom } from '../../../engine/random.js';
import type { WeakSpot } from '../../../engine/weak-spot.js';
import { randomId } from '../../common/random-id.js';
import { newTimedGame } from '../../host/timed-game.js';
import { timed } from '../../host/timing.js';
import { practiceText } from '../../locales/en/practice.js';
import { timedText } from '../../locales/en/timed.js';
import { clockText, secondsText } from '../../widgets/format.js';
import { isPracticeGame, type PracticeGame } from './game.js';
import { Plan } from './plan.js';
import { findingsText } from '../../locales/en/findings.js';

/** A result older than this gives way to the next round. */
const FRESH_MS = 10 * 60_000;

/** Five tables that got away, or that hold the kind of set that is hard for the player. */
export default timed<PracticeGame>((host) => {
  const { context, verdicts } = host;
  const { words, messages, requests } = context;
  const { variant } = host.variantUI;
  const t = (): typeof practiceText => words.of('practice', practiceText);
  const plan = new Plan(context);
  const finds = ({ picks }: PracticeGame): Find[] => findsOf(variant, picks);
  const returning = ({ state }: PracticeGame): string[] => state.tables.flatMap(({ of }) => of ?? []);

  function deal(seed: string, drill?: Partial<WeakSpot>): PracticeGame {
    const spot = { ...plan.spot, ...drill };
    const due = drill ? [] : plan.due.map(({ layout }) => layout);
    const state = newPractice(seededRandom(`practice ${seed}`), due, spot);
    return { ...newTimedGame(), state, picks: [], spot, isDrill: !!drill, paceMs: plan.paceMs };
  }

  /** A round that has not begun is dealt again when other tables are due, or the player has changed. */
  function fits(game: PracticeGame): boolean {
    if (game.phase === 'ended') return Date.now() - game.endedOn! < FRESH_MS;
    if (game.phase === 'playing' || game.isDrill) return true;
    const due = plan.due.slice(0, ROUND_TABLES).map(({ layout }) => idOfTable(layout));
    return returning(game).join() === due.join() && game.spot.kind === plan.spot.kind && game.paceMs === plan.paceMs;
  }

  function play(move: PracticeMove): void {
    const { game, timing } = host;
    const table = tableOnShow(game.state);
    const { layout } = table;
    const { state, outcome } = reducePractice(game.state, move);
    if (outcome.type === 'refused') return;
    if (outcome.type === 'set') {
      const atMs = timing.elapsedMs;
      const next = {
        ...game,
        state,
        picks: [...game.picks, { layout, cards: outcome.cards, atMs, hinted: game.state.hasClue }],
      };
      verdicts.set({ cards: outcome.cards, dealt: state.tables[state.solved]?.layout });
      context.display.later(() => plan.solved(table, finds(next).at(-1)!, game.paceMs));
      return host.move(next, state.solved === ROUND_TABLES ? atMs : undefined);
    }
    if (outcome.type === 'hint')
      host.withHints(({ tellHint }) => tellHint(verdicts, variant.findAll(layout), outcome.marked));
    else if (outcome.type === 'clue')
      messages.say(() => t().clue(words.of('findings', findingsText).attributes[outcome.attribute], outcome.isSame));
    else verdicts.notSet(outcome);
    host.move({ ...game, state });
  }

  return {
    name: 'practice',
    isGame: isPracticeGame,
    prepare: () => plan.read(),
    deal: (seed) => deal(seed),
    fits,
    finds,

    scene() {
      const { state } = host.game;
      const { layout } = tableOnShow(state);
      return { layout, marked: state.marked, variant: { ...variant, layoutSize: layout.length } };
    },
    claim: (cards) => play({ type: 'claim', cards }),
    hint: () => play({ type: 'hint', selected: host.board.selected }),
    figures: () =>
      html`<span><b>${host.game.state.solved + 1}/${ROUND_TABLES}</b></span
        >${host.timing.figure()}`,

    startScreen() {
      const { kind, attribute } = host.game.spot;
      const back = returning(host.game).length;
      const fresh = [
        t().fresh(differingIn(kind)[0]),
        attribute && t().nearMisses(words.of('findings', findingsText).attributes[attribute]),
      ];
      return {
        intro: t().intro,
        note: [back > 0 && t().returning(back), ...(back < ROUND_TABLES ? fresh : [])].filter(Boolean).join(' '),
      };
    },
    result() {
      const { game } = host;
      const quick = finds(game).filter((find) => isWithinPace(find, game.paceMs)).length;
      const due = plan.due.length;
      return {
        title: t().solved,
        figure: clockText(game.elapsedMs),
        details: html`<p>${t().withinPace(quick, secondsText(words.language, game.paceMs))}</p>
          <p class="note">${due > 0 ? t().stillDue(due) : nothing}</p>`,
        next: { label: words.of('timed', timedText).again, press: host.timing.startAnother },
      };
    },
    outcome: () => ({ sets: ROUND_TABLES, elapsedMs: host.game.elapsedMs }),
    configure() {
      const drill = requests.take('drill');
      if (drill) host.saved.replace(deal(randomId(), drill), host.saved.stage === 'in-play');
    },
  };
});
