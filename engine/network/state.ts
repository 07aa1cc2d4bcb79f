// A table as it is stored. Times are whole milliseconds on the server's one clock, which is an input.
import type { Match } from '../match.js';
import type { Random } from '../random.js';
import type { Cards, Variant } from '../variant.js';
import { VARIANTS } from '../variants/all.js';
import type { Contest } from './contest.js';
import type { Outcome, Play, Player, PlayerId, Role, TableEvent, TableId, TableOptions } from './protocol.js';

export interface Seat extends Player {
  readonly role: Role;
  /** When the seat is given up, or null while its player is connected. */
  readonly heldUntil: number | null;
  /** How much is taken off this player's times of arrival. */
  readonly allowance: number;
  /** Of the player's client. None if left out. */
  readonly features?: readonly string[];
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

/** With `copies`, its own contest stays as it was dealt, for latecomers. */
export type Game = Contest & {
  readonly id: string;
  readonly phase: 'countdown' | 'playing' | 'ended';
  readonly startsAt: number;
  readonly endedAt: number | null;
  readonly abandoned: boolean;
  /** In the order of the contest's tallies. */
  readonly players: readonly (Player & { readonly left: boolean })[];
  /** One for each player. */
  readonly copies?: readonly Copy[];
  /** Earliest first. */
  readonly held: readonly HeldPlay[];
  readonly lastSet: { readonly player: PlayerId; readonly cards: Cards } | null;
};

export interface Table {
  readonly id: TableId;
  readonly options: TableOptions;
  /** Counts the changes that players can see. */
  readonly seq: number;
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
  /** When an empty table is cleaned away. */
  readonly closesAt: number | null;
}

export interface ServerRules {
  readonly seatsPerTable: number;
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

/** A pupil must not inherit what only the teacher may do or see. */
export const keepsHost = ({ options }: Table): boolean => !!(options.hostRuns || options.ownResults);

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
