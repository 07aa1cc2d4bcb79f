// Every message between a client and the server. docs/protocol.md tells how they follow each other.
import type { Handle } from '../cards.js';
import type { Find } from '../finds.js';
import type { Goal } from '../goals.js';
import type { Language } from '../languages.js';
import type { Claimed } from '../layout.js';
import type { Level } from '../levels.js';
import type { Cards } from '../variant.js';
import type { VariantName } from '../catalogue.js';
import type { ClubNews, ClubPage, ClubQuestion, ClubRequest, ClubView } from './club-protocol.js';

/** Public, and the same across reconnections and logins for as long as the player keeps the name. */
export type PlayerId = string;
/** Unguessable: knowing it is what admits a player to an invite-only table. */
export type TableId = string;

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  /** Only for a computer. `number` tells those of one table apart, from 1. */
  readonly computer?: { readonly number: number; readonly level: Level };
}

/** What a class needs. Each is off if left out. */
export interface ClassOptions {
  /** Everyone plays the same deal on a layout of their own. */
  readonly ownCopies?: boolean;
  /** Only the host starts and ends a game, and need not play. */
  readonly hostRuns?: boolean;
  readonly noChat?: boolean;
  /** Whoever waits joins the running game. */
  readonly latecomers?: boolean;
  /** Only the host is sent the others' scores and results. */
  readonly ownResults?: boolean;
}

export interface TableOptions extends ClassOptions {
  readonly name: string;
  /** Classic if left out, as by a server of the first release. */
  readonly variant?: VariantName;
  /** With a goal the rules are those of Race, and without one Standard's. */
  readonly goal?: Goal | null;
  readonly lastCard: 'face-up' | 'face-down';
  /** How many players must be waiting, and not away, before a game can start. No more than the table has seats. */
  readonly enough: number;
  /** False for invite-only. */
  readonly listed: boolean;
  /** Whoever sits down is waiting at once, but for a host who runs the games. */
  readonly autoWait?: boolean;
  /** Anyone but the host whose name is not a suggested one is given one, in this language. */
  readonly suggestedNames?: Language | null;
}

/** What the host can change between games. */
export type TableSettings = Partial<Omit<TableOptions, 'name'>>;

export interface Credentials {
  readonly name: string;
  readonly password: string;
  /** The token of a login that the player ended while the server was out of reach. It is logged off first. */
  readonly logOff?: string;
}

/** The first command of a connection. */
export type Greeting = {
  readonly protocol: number;
  /** The same for all the connections of one view, and different from any other view's. */
  readonly view?: string;
  /** Random, and the same whenever this browser comes to this server. Wrong codes and passwords are counted by it. */
  readonly device?: string;
  /** Those of `FEATURES` that the client has. */
  readonly features?: readonly string[];
} & (
  | ({ readonly type: 'login' } & Credentials)
  | ({ readonly type: 'register' } & Credentials)
  /**
   * `token` may be a pass from another device. With `reconnecting`, the view is coming back by itself, and gives way to
   * another that is connected.
   */
  | { readonly type: 'resume'; readonly token: string; readonly reconnecting?: boolean }
);

/** The commands that compete with each other, and so are put in order of reaction time. */
export type Play =
  | ({ readonly type: 'claim'; readonly game: string } & Claimed<Handle>)
  /** Add cards, or Finish once the deck is empty. */
  | { readonly type: 'add'; readonly game: string; readonly layoutVersion: number };

/** What a seated player does at the table. */
export type TableRequest =
  | Play
  | ClubRequest
  | { readonly type: 'wait' | 'unwait' | 'start' | 'leave-game' | 'end-game' }
  | ({ readonly type: 'configure' } & TableSettings)
  | { readonly type: 'chat'; readonly text: string }
  | { readonly type: 'add-computer'; readonly level?: Level }
  /** A person or a computer. With `erase`, a member's name is also taken out of the club's games. */
  | { readonly type: 'remove'; readonly player: PlayerId; readonly erase?: boolean }
  | { readonly type: 'readmit'; readonly player: PlayerId };

export type Request =
  | Greeting
  | TableRequest
  | ClubQuestion
  /** `timeZone` is for a class, which is a club from the start. */
  | ({ readonly type: 'create'; readonly name: string; readonly timeZone?: string } & Partial<TableOptions>)
  /** `table` is an id or a code. */
  | { readonly type: 'join'; readonly table: string }
  | { readonly type: 'watch-lobby'; readonly on: boolean }
  | { readonly type: 'find'; readonly text: string }
  | { readonly type: 'ping' }
  | { readonly type: 'review'; readonly game: string }
  /** A guest who has no password can choose one here, to come back with. */
  | { readonly type: 'log-off'; readonly password?: string }
  | { readonly type: 'leave-table' | 'results' | 'sync' | 'pass' };

/** Client to server. Each is answered by one `done` or `refused` with the same `id`. */
export type Command = Request & { readonly id: string };

export type Role = 'watching' | 'waiting' | 'active';

export interface SeatView extends Player {
  readonly role: Role;
  /** The connection is gone and the seat is being held. */
  readonly away: boolean;
}

/** One player's line on the scoreboard, and in the results once the game has ended. */
export interface Standing extends Player {
  readonly sets: number;
  readonly wrongClaims: number;
  readonly wrongAdds: number;
  /** As of the game's `elapsedMs`. Each further full second takes one off everybody's. In a Race it is `sets`. */
  readonly score: number;
  /** From 1. Equal scores share a rank, and whoever left ranks below all who stayed. */
  readonly rank: number;
  /** With own copies: the time in which the player got to the end, which also settles equal scores. */
  readonly finishedMs?: number | null;
  /** Games won at this table so far. */
  readonly wins?: number;
  /** With own copies: came after the start, and played the deal in disguise. */
  readonly late?: boolean;
  /** Left before the end. */
  readonly left: boolean;
}

export interface GameView {
  readonly id: string;
  readonly phase: 'countdown' | 'playing' | 'ended';
  /** Of a Race. */
  readonly goal?: Goal | null;
  /** The cards, the last set and the clock are then the viewer's own, and for anyone but a player there are no cards. */
  readonly ownCopies?: boolean;
  /** What is left of the countdown as this message is sent, and 0 after it. */
  readonly startsInMs: number;
  /** The game's clock as this message is sent. It runs only in the phase `playing`. */
  readonly elapsedMs: number;
  /** Empty during the countdown. */
  readonly layout: readonly Handle[];
  readonly layoutVersion: number;
  readonly deckCount: number;
  /** In an order that stays the same for the whole game. */
  readonly players: readonly Standing[];
  /** In Chain, the next claim takes one of its cards. */
  readonly lastSet: { readonly player: PlayerId; readonly cards: Cards } | null;
  /** It ended because all its players left. */
  readonly abandoned: boolean;
}

export interface TableView extends TableOptions {
  readonly id: TableId;
  readonly host: PlayerId | null;
  /** In the order of sitting down, and then the computers. */
  readonly seats: readonly SeatView[];
  /** Those whom the host has removed, and can readmit. */
  readonly removed?: readonly Player[];
  /** Of a table that lasts. Its `host` is then the owner. */
  readonly club?: ClubView | null;
  /** The running game, or else the last one with its results. */
  readonly game: GameView | null;
}

export interface ChatLine {
  /** The sequence number of the update that brought it. */
  readonly seq: number;
  readonly player: Player;
  readonly text: string;
}

/** `quit` is of the club, and `closed` by its owner or whoever runs the server. A `damaged` table could not be read. */
export type Departure = 'left' | 'quit' | 'removed' | 'expired' | 'closed' | 'damaged';

export interface LostSeat {
  readonly table: TableId;
  readonly cause: Departure;
}

/** What happened, for sounds and announcements. The view beside it already shows the consequences. */
export type TableEvent =
  /** After `club`, the club's page is worth asking for again. */
  | { readonly type: 'countdown' | 'started' | 'ended' | 'configured' | 'club' }
  | { readonly type: 'cancelled'; readonly byHost?: boolean }
  | {
      readonly type:
        'joined' | 'away' | 'back' | 'host' | 'waiting' | 'watching' | 'left-game' | 'joined-game' | 'readmitted';
      readonly player: Player;
    }
  | { readonly type: 'unseated'; readonly player: Player; readonly cause: Departure }
  | { readonly type: 'set'; readonly player: Player; readonly cards: Cards }
  | { readonly type: 'not-set'; readonly player: Player; readonly cards: readonly Handle[] }
  | { readonly type: 'added' | 'wrong-add' | 'finished'; readonly player: Player }
  | ({ readonly type: 'chat' } & ChatLine);

/** How a `claim` or an `add` was judged. `too-late` costs nothing, and nor does `locked`, which is Race's. */
export type Outcome = 'set' | 'not-set' | 'added' | 'wrong-add' | 'finished' | 'too-late' | 'locked';

export interface TableSummary extends Pick<TableOptions, 'name' | 'variant' | 'goal' | 'lastCard' | 'enough'> {
  readonly id: TableId;
  readonly playing: boolean;
  /** People. Computers take no seats. */
  readonly seated: number;
  readonly computers?: number;
  /** Waiting and not away. */
  readonly waiting: number;
  /** The first few who are seated. */
  readonly names: readonly string[];
}

/** One page of a server of any size. The counts say how much there is in all. */
export interface Lobby {
  /** Listed tables, newest first. */
  readonly tables: readonly TableSummary[];
  readonly tableCount: number;
  /** Who is connected, those without a seat first. */
  readonly people: readonly (Player & { readonly seated: boolean })[];
  readonly peopleCount: number;
  /** Whoever runs the server has turned the lobby off, and it lists nothing. */
  readonly closed?: boolean;
}

export interface GameResult {
  readonly game: string;
  readonly tableName: string;
  /** Classic if left out. */
  readonly variant?: VariantName;
  /** Of a Race. */
  readonly goal?: Goal | null;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly elapsedMs: number;
  readonly abandoned: boolean;
  readonly ownCopies?: boolean;
  /** `players` holds only the one who asked, whose `rank` then says nothing. */
  readonly withheld?: boolean;
  /** Best first. */
  readonly players: readonly Standing[];
}

/** All that a player has played of one variant on this server. */
export interface Totals {
  readonly variant: VariantName;
  readonly games: number;
  readonly wins: number;
  readonly sets: number;
}

/** A past game, as Review steps through it. */
export interface Review {
  readonly variant: VariantName;
  /** Each find's `player` is a place in `players`. */
  readonly finds: readonly Find[];
  readonly players: readonly Player[];
}

export type RefusalCode =
  // Any command
  | 'malformed'
  | 'unknown-command'
  | 'rate-limited'
  | 'unavailable'
  | 'internal'
  | 'not-logged-in'
  // Greetings
  | 'client-too-old'
  | 'client-too-new'
  | 'already-logged-in'
  | 'bad-name'
  | 'bad-password'
  | 'name-in-use'
  | 'wrong-login'
  | 'bad-token'
  | 'replaced'
  | 'registration-closed'
  | 'barred'
  // Tables
  | 'bad-table-name'
  | 'too-many-tables'
  | 'no-such-table'
  | 'table-full'
  | 'needs-update'
  | 'removed'
  | 'not-seated'
  | 'bad-chat'
  | 'not-host'
  | 'no-such-player'
  | 'too-many-computers'
  | 'no-chat'
  | 'player-needs-update'
  // Clubs
  | 'no-club'
  | 'too-many-clubs'
  | 'club-locked'
  | 'club-full'
  | 'is-owner'
  | 'name-in-club'
  // Games
  | 'no-such-game'
  | 'already-active'
  | 'not-waiting'
  | 'not-enough-players'
  | 'game-running'
  | 'not-active'
  | 'not-started'
  | 'not-in-race';

export type ByeCode =
  | 'replaced'
  | 'logged-off'
  | 'revoked'
  | 'barred'
  | 'origin-not-allowed'
  | 'too-many-connections'
  | 'login-timeout'
  | 'flooding'
  | 'restarting';

export interface Hello {
  readonly type: 'hello';
  readonly protocol: number;
  readonly oldestProtocol: number;
  readonly access: 'public' | 'registered';
  /** Whether `register` is open. */
  readonly registration: boolean;
  /** The base of invite links, without a trailing slash. If null, use the address you connected to. */
  readonly publicUrl: string | null;
  readonly seatsPerTable: number;
  readonly seatHoldMs: number;
  /** Those of `FEATURES` that the server has. The first release names none. */
  readonly features?: readonly string[];
}

export interface Welcome {
  readonly type: 'welcome';
  readonly player: Player;
  readonly account: boolean;
  /** For `resume`. A secret: send it to this server only. */
  readonly token: string;
  /** Where the player is seated. A `snapshot` follows, or else a `lobby`. */
  readonly table: TableId | null;
  /** This greeting made a new player, who has no results. For one who has played before, the password is a typo. */
  readonly newPlayer?: boolean;
  /** A seat that went while the player was out of reach. It is told once. */
  readonly lostSeat?: LostSeat;
}

export interface Snapshot {
  readonly type: 'snapshot';
  readonly seq: number;
  readonly table: TableView;
  /** Oldest first. */
  readonly chat: readonly ChatLine[];
}

export interface Update {
  readonly type: 'update';
  readonly seq: number;
  /** The whole view, not a difference. */
  readonly table: TableView;
  readonly events: readonly TableEvent[];
}

/**
 * How a value differs from the one before. An object holds the changes to some of its fields. A list is the new list,
 * where `[at, count]` stands for a run of old entries and `[at, changes]` for one that has changed. Anything else is
 * the new value.
 */
export type Changes = string | number | boolean | null | readonly Changes[] | { readonly [field: string]: Changes };

/** In place of an `update`, for a client with the feature `changes`. Read it with `applyTableChanges`. */
export interface TableChanges {
  readonly type: 'changes';
  readonly seq: number;
  readonly changes: Changes;
  readonly events: readonly TableEvent[];
}

/** In place of any `lobby` but the first, for a client with the feature `changes`. Read it with `applyChanges`. */
export interface LobbyChanges {
  readonly type: 'lobby-changes';
  readonly changes: Changes;
}

export interface Done {
  readonly type: 'done';
  readonly id: string;
  /** For `claim` and `add`. */
  readonly outcome?: Outcome;
  /** For `results` and `club-games`, newest first. */
  readonly results?: readonly GameResult[];
  /** For `results`. */
  readonly totals?: readonly Totals[];
  /** For `club` and `club-games`: what to send as `before` for the earlier games, if there are any. */
  readonly before?: number;
  readonly club?: ClubPage;
  readonly news?: ClubNews;
  readonly review?: Review;
  /** Takes the place of a token in one `resume`. */
  readonly pass?: string;
  /** For `find`. */
  readonly tables?: readonly TableSummary[];
}

export type RateLimit = 'commands' | 'chat' | 'logins' | 'passwords' | 'codes' | 'clubs';

export interface Refused {
  readonly type: 'refused';
  /** Null if the message had none that could be read. */
  readonly id: string | null;
  readonly code: RefusalCode;
  /** In English, for logs and for codes that the client does not know. */
  readonly reason: string;
  /** The real wait, with `rate-limited` and `barred`, and with `name-in-use` while the name is held for a player who dropped. */
  readonly retryAfterMs?: number;
  /** With `rate-limited`: what there were too many of. */
  readonly limit?: RateLimit;
}

/** The last message before the server closes the connection. */
export interface Bye {
  readonly type: 'bye';
  readonly code: ByeCode;
  readonly reason: string;
  /** Whether the client should connect again by itself. */
  readonly reconnect: boolean;
  /** With `too-many-connections` and `barred`: when to try again. */
  readonly retryAfterMs?: number;
}

/** Server to client. Clients ignore fields, message types and event types that they do not know. */
export type ServerMessage =
  | Hello
  | Welcome
  | ({ readonly type: 'lobby' } & Lobby)
  | Snapshot
  | Update
  | TableChanges
  | LobbyChanges
  | ({ readonly type: 'unseated' } & LostSeat)
  | Done
  | Refused
  | Bye;
