// Queries for SQLite that read the pages which the next step of trim.ts changes, each index included. A page that a
// delete leaves too empty is merged with those beside it, so they read on past the rows that go.
import { sql, type RawBuilder } from 'kysely';
import { goneSince } from './trim.js';

/** More rows than two pages hold. */
const SMALL_ROWS = sql.lit(150);
const RESULTS = sql.lit(20);

export const nextTokens = (today: number): RawBuilder<unknown> => sql`
  with expired as materialized (select hash, player_id from tokens where expires_on <= ${today} limit ${SMALL_ROWS})
  select
    (select count(*) from expired cross join tokens using (hash)) as by_hash,
    (select count(*) from expired cross join tokens using (player_id)) as by_player`;

export const nextGuest = (before: number): RawBuilder<unknown> => sql`
  with
    guest as materialized (
      select id, name_key, former_key from players where ${goneSince(before)} order by seen_on limit 1),
    entry as materialized (
      select player_games.rowid as at, game from guest cross join player_games on player_id = guest.id)
  select
    (select count(*) from guest cross join players using (id)) as by_id,
    (select count(*) from guest cross join players using (name_key)) as by_name,
    (select count(*) from guest cross join players using (former_key)) as by_former_name,
    (select count(*) from guest cross join tokens on player_id = guest.id) as tokens,
    (select player_id from player_games where player_id < (select id from guest)
      order by player_id desc limit 1 offset ${SMALL_ROWS}) as earlier_in_index,
    (select player_id from player_games where player_id > (select id from guest)
      order by player_id limit 1 offset ${SMALL_ROWS}) as later_in_index,
    (select count(*) from entry
      cross join player_games as near on near.rowid between at - ${SMALL_ROWS} and at + ${SMALL_ROWS}) as entries,
    (select sum(length(near.result)) from entry
      cross join games on games.id = entry.game
      cross join games as near on near.rowid between games.rowid - ${RESULTS} and games.rowid + ${RESULTS}) as results`;
