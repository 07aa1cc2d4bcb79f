import { progressOf, weeksOf, type Progress, type Week } from '../../../engine/progress.js';
import { isFromEarlierRelease, keepForGood, readDays } from '../../host/progress.js';
import type { Context } from '../../services/context.js';
import { History, type CategoryHistory } from '../../storage/history.js';

/** How the player is getting on, for Home and Progress. */
export interface Report extends Progress {
  readonly weeks: readonly Week[];
  /** The categories on offer that have been played: that of the game on show, and then the most played. */
  readonly played: readonly CategoryHistory[];
}

export async function readReport({ store, settings }: Context): Promise<Report> {
  const all = await new History(store).played();
  for (const { entries } of all) if (entries.some(isFromEarlierRelease)) await keepForGood(store, entries);
  const days = await readDays(store);
  const { mode, goal } = settings.preferences;
  const isOnShow = ({ category }: CategoryHistory): number =>
    Number(
      category.mode === mode &&
        (category.variant ?? 'classic') === settings.variant &&
        (category.goal ?? goal) === goal,
    );
  const played = all
    .filter(({ category }) => settings.offered.includes(category.mode))
    .sort((a, b) => isOnShow(b) - isOnShow(a) || b.totals.games - a.totals.games);
  return { ...progressOf(days), weeks: weeksOf(days), played };
}
