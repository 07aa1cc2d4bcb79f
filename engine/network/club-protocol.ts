// The parts of the protocol that belong to the feature `clubs`. Players and tables go by their ids.

/** What a seated member does to the club. All but `share` and `leave-club` are the owner's. */
export type ClubRequest =
  /** `timeZone`, such as `Europe/Oslo`, says when the club's month begins. */
  | { readonly type: 'keep'; readonly timeZone?: string }
  | { readonly type: 'lock'; readonly on: boolean }
  /** Whether the club may see this member's Daily times. */
  | { readonly type: 'share'; readonly on: boolean }
  /** A member, or without one the club. */
  | { readonly type: 'rename'; readonly name: string; readonly player?: string }
  | { readonly type: 'hand-over'; readonly player: string }
  | { readonly type: 'renew-link' }
  | { readonly type: 'delete-club' }
  /** With `erase`, the member's name is also taken out of the club's games. */
  | { readonly type: 'leave-club'; readonly erase?: boolean };

/** The first try at one day's Daily. */
export interface DailyTime {
  /** The puzzle's, as `YYYY-MM-DD`. */
  readonly date: string;
  readonly elapsedMs: number;
  readonly hints: number;
}

/** Each `date` is the asker's today. */
export type ClubQuestion =
  | { readonly type: 'club'; readonly date: string }
  | { readonly type: 'club-games'; readonly before?: number }
  /** It needs no greeting, so it takes no seat from another window. */
  | { readonly type: 'news'; readonly token: string; readonly date: string; readonly dailies?: readonly DailyTime[] };

export interface ClubView {
  /** Takes the place of the table's id in its link and code. The two differ once the link has been renewed. */
  readonly invite: string;
  readonly locked: boolean;
}

export interface Wins {
  readonly games: number;
  readonly wins: number;
}

/** One member's line in the standings. */
export interface MemberStanding {
  readonly id: string;
  readonly name: string;
  readonly allTime: Wins;
  readonly month: Wins;
  /** From the fifth game on. Everyone starts at 1000. */
  readonly rating?: number;
  /** In how many games the asker ranked above this member, and below. */
  readonly headToHead: readonly [won: number, lost: number];
}

/** What a club shows between games. The latest games come beside it, as `results`. */
export interface ClubPage {
  /** As `YYYY-MM`. */
  readonly month: string;
  /** In the order of joining. */
  readonly members: readonly MemberStanding[];
  /** Of the last week, quickest first. */
  readonly dailies: readonly (DailyTime & { readonly player: string })[];
  /** Whether the asker shares Daily times here. It is left out until they have said. */
  readonly shares?: boolean;
}

export interface Membership {
  readonly id: string;
  readonly name: string;
  /** They joined it as a class, and can come back by name. */
  readonly isPupil: boolean;
  readonly shares: boolean;
  /** How many members have solved the Daily of `date`. */
  readonly solved: number;
}

export interface ClubNews {
  /** The most recently visited first. */
  readonly clubs: readonly Membership[];
  /** The player has no password. Another device may have forgotten them, so Log off could end these memberships for good. */
  readonly isLastWay: boolean;
}
