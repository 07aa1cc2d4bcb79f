// What is stored of the player's games, as far as Home tells of it.
import * as v from 'valibot';
import { dayNumber } from '../../../engine/calendar.js';
import { nameFor, variantsOf, type ModeName } from '../../../engine/catalogue.js';
import type { Goal } from '../../../engine/goals.js';
import { type Category } from '../../../engine/results.js';
import { defaultOf } from '../../common/preferences.js';
import type { Context } from '../../services/context.js';
import { History, type ModeHistory } from '../../storage/history.js';
import { localDate } from '../../widgets/format.js';
import { readReport, type Report } from '../progress/report.js';
import { MissedTables } from '../../storage/missed-tables.js';
import { dueAmong } from '../../../engine/missed.js';

const RelaxedSchema = v.object({ deck: v.array(v.number()), layout: v.array(v.nullable(v.number())) });
const TimedSchema = v.object({ phase: v.string() });
const VersusSchema = v.object({ series: v.array(v.number()), state: v.object({ people: v.number() }) });

export interface Standing {
  readonly report: Report;
  /** How many tables are waiting in Practice. */
  readonly due: number;
  readonly daily: ModeHistory;
  /** The Sprint that the door would open. */
  readonly sprint: { readonly category: Category<'sprint'>; readonly history: ModeHistory };
  readonly relaxed?: v.InferOutput<typeof RelaxedSchema>;
  readonly versus?: v.InferOutput<typeof VersusSchema>;
  /** The timed modes whose game is waiting to be resumed. */
  readonly paused: readonly ModeName[];
}

/** A part of a mode's saved game. Whether the record is sound is for the mode to say, so any passes here. */
async function glanceAt<Part>(
  context: Context,
  mode: ModeName,
  schema: v.GenericSchema<Part>,
): Promise<Part | undefined> {
  const { store, storageKey, settings } = context;
  const { variant } = settings.preferences;
  const name = nameFor(mode, variantsOf(mode).includes(variant) ? variant : 'classic');
  const anything = { version: 1, is: (data: unknown): data is { game?: unknown } | null => data !== undefined };
  const game = (await store.read(`game:${storageKey.name}:${name}`, anything))?.game;
  return v.is(schema, game) ? game : undefined;
}

export async function readStanding(context: Context): Promise<Standing> {
  const { store, settings, page } = context;
  const history = new History(store);
  const { variant } = settings.preferences;
  const chosen = settings.choiceOf('goal', { mode: 'sprint', variant });
  const goal = (chosen ?? page.preferences.goal ?? defaultOf('goal', 'sprint')) as Goal;
  const category = { mode: 'sprint', variant, goal } as const;
  const [report, missed, daily, sprint, relaxed, versus, timed] = await Promise.all([
    readReport(context),
    new MissedTables(store).read(),
    history.read({ mode: 'daily' }),
    history.read(category),
    glanceAt(context, 'relaxed', RelaxedSchema),
    glanceAt(context, 'versus', VersusSchema),
    Promise.all(settings.offered.map((mode) => glanceAt(context, mode, TimedSchema))),
  ]);
  return {
    report,
    due: dueAmong(missed, dayNumber(localDate())).length,
    daily,
    sprint: { category, history: sprint },
    relaxed,
    versus,
    paused: settings.offered.filter((_, at) => timed[at]?.phase === 'playing'),
  };
}
