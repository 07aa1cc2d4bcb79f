import type { Database } from '../store/schema.js';

export const DAY_MS = 86_400_000;
/** A system date this close to the one that the server expects is believed. */
const SLACK_MS = 2 * DAY_MS;
/** Any other is believed once it has been seen on this many different days. */
const DAYS_OF_DOUBT = 7;

const agree = (a: number, b: number): boolean => Math.abs(a - b) <= SLACK_MS;

/**
 * The date by which tokens and guests expire. When the system date jumps, there are for a while two dates, the system's
 * and the one counted on from before the jump, and nothing expires until it has by both.
 */
export class Calendar {
  /** What to add to `performance.now()` to get the date that was last believed, counted on. */
  #offset: number | undefined;

  /** For judging whether something has expired. */
  earliest(): number {
    return Math.min(Date.now(), this.#otherDate());
  }

  /** For saying when something was last used. */
  latest(): number {
    return Math.max(Date.now(), this.#otherDate());
  }

  /** Compares the system date with the stored one, and stores the verdict. */
  readonly check = async (db: Database): Promise<void> => {
    const row = await db.selectFrom('calendar').selectAll().executeTakeFirstOrThrow();
    const now = Date.now();
    const day = Math.floor(now / DAY_MS);
    const expected = this.#offset === undefined ? row.believed_on || now : this.#otherDate();
    const doubts = row.doubts + Number(day !== row.doubted_day);
    const verdict =
      agree(now, expected) || agree(now, row.believed_on) || doubts >= DAYS_OF_DOUBT
        ? { believed_on: now, doubts: 0, doubted_day: 0 }
        : { believed_on: expected, doubts, doubted_day: day };
    this.#offset = verdict.believed_on - performance.now();
    await db.updateTable('calendar').set(verdict).execute();
  };

  #otherDate(): number {
    const counted = Math.round(performance.now() + this.#offset!);
    return agree(counted, Date.now()) ? Date.now() : counted;
  }
}
