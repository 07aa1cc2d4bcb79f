// The rows of the database. Flags are 0 or 1, since SQLite binds no booleans. A time is on the play clock (see
// play/clock.ts) unless its name ends in `_on`, which marks a time of day.
import type { Kysely } from 'kysely';
import type { VariantName } from '../../../engine/catalogue.js';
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
  /** A time of day. Until then the player is not admitted, and keeps the name. */
  barred_until: number | null;
  /** Short hashes of the last few browsers that gave the right password, with spaces between. */
  devices: string | null;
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
  /** Of a club, the owner. */
  creator: string;
  /** The id of the command that made it. */
  command: string;
  created_on: number;
  /** These two are null unless the table is a club. */
  invite: string | null;
  visited_on: number | null;
}

/** Begins a token that works once, on another device, and also its stored hash. */
export const PASS_PREFIX = 'pass.';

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
  /** `result` is a `StoredResult` and `takes` a list of `Taken`, as JSON. `readers` counts the game's rows in `player_games`. */
  games: { id: string; readers: number; result: string; takes: string | null };
  /** The latest games of each player, and of each club under its table's id. `position` goes up with each. */
  player_games: { player_id: string; position: number; game: string };
  /** A row for each member in a club's `state`. `record` is their `Records` as JSON, from the first game that counts. */
  members: { table_id: string; number: number; player_id: string; record: string | null };
  /** The latest Daily times of those who share them with a club. */
  dailies: { player_id: string; date: string; elapsed_ms: number; hints: number };
  /** The sums of a player's games that are no longer among the latest. */
  totals: { player_id: string; variant: VariantName; games: number; wins: number; sets: number };
  /** What the command line has asked a running server to do. `what` is an `Order` as JSON. */
  orders: { id: string; given_on: number; what: string };
  /** One row. */
  settings: { lobby_open: 0 | 1 };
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
