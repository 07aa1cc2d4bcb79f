import { html, nothing } from 'lit';
import { dayNumber, includesDay, streakOf } from '../../../engine/calendar.js';
import { newDaily } from '../../../engine/daily.js';
import type { ResultOf } from '../../../engine/results.js';
import type { RecordRules } from '../../host/recorder.js';
import { newTimedGame } from '../../host/timed-game.js';
import { timed } from '../../host/timing.js';
import { dailyText } from '../../locales/en/daily.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import { timedText } from '../../locales/en/timed.js';
import { clockText, dateText, localDate } from '../../widgets/format.js';
import { Sharing } from '../../widgets/share.js';
import { week, weekStyles } from '../../widgets/week.js';
import { findAll } from '../puzzle/find-all.js';
import { findsIn, isPuzzleGame, puzzleDeal, puzzleResult, type PuzzleGame } from '../puzzle/puzzle-game.js';
import { tellClubs } from './clubs.js';
import { Midnight } from './midnight.js';
import { pictureStyles, signsOf, squares } from './picture.js';
import { shareText } from './share-text.js';
import type { Day } from '../../storage/days.js';
import { classic } from '../../../engine/variants/classic.js';

/** A day's puzzle, as it is saved. */
type DailyGame = PuzzleGame & { readonly state: { readonly date: string } };

/** A puzzle that has been begun can be finished this many days later. */
const GRACE_DAYS = 1;
/** A result this fresh stays on show at midnight, so that it can still be copied. */
const FRESH_MS = 10 * 60_000;

const ageOf = ({ state }: DailyGame, moment?: Date): number => dayNumber(localDate(0, moment)) - dayNumber(state.date);

/** Undo can bring back an older puzzle. Like any earlier Daily, it then counts for no streak. */
const isLate = (game: DailyGame): boolean =>
  game.endedOn !== undefined && ageOf(game, new Date(game.endedOn)) > GRACE_DAYS;

const firstOn = (date: string, results: readonly ResultOf<'daily' | 'puzzle'>[]): ResultOf<'daily'> | undefined =>
  results.find((result): result is ResultOf<'daily'> => result.mode === 'daily' && result.date === date);

const records: RecordRules<DailyGame, 'daily' | 'puzzle'> = {
  categoryOf: (game) => ({ mode: isLate(game) ? 'puzzle' : 'daily' }),
  dealOf: puzzleDeal,
  resultOf(game, at) {
    const { id, elapsedMs } = game;
    const { date, hints } = game.state;
    return isLate(game)
      ? puzzleResult(game, 'classic', at)
      : { mode: 'daily', id, at, elapsedMs, ranked: hints === 0, date, hints, signs: signsOf(findsIn(classic, game)) };
  },
  playedBefore({ id, state }, { results, totals }) {
    const first = firstOn(state.date, results);
    return first ? first.id !== id : includesDay(totals.days, dayNumber(state.date));
  },
};

/** One puzzle a day, the same for everyone. */
export default timed<DailyGame, 'daily' | 'puzzle'>((host) => {
  const { context } = host;
  const { words, settings, requests } = context;
  const t = (): typeof dailyText => words.of('daily', dailyText);
  const shared = findAll(host);
  const sharing = new Sharing(context);
  tellClubs(context);
  const isToday = (): boolean => ageOf(host.game) === 0;
  const date = (): string => dateText(words.language, host.game.state.date);

  /** Of the days solved on this site, in whichever game. */
  function streak(): string {
    const days = streakOf(host.timing.history.totals.days, localDate()).current;
    return days > 0 ? t().streak(days) : '';
  }

  const textToShare = (solved: NonNullable<Day['daily']>): string =>
    shareText(context, host.game.state.date, solved, [host.game.seenBefore && t().secondTry, streak()]);

  function anotherPuzzle(): void {
    settings.choose({ mode: 'puzzle' });
    if (!settings.isOwnPuzzle) requests.send('unplayed', () => true);
  }

  return {
    ...shared,
    name: 'daily',
    isGame: (data): data is DailyGame => isPuzzleGame(host.variantUI, data) && !!data.state.date,
    deal: () => ({ ...newTimedGame(), state: newDaily(localDate()) }),
    setup: localDate,
    fits: (game) =>
      game.phase === 'playing'
        ? ageOf(game) <= GRACE_DAYS
        : ageOf(game) === 0 || Math.abs(Date.now() - (game.endedOn ?? 0)) < FRESH_MS,
    records: () => records,
    hooks: [new Midnight(context)],
    hasNewGame: false,
    styles: [...shared.styles!, weekStyles, pictureStyles],

    actions: () => [
      !isToday() && {
        label: t().today,
        press: () => host.saved.newGame(),
        inBar: host.status === 'playing' ? 'wide' : 'always',
      },
    ],
    startScreen() {
      // The player may have solved it on another page, or on a device whose records were imported.
      const solved = firstOn(host.game.state.date, host.timing.history.results);
      const note = [date(), streak()].filter(Boolean).join(' · ');
      if (!solved) return { ...shared.startScreen(), note };
      const text = textToShare(solved);
      const intro = [
        t().shareResult(clockText(solved.elapsedMs), solved.hints),
        sharing.field(t().yourResult, text, true),
      ];
      return { intro, others: sharing.actions(text, t().copyResult), note };
    },
    pausedNote: () => (isToday() ? nothing : date()),
    result() {
      const { game } = host;
      const { hints } = game.state;
      const finds = findsIn(host.variantUI.variant, game);
      const text = textToShare({ elapsedMs: game.elapsedMs, hints, signs: signsOf(finds) });
      const [next, ...others] = sharing.actions(text, t().copyResult);
      const caveat = isLate(game)
        ? words.of('puzzle', puzzleText).noStreak
        : hints > 0 && words.of('timed', timedText).hintsNoRecord;
      return {
        ...shared.result(),
        title: t().solved,
        details: [
          html`<p>${streak()}</p>
            <p class="note">${caveat || (isToday() ? t().tomorrow : date())}</p>`,
          sharing.field(t().yourResult, text, true),
        ],
        picture: html`<div class="day-picture">
          ${squares(finds)}${week(words.language, host.timing.history.totals.days)}
        </div>`,
        next,
        others: [...others, settings.offered.includes('puzzle') && { label: t().another, press: anotherPuzzle }],
      };
    },
    outcome: () => ({ date: host.game.state.date, hints: host.game.state.hints, elapsedMs: host.game.elapsedMs }),
  };
});
