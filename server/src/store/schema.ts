// The rows of the database. Flags are 0 or 1, since SQLite binds no booleans. A time is on the play clock (see
// play/clock.ts) unless its name ends in `_on`, which marks a time of day.
import type { Kysely } from 'kysely';
import type { Departure } from '../../../engine/network/protocol.js';

export interface PlayerRow {
  id: string;
  /** Goes up with every change, for compare-and-set. */
  revision: number;
  name: string;
  /** Unique. Null once the player has lost the name. */
  name_key: string | null;
  /** The key of a guest's name while it is somebody else's. Password or token takes the name back once it is free. */
  former_key: string | null;
  /** Empty for a guest without a password. */
  password_hash: string;
  account: 0 | 1;
  /** Set by the command line, for a running server to end the player's connection. */
  revoked: 0 | 1;
  connection: string | null;
  /** The connection counts as open for as long as this lease is renewed. */
  lease: string | null;
  /** How long a dropped guest keeps the name. */
  held_until: number | null;
  table_id: string | null;
  /** A seat that was taken away, until the player has been told. */
  lost_table: string | null;
  lost_cause: Departure | null;
  seen_on: number;
}

export interface TableRow {
  id: string;
  revision: number;
  /** A `Table` as JSON. The other columns repeat what queries need of it. */
  state: string;
  due: number | null;
  /** The time of the last change. */
  stamped: number;
  /** A `TableSummary` as JSON, if the table shows in the lobby. */
  summary: string | null;
  name_key: string;
  creator: string;
  /** The id of the command that made it. */
  command: string;
  created_on: number;
}

export interface TokenRow {
  hash: string;
  player_id: string;
  expires_on: number;
}

export interface Schema {
  players: PlayerRow;
  tokens: TokenRow;
  tables: TableRow;
  chat: { table_id: string; seq: number; player_id: string; name: string; text: string };
  /** `result` is a `GameResult` as JSON, and `readers` counts the game's rows in `player_games`. */
  games: { id: string; readers: number; result: string };
  /** Each player's latest games. `position` goes up with each, whatever the system date does. */
  player_games: { player_id: string; position: number; game: string };
  /** The `state` of tables that could not be read, for whoever wants to look into it. */
  damaged_tables: { id: string; found_on: number; state: string };
  /** One row: see play/calendar.ts. */
  calendar: { believed_on: number; doubts: number; doubted_day: number };
  leases: { id: string; until: number };
  /** One row. The play clock is the database's time less `base`, and last read `seen`. */
  clock: { base: number; seen: number };
  /** Read and written by rate-limiter-flexible, on PostgreSQL only. */
  rate_limits: { key: string; points: number; expire: number | null };
}

export type Database = Kysely<Schema>;
