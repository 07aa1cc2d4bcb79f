// What each door says. Where nothing is stored yet, that is what the mode is for and how long it takes.
import { type TemplateResult } from 'lit';
import { dayNumber, includesDay, streakOf } from '../../../engine/calendar.js';
import { cardsIn } from '../../../engine/cards.js';
import { deckOf, type ModeName } from '../../../engine/catalogue.js';
import { homeText } from '../../locales/en/home.js';
import { timedText } from '../../locales/en/timed.js';
import type { Context } from '../../services/context.js';
import { localDate } from '../../widgets/format.js';
import { goalName } from '../../widgets/goal-name.js';
import { measured, measuresOf, measureText } from '../../widgets/measures.js';
import { week } from '../../widgets/week.js';
import type { Standing } from './standing.js';
import { sparkline } from '../../widgets/sparkline.js';

export interface DoorLine {
  readonly text: string;
  /** How long a game takes. */
  readonly length?: string;
  readonly picture?: TemplateResult;
  /** At the door's foot. */
  readonly note?: string;
}

/** How long a game usually takes, where that can be said. */
const MINUTES: Partial<Record<ModeName, string>> = {
  sprint: '1–3',
  daily: '2–5',
  puzzle: '2–5',
  standard: '5–10',
  versus: '1–2',
  network: '5',
  learn: '1',
  verify: '1–3',
  practice: '1',
};

const TREND_GAMES = 12;

type LiveLine = (context: Context, standing: Standing) => DoorLine | undefined;

const LIVE_LINES: Partial<Record<ModeName, LiveLine>> = {
  daily({ words }, { daily: { totals } }) {
    const t = words.of('home', homeText);
    const streak = streakOf(totals.days, localDate()).current;
    if (totals.games === 0) return undefined;
    return {
      text: includesDay(totals.days, dayNumber(localDate())) ? t.solved : t.waiting,
      picture: week(words.language, totals.days),
      note: streak > 0 ? t.streak(streak) : undefined,
    };
  },
  sprint({ words }, { sprint: { category, history } }) {
    const [measure] = measuresOf(category);
    const best = history.totals.bests[measure!];
    if (!best) return undefined;
    const figure = measureText(words, category, measure!, best.value);
    return {
      text: `${goalName(words, category.goal!, category.variant)} · ${words.of('timed', timedText).best(figure)}`,
      // Up is better, whether that means more sets or less time.
      picture: sparkline(
        history.results.slice(-TREND_GAMES).map((result) => measured(result) * (measure === 'time' ? -1 : 1)),
      ),
    };
  },
  practice: ({ words }, { due }) => (due > 0 ? { text: words.of('home', homeText).gotAway(due) } : undefined),
  relaxed({ words, settings }, { relaxed }) {
    const isBegun =
      relaxed && relaxed.deck.length + relaxed.layout.length < cardsIn(deckOf(settings.preferences.variant)).length;
    return isBegun ? { text: words.of('home', homeText).inProgress(words.t.deck(relaxed.deck.length)) } : undefined;
  },
  versus({ words }, { versus }) {
    const t = words.of('home', homeText);
    if (!versus?.series.some((wins) => wins > 0)) return undefined;
    const [own = 0, ...others] = versus.series;
    // Word joiners keep it on one line.
    const score = versus.series.join('\u2060–\u2060');
    const lead = own - Math.max(...others);
    return {
      text: versus.state.people > 1 || lead === 0 ? t.series(score) : lead > 0 ? t.youLead(score) : t.youTrail(score),
    };
  },
};

export function lineOf(context: Context, mode: ModeName, standing: Standing): DoorLine {
  const t = context.words.of('home', homeText);
  const minutes = MINUTES[mode];
  const line = LIVE_LINES[mode]?.(context, standing) ?? {
    text: t.purposes[mode],
    length: minutes && t.minutes(minutes),
  };
  return standing.paused.includes(mode) ? { ...line, text: t.paused } : line;
}
