// How a game changes a club's standings.
import { rate, rating } from 'openskill';
import * as v from 'valibot';
import type { MemberStanding } from '../../../engine/network/club-protocol.js';
import { winnerOf } from '../../../engine/network/rank.js';
import type { Member } from '../../../engine/network/state.js';
import { reader, type StoredResult } from './damage.js';

const WinsSchema = v.object({ games: v.number(), wins: v.number() });
const RecordSchema = v.object({
  allTime: WinsSchema,
  /** The month of the member's last game. */
  month: v.string(),
  thatMonth: WinsSchema,
  skill: v.object({ mu: v.number(), sigma: v.number() }),
  /** By the other member's number: the games in which this one ranked above them, and below. */
  rivals: v.record(v.string(), v.tuple([v.number(), v.number()])),
});
type MemberRecord = v.InferOutput<typeof RecordSchema>;

export interface Records {
  readonly all: MemberRecord;
  /** Without the games whose results were withheld, if that makes a difference. Only the owner sees `all`. */
  readonly open?: MemberRecord;
}

export const readRecords = reader<Records>(v.object({ all: RecordSchema, open: v.optional(RecordSchema) }));

const NONE = { games: 0, wins: 0 };
const NEW_RECORD: MemberRecord = { allTime: NONE, month: '', thatMonth: NONE, skill: rating(), rivals: {} };
const GAMES_BEFORE_RATING = 5;
/** Shows OpenSkill's first estimate, 25, as 1000. */
const RATING_SCALE = 40;

const recordIn = (records: Records | undefined, scope: keyof Records): MemberRecord =>
  records?.[scope] ?? records?.all ?? NEW_RECORD;

/** As `YYYY-MM`. A time zone that this server does not know counts as UTC. */
export function monthAt(moment: number, timeZone = 'UTC'): string {
  try {
    return new Date(moment).toLocaleDateString('sv', { timeZone }).slice(0, 7);
  } catch {
    return monthAt(moment);
  }
}

/** The records of the game's people afterwards, in the order of the result. Computers have no part in the rating. */
function counted(result: StoredResult, month: string, before: readonly MemberRecord[]): MemberRecord[] {
  const people = result.players.filter(({ computer }) => !computer);
  const winner = winnerOf(result.players);
  const skills = rate(
    before.map(({ skill }) => [skill]),
    { rank: people.map(({ rank }) => rank) },
  );
  return people.map((person, at) => {
    const record = before[at]!;
    const plus = ({ games, wins }: typeof NONE): typeof NONE => ({
      games: games + 1,
      wins: wins + Number(person === winner),
    });
    const rivals = { ...record.rivals };
    for (const { id, rank } of people) {
      const number = result.members![id];
      if (number === undefined || rank === person.rank) continue;
      const [won, lost] = rivals[number] ?? [0, 0];
      rivals[number] = person.rank < rank ? [won + 1, lost] : [won, lost + 1];
    }
    const thatMonth = plus(record.month === month ? record.thatMonth : NONE);
    return { allTime: plus(record.allTime), month, thatMonth, skill: skills[at]![0]!, rivals };
  });
}

/** The records that a game changes, by their members' numbers. It counts if two people played it, and one of them to its end. */
export function afterGame(
  records: ReadonlyMap<number, Records | undefined>,
  result: StoredResult,
  month: string,
): [number, Records][] {
  const numbers = result.players.filter(({ computer }) => !computer).map(({ id }) => result.members![id] ?? NaN);
  if (result.abandoned || numbers.length < 2) return [];
  const before = (scope: keyof Records): MemberRecord[] =>
    numbers.map((number) => recordIn(records.get(number), scope));
  const all = counted(result, month, before('all'));
  const open = result.hosting?.ownResults ? before('open') : counted(result, month, before('open'));
  return numbers.flatMap((number, at): [number, Records][] => {
    const isSame = JSON.stringify(open[at]) === JSON.stringify(all[at]);
    return records.has(number) ? [[number, { all: all[at]!, open: isSame ? undefined : open[at] }]] : [];
  });
}

/** Each member's line, as `viewer` sees it. */
export function standingsOf(
  members: readonly Member[],
  records: ReadonlyMap<number, Records | undefined>,
  { viewer, scope, month }: { viewer: Member; scope: keyof Records; month: string },
): MemberStanding[] {
  const { rivals } = recordIn(records.get(viewer.number), scope);
  return members.map(({ id, name, number }) => {
    const { allTime, thatMonth, skill, month: lastMonth } = recordIn(records.get(number), scope);
    return {
      id,
      name,
      allTime,
      month: lastMonth === month ? thatMonth : NONE,
      rating: allTime.games >= GAMES_BEFORE_RATING ? Math.round(RATING_SCALE * skill.mu) : undefined,
      headToHead: rivals[number] ?? [0, 0],
    };
  });
}
