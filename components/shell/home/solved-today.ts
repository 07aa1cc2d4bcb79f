import { dayNumber, includesDay } from '../../../engine/calendar.js';
import { History } from '../../storage/history.js';
import type { Store } from '../../storage/store.js';
import { localDate } from '../../widgets/format.js';

export async function isSolvedToday(store: Store): Promise<boolean> {
  const { totals } = await new History(store).read({ mode: 'daily' });
  return includesDay(totals.days, dayNumber(localDate()));
}
