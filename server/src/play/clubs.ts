import { dateOfDay, dayNumber } from '../../../engine/calendar.js';
import type { ClubNews, DailyTime, Membership } from '../../../engine/network/club-protocol.js';
import { LIMITS } from '../../../engine/network/limits.js';
import type { Done, PlayerId, Review, TableId } from '../../../engine/network/protocol.js';
import { isWithheld, memberOf, seatOf, type Member, type Table } from '../../../engine/network/state.js';
import { reviewOf, takesOf } from '../../../engine/network/takes.js';
import { resultOf } from '../../../engine/network/view.js';
import { retrying } from '../errors.js';
import type { Options } from '../options.js';
import { monthAt, standingsOf } from '../store/club-records.js';
import { clubsOf, clubsOwnedBy, dailiesOf, datesSolvedBy, recordsOf } from '../store/clubs.js';
import { readResult, readTakes } from '../store/damage.js';
import { gameOf, resultsOf, seenBy } from '../store/results.js';
import type { PlayerRow } from '../store/schema.js';
import type { Limiter, ServerStore } from '../store/store.js';
import type { Connection } from './connection.js';
import { checkRate, Refusal } from './refusal.js';
import type { Tables } from './tables.js';
import { pupilsOf } from '../../../engine/network/members.js';

const GAMES_WITH_PAGE = 3;

type Games = Pick<Done, 'results' | 'before'>;

/** Answers questions about clubs and past games, to those who may know. All changes go through `Tables`. */
export class Clubs {
  readonly #store: ServerStore;
  readonly #tables: Tables;
  readonly #options: Options;
  readonly #founded: Limiter;

  constructor(store: ServerStore, tables: Tables, options: Options) {
    this.#store = store;
    this.#tables = tables;
    this.#options = options;
    this.#founded = store.limiter({ keyPrefix: 'clubs', points: options.clubsPerHour, duration: 3600 });
  }

  /** @throws Refusal unless the player may have one more club. */
  async checkRoom({ login, address }: Connection): Promise<void> {
    if ((await this.#store.run(clubsOwnedBy, login!.player.id)) >= this.#options.clubsPerUser)
      throw new Refusal('too-many-clubs');
    checkRate('clubs', await this.#founded.take(address));
  }

  /** For a pupil from whom results are withheld, it is empty. */
  async page(id: TableId, player: PlayerId, date: string): Promise<Games & Pick<Done, 'club'>> {
    const { table, viewer } = await this.#asMember(id, player);
    const { members, timeZone } = table.club!;
    const month = monthAt(Date.now(), timeZone);
    if (isWithheld(table, player)) return { club: { month, members: [], dailies: [] }, results: [] };
    const scope = player === table.host ? 'all' : 'open';
    const club = {
      month,
      members: standingsOf(members, await this.#store.run(recordsOf, id), { viewer, scope, month }),
      dailies: await this.#store.run(dailiesOf, table, dateOfDay(dayNumber(date) - LIMITS.clubDays + 1), date),
      shares: viewer.shares,
    };
    return { club, ...(await this.#games(table, player, GAMES_WITH_PAGE)) };
  }

  async games(id: TableId, player: PlayerId, before?: number): Promise<Games> {
    const { table } = await this.#asMember(id, player);
    return isWithheld(table, player) ? { results: [] } : this.#games(table, player, LIMITS.recentResults, before);
  }

  /** Of the last game at the player's table, of their own results, or of their club. */
  async review(game: string, player: PlayerId): Promise<Review> {
    const table = await this.#tables.read(game.split('.')[0]!);
    const isHere = table?.game?.id === game && table.game.phase === 'ended' && !!seatOf(table, player);
    const isMember = !!table && !!memberOf(table, player) && !isWithheld(table, player);
    const row = isHere ? undefined : await this.#store.run(gameOf, game, isMember ? [player, table.id] : [player]);
    const stored = row && readResult(row.result);
    const result = isHere ? resultOf(table, table.game, 0) : stored;
    const takes = isHere ? takesOf(table.game, result!) : row && readTakes(row.takes);
    const withheld = isHere
      ? isWithheld(table, player)
      : !!stored && !!seenBy(stored, player, this.#ownerOf(table, player)).withheld;
    if (!result || !takes || (withheld && !result.players.some(({ id }) => id === player)))
      throw new Refusal('no-such-game');
    return reviewOf(result, takes, player, withheld);
  }

  /** Takes in the player's new Daily times, if any club may see them, and says how their clubs stand. */
  async news(readPlayer: () => Promise<PlayerRow>, date: string, times: readonly DailyTime[] = []): Promise<ClubNews> {
    const store = this.#store;
    const { row, tables } = await retrying(async () => {
      const row = await readPlayer();
      const tables = await store.run(clubsOf, row.id);
      const sharing = tables.filter((table) => memberOf(table, row.id)?.shares);
      const known = sharing.length > 0 && (await store.run(datesSolvedBy, row.id));
      const dailies = known ? times.filter((time) => !known.includes(time.date)) : [];
      const moves = sharing.map(({ id }) => ({ id, move: { type: 'solved', player: row.id } as const }));
      if (dailies.length > 0) await this.#tables.apply(moves, { player: { row, dailies } });
      return { row, tables };
    });
    const clubs = await Promise.all(tables.map((table) => this.#membership(table, row.id, date)));
    return { clubs, isLastWay: clubs.length > 0 && !row.password_hash };
  }

  async #membership(table: Table, player: PlayerId, date: string): Promise<Membership> {
    return {
      id: table.id,
      name: table.options.name,
      isPupil: pupilsOf(table).some(({ id }) => id === player),
      shares: !!memberOf(table, player)?.shares,
      solved: isWithheld(table, player) ? 0 : (await this.#store.run(dailiesOf, table, date, date)).length,
    };
  }

  /** A club's present owner sees what was withheld, also in the games of an earlier one. */
  #ownerOf(table: Table | undefined, player: PlayerId): PlayerId | undefined {
    return table?.club && table.host === player ? player : undefined;
  }

  async #games(table: Table, player: PlayerId, count: number, from?: number): Promise<Games> {
    const { results, before } = await this.#store.run(resultsOf, table.id, count, from);
    const seen = results.map((result) => seenBy(result, player, table.host!));
    return { results: seen.filter(({ players }) => players.length > 0), before };
  }

  async #asMember(id: TableId, player: PlayerId): Promise<{ table: Table; viewer: Member }> {
    const table = await this.#tables.read(id);
    const viewer = table && memberOf(table, player);
    if (!viewer) throw new Refusal('no-club');
    return { table, viewer };
  }
}
