// A table as it is stored. Times are whole milliseconds on the server's one clock, which is an input.
import type { Match } from '../match.js';
import type { Random } from '../random.js';
import type { Cards, Variant } from '../variant.js';
import { VARIANTS } from '../variants/all.js';
import type { ClubView } from './club-protocol.js';
import type { Contest } from './contest.js';
import type { Outcome, Play, Player, PlayerId, Role, TableEvent, TableId, TableOptions } from './protocol.js';

export interface Seat extends Player {
  readonly role: Role;
  /** When the seat is given up, or null while its player is connected. */
  readonly heldUntil: number | null;
  /** When the connection went, while it is gone. */
  readonly awaySince?: number;
  /** How much is taken off this player's times of arrival. */
  readonly allowance: number;
  /** The features that the player's client does not have. That is nearly always none, which keeps a table's row short. */
  readonly lacks?: readonly string[];
  /** Earlier releases stored those that it has instead, or nothing if it has none. */
  readonly features?: readonly string[];
  /** A short hash of the player's address. */
  readonly network?: string;
  /** How many of the table's `privateUpdates` this player was sent. */
  readonly privateUpdates?: number;
  /** The latest commands that were applied, oldest first, so that a retry is only answered. */
  readonly answered: readonly (readonly [id: string, outcome?: Outcome])[];
}

/** A claim, Add cards or Finish that a slower player could still beat, or that a computer is going to make. */
export interface HeldPlay {
  /** Of the command. A computer's is empty. */
  readonly id: string;
  readonly player: PlayerId;
  readonly play: Play;
  /** Arrival less the allowance. */
  readonly at: number;
  /** When no earlier play can be on its way any more. */
  readonly due: number;
  /** For a computer's: the `layoutVersion` that it looked at. */
  readonly seen?: number;
}

/** One player's own copy of a deal. */
export interface Copy {
  readonly contest: Contest;
  /** Later than the game's for a latecomer, unless the time is limited. */
  readonly startsAt: number;
  readonly finishedAt: number | null;
  readonly lastSet: Cards | null;
}

/** A `Take`, in the short form in which a game keeps it. `player` is a place among the game's players. */
export type Taken = readonly [player: number, atMs: number, cards: Cards, layout: Cards, previous?: Cards];

/** With `copies`, its own contest stays as it was dealt, for latecomers. */
export type Game = Contest & {
  readonly id: string;
  readonly phase: 'countdown' | 'playing' | 'ended';
  readonly startsAt: number;
  readonly endedAt: number | null;
  readonly abandoned: boolean;
  /** In the order of the contest's tallies. */
  readonly players: readonly (Player & { readonly left: boolean; readonly late?: boolean })[];
  /** Those who are dealt in when they come: they were away at the start, or have been readmitted. */
  readonly expected?: readonly PlayerId[];
  /**
   * The JSON of each `Taken`, with commas between. Only the game's end reads them, while every claim writes them out again,
   * and text is much quicker to write than hundreds of numbers.
   */
  readonly takes?: string;
  /** One for each player. */
  readonly copies?: readonly Copy[];
  /** Earliest first. */
  readonly held: readonly HeldPlay[];
  readonly lastSet: { readonly player: PlayerId; readonly cards: Cards } | null;
};

export interface Member extends Player {
  /** What the club's records know the member by. A pupil who comes back on another device has a new id, and this number. */
  readonly number: number;
  /** The name that the member came with, if it is another. */
  readonly typed?: string;
  readonly isPupil?: true;
  /** Whether the club may see their Daily times. It is left out until they have said. */
  readonly shares?: boolean;
}

/** What makes a table last. Its owner is the table's host. */
export interface Club extends ClubView {
  /** In the order of joining. */
  readonly members: readonly Member[];
  readonly lastNumber: number;
  readonly timeZone?: string;
}

export interface Table {
  readonly id: TableId;
  readonly options: TableOptions;
  /** Counts the changes that players can see. */
  readonly seq: number;
  /** How many of those were for some players only. */
  readonly privateUpdates?: number;
  /** Has a seat, unless the table `keepsHost`. */
  readonly host: PlayerId | null;
  readonly seats: readonly Seat[];
  readonly computers?: readonly Required<Player>[];
  /** Where the level `match` stands at this table. */
  readonly match?: Match;
  readonly removed: readonly PlayerId[];
  /** The names of `removed`, in the same order, since a guest who logs off comes back with a new id. */
  readonly removedNames: readonly string[];
  readonly wins?: Readonly<Record<PlayerId, number>>;
  readonly gamesStarted: number;
  readonly game: Game | null;
  readonly club?: Club;
  /** When an empty table is cleaned away, unless it is a club. */
  readonly closesAt: number | null;
}

export interface ServerRules {
  readonly seatsPerTable: number;
  readonly membersPerClub: number;
  readonly seatHoldMs: number;
  readonly countdownMs: number;
  /** At most `MAX_ALLOWANCE_MS`. With 0, plays are judged in the order of arrival. */
  readonly maxAllowanceMs: number;
  readonly random: Random;
}

/** Tells a player that a command was applied. */
export interface Answer {
  readonly player: PlayerId;
  readonly id: string;
  readonly outcome?: Outcome;
}

/** One move in the making. `table` is replaced step by step, and never changed in place. */
export interface Draft {
  table: Table;
  readonly now: number;
  readonly rules: ServerRules;
  readonly events: TableEvent[];
  readonly answers: Answer[];
  /** The members who have gone, and whose names are to be taken out of the club's games. */
  readonly erased: Member[];
}

export function newTable(id: TableId, options: TableOptions): Table {
  return {
    id,
    options,
    seq: 0,
    host: null,
    seats: [],
    removed: [],
    removedNames: [],
    gamesStarted: 0,
    game: null,
    closesAt: null,
  };
}

export function variantOf({ options }: Table): Variant {
  return VARIANTS[options.variant ?? 'classic'];
}

export function seatOf(table: Table, player: PlayerId): Seat | undefined {
  return table.seats.find((seat) => seat.id === player);
}

export function playerOf({ id, name, computer }: Player): Player {
  return computer ? { id, name, computer } : { id, name };
}

export const computersOf = ({ computers = [] }: Table): readonly Required<Player>[] => computers;

/** Whether the seat's player is in the game, and connected. */
export const isPresent = ({ role, heldUntil }: Seat): boolean => role === 'active' && heldUntil === null;

/** A computer is always ready for the next game. */
export function roleOfComputer(table: Table, computer: Player): Role {
  return runningGame(table)?.players.some(({ id }) => id === computer.id) ? 'active' : 'waiting';
}

/** Where a player of a game plays: the contest, their place in it, and when its clock began. */
export function placeOf(game: Game, player: PlayerId): { contest: Contest; place: number; startsAt: number } {
  const index = game.players.findIndex(({ id }) => id === player);
  const copy = game.copies?.[index];
  return copy
    ? { contest: copy.contest, place: 0, startsAt: copy.startsAt }
    : { contest: game, place: index, startsAt: game.startsAt };
}

/** Whether a player has got to the end of their own copy. */
export function hasFinished(game: Game | null, player: PlayerId): boolean {
  const copy = game?.copies?.[game.players.findIndex(({ id }) => id === player)];
  return !!copy && copy.finishedAt !== null;
}

export const isClass = ({ options }: Table): boolean => !!(options.hostRuns || options.ownResults);

/** A club stays its owner's, and a pupil must not inherit what only the teacher may do or see. */
export const keepsHost = (table: Table): boolean => !!table.club || isClass(table);

export const memberOf = ({ club }: Table, player: PlayerId): Member | undefined =>
  club?.members.find(({ id }) => id === player);

/** Whether the others' results are kept from a player. */
export const isWithheld = ({ options, host }: Table, player: PlayerId): boolean =>
  !!options.ownResults && player !== host;

export function runningGame({ game }: Table): Game | undefined {
  return game && game.phase !== 'ended' ? game : undefined;
}

/** Those who count toward enough. */
export function readyCount(table: Table): number {
  const people = table.seats.filter((seat) => seat.role === 'waiting' && seat.heldUntil === null);
  return people.length + computersOf(table).filter((each) => roleOfComputer(table, each) === 'waiting').length;
}

export function changeTable(draft: Draft, change: Partial<Table>): void {
  draft.table = { ...draft.table, ...change };
}

export function changeSeat(draft: Draft, player: PlayerId, change: Partial<Seat>): void {
  changeTable(draft, { seats: draft.table.seats.map((seat) => (seat.id === player ? { ...seat, ...change } : seat)) });
}

export function changeGame(draft: Draft, change: Partial<Game>): void {
  changeTable(draft, { game: { ...draft.table.game!, ...change } });
}

export function changeClub(draft: Draft, change: Partial<Club>): void {
  changeTable(draft, { club: { ...draft.table.club!, ...change } });
  if (!draft.events.some(({ type }) => type === 'club')) draft.events.push({ type: 'club' });
}
