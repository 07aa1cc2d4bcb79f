import { dayNumber } from '../../../engine/calendar.js';
import type { Find } from '../../../engine/finds.js';
import { dueAmong, gotAway, idOfTable, isWithinPace, missed, practiced, type Missed } from '../../../engine/missed.js';
import { ASSUMED_PACE_MS, ordinaryMs } from '../../../engine/pace.js';
import type { PracticeTable } from '../../../engine/practice.js';
import { addSightings, SIGHTED_GAMES } from '../../../engine/review.js';
import { weakSpotOf, type WeakSpot } from '../../../engine/weak-spot.js';
import { readProgress } from '../../host/progress.js';
import type { Context } from '../../services/context.js';
import { History } from '../../storage/history.js';
import { MissedTables } from '../../storage/missed-tables.js';
import { localDate } from '../../widgets/format.js';

/** What there is to practice, kept at hand so that a round can be dealt at once. */
export class Plan {
  spot: WeakSpot = weakSpotOf({});
  paceMs = ASSUMED_PACE_MS;
  readonly #context: Context;
  readonly #stored: MissedTables;
  #tables: readonly Missed[] = [];

  constructor(context: Context) {
    this.#context = context;
    this.#stored = new MissedTables(context.store);
    context.lifetime.onEnd(this.#stored.watch(() => void this.#readTables()));
  }

  get due(): Missed[] {
    return dueAmong(this.#tables, dayNumber(localDate()));
  }

  async read(): Promise<void> {
    const { store } = this.#context;
    const history = new History(store);
    const [{ paceMs, kindsMs }, standard, verify] = await Promise.all([
      readProgress(store),
      history.read({ mode: 'standard' }),
      history.read({ mode: 'verify' }),
      this.#readTables(),
    ]);
    const sightings = standard.results
      .slice(-SIGHTED_GAMES)
      .flatMap((result) => ('sightings' in result ? result.sightings : []));
    this.paceMs = paceMs ?? ASSUMED_PACE_MS;
    this.spot = weakSpotOf({ kindsMs, sightings: addSightings(sightings), round: verify.results.at(-1) });
  }

  /** Sets when a solved table comes back. A fresh one is hard on purpose, so it gets the time for that. */
  solved({ layout, of }: PracticeTable, find: Find, paceMs: number): void {
    const table = this.#tables.find((each) => idOfTable(each.layout) === of);
    if (table)
      void this.#stored.write(practiced(table, isWithinPace(find, paceMs), Date.now(), dayNumber(localDate())));
    else if (gotAway({ ...find, lainMs: ordinaryMs(find.lainMs, layout) }, paceMs))
      void this.#stored.merge([missed(layout, Date.now())]);
  }

  async #readTables(): Promise<void> {
    this.#tables = await this.#stored.read();
    this.#context.display.redraw();
  }
}
