import type { Step } from '../move.js';
import { applyToClub, close, erase } from './club.js';
import { addComputer } from './computers.js';
import { advanceGame, endGame, endsAt, leaveGame, startGame } from './game.js';
import { cleanText, featuresBeyond, isNameWithin, LIMITS } from './limits.js';
import { configure } from './options.js';
import { audienceOf } from './personal.js';
import { allowanceFor, answer, hold, settle } from './plays.js';
import type { Player, PlayerId, RefusalCode, TableEvent, TableId, TableRequest } from './protocol.js';
import { expireSeats, readmit, remove, setAway, sit, unseat } from './seats.js';
import { changeSeat, changeTable, hasFinished, memberOf, playerOf, seatOf } from './state.js';
import type { Answer, Member, ServerRules, Seat, Table, Draft } from './state.js';

export type TableCommand = TableRequest & { readonly id: string };

/** What a table needs to know of a connection. */
export interface Arrival {
  readonly roundTripMs: number;
  readonly features?: readonly string[];
  readonly network?: string;
}

const HOSTS_COMMANDS: readonly TableCommand['type'][] = ['remove', 'readmit', 'add-computer', 'configure', 'end-game'];

/** `roundTripMs` is always the server's own measurement. */
export type TableMove =
  | ({ readonly type: 'sit'; readonly player: Player; readonly invite?: TableId } & Arrival)
  | ({ readonly type: 'back'; readonly player: PlayerId } & Arrival)
  | { readonly type: 'measured'; readonly player: PlayerId; readonly roundTripMs: number }
  | { readonly type: 'away' | 'leave'; readonly player: PlayerId }
  | {
      readonly type: 'command';
      readonly player: PlayerId;
      readonly roundTripMs: number;
      readonly command: TableCommand;
      /** A fresh one, for `renew-link`. */
      readonly invite?: TableId;
    }
  /** A member has a new Daily time. */
  | { readonly type: 'solved'; readonly player: PlayerId }
  /** By whoever runs the server, as is `close`. */
  | { readonly type: 'erase'; readonly player: PlayerId }
  | { readonly type: 'close' }
  /** Only lets time pass. */
  | { readonly type: 'tick' };

export interface TableOutcome {
  /** If set, nothing has changed. */
  readonly refusal?: RefusalCode;
  /** Empty unless players can see a change, and then `seq` has gone up by one. */
  readonly events: readonly TableEvent[];
  readonly answers: readonly Answer[];
  readonly erased?: readonly Member[];
}

function measure(draft: Draft, seat: Seat, roundTripMs: number): Seat {
  const allowance = allowanceFor(draft, roundTripMs);
  if (allowance === seat.allowance) return seat;
  changeSeat(draft, seat.id, { allowance });
  return { ...seat, allowance };
}

function setRole(draft: Draft, seat: Seat, role: 'waiting' | 'watching'): RefusalCode | undefined {
  if (seat.role === 'active') return 'already-active';
  if (seat.role === role) return undefined;
  changeSeat(draft, seat.id, { role });
  draft.events.push({ type: role, player: playerOf(seat) });
  return undefined;
}

function chat(draft: Draft, seat: Seat, typed: string): RefusalCode | undefined {
  const text = cleanText(typed);
  if (draft.table.options.noChat) return 'no-chat';
  if (!isNameWithin(text, LIMITS.chat)) return 'bad-chat';
  draft.events.push({ type: 'chat', seq: draft.table.seq + 1, player: playerOf(seat), text });
  return undefined;
}

function stopPlaying(draft: Draft, seat: Seat): RefusalCode | undefined {
  if (seat.role !== 'active') return 'not-active';
  changeSeat(draft, seat.id, { role: 'watching' });
  leaveGame(draft, seat);
  return undefined;
}

/** Otherwise a host who is ahead could stop the game. */
const mayEndGame = ({ options, game }: Table, host: Seat): boolean => !!options.hostRuns || hasFinished(game, host.id);

function applyCommand(draft: Draft, seat: Seat, command: TableCommand, invite?: TableId): RefusalCode | undefined {
  const confirm = (refusal: RefusalCode | undefined): RefusalCode | undefined =>
    refusal ?? void answer(draft, seat.id, command.id);
  if (HOSTS_COMMANDS.includes(command.type) && seat.id !== draft.table.host) return 'not-host';
  switch (command.type) {
    case 'claim': {
      const { game, cards, previous } = command;
      return hold(draft, seat, command.id, { type: 'claim', game, cards, ...(previous && { previous }) });
    }
    case 'add':
      return hold(draft, seat, command.id, { type: 'add', game: command.game, layoutVersion: command.layoutVersion });
    case 'wait':
      return confirm(setRole(draft, seat, 'waiting'));
    case 'unwait':
      return confirm(setRole(draft, seat, 'watching'));
    case 'start':
      return confirm(startGame(draft, seat));
    case 'leave-game':
      return confirm(stopPlaying(draft, seat));
    case 'chat':
      return confirm(chat(draft, seat, command.text));
    case 'add-computer':
      return confirm(addComputer(draft, command.level ?? 'match'));
    case 'end-game':
      return confirm(mayEndGame(draft.table, seat) ? void endGame(draft) : 'game-running');
    case 'configure':
      return confirm(configure(draft, command));
    case 'readmit':
      return confirm(readmit(draft, command.player));
    case 'remove':
      return confirm(remove(draft, seat, command.player, command.erase));
    default:
      return confirm(applyToClub(draft, seat, command, invite));
  }
}

/** Whether the command has been here before. If it was settled, it gets the same answer again. */
function isRetry(draft: Draft, seat: Seat, id: string): boolean {
  const earlier = seat.answered.find(([answered]) => answered === id);
  if (earlier) draft.answers.push({ player: seat.id, id, outcome: earlier[1] });
  return !!earlier || !!draft.table.game?.held.some((play) => play.id === id && play.player === seat.id);
}

function apply(draft: Draft, move: TableMove): RefusalCode | undefined {
  switch (move.type) {
    case 'tick':
      return undefined;
    case 'sit': {
      const { player, roundTripMs, features, network, invite } = move;
      return sit(
        draft,
        player,
        { allowance: allowanceFor(draft, roundTripMs), lacks: featuresBeyond(features), network },
        invite,
      );
    }
    case 'solved':
      return memberOf(draft.table, move.player)?.shares ? void draft.events.push({ type: 'club' }) : undefined;
    case 'erase':
      return void erase(draft, move.player);
    case 'close':
      return void close(draft);
  }
  const seat = seatOf(draft.table, move.player);
  if (!seat) return move.type === 'command' ? 'not-seated' : undefined;
  switch (move.type) {
    case 'command':
      if (isRetry(draft, seat, move.command.id)) return undefined;
      return applyCommand(draft, measure(draft, seat, move.roundTripMs), move.command, move.invite);
    case 'back': {
      const lacks = featuresBeyond(move.features);
      if (seat.lacks?.join() !== lacks.join() || seat.network !== move.network)
        changeSeat(draft, seat.id, { lacks, features: undefined, network: move.network });
      setAway(draft, measure(draft, seat, move.roundTripMs), false);
      break;
    }
    case 'measured':
      if (seat.role !== 'watching') measure(draft, seat, move.roundTripMs);
      break;
    case 'away':
      setAway(draft, seat, true);
      break;
    case 'leave':
      unseat(draft, seat, 'left');
  }
  return undefined;
}

function countUpdate(draft: Draft): void {
  const { seq, seats, privateUpdates = 0 } = draft.table;
  const audience = audienceOf(draft.table, draft.events);
  if (!audience) return changeTable(draft, { seq: seq + 1 });
  const counted = (seat: Seat): Seat =>
    audience.includes(seat.id) ? { ...seat, privateUpdates: (seat.privateUpdates ?? 0) + 1 } : seat;
  changeTable(draft, { seq: seq + 1, privateUpdates: privateUpdates + 1, seats: seats.map(counted) });
}

/** The rules of a network table. `now` is when the move reached the server. If nothing changes, `state` is `table`. */
export function reduceTable(table: Table, move: TableMove, now: number, rules: ServerRules): Step<Table, TableOutcome> {
  const draft: Draft = { table, now, rules, events: [], answers: [], erased: [] };
  const refusal = apply(draft, move);
  if (refusal) return { state: table, outcome: { refusal, events: [], answers: [] } };
  expireSeats(draft);
  settle(draft);
  const settled = draft.table;
  advanceGame(draft);
  // As a game begins or someone joins it the computers start to think, and as it ends no play is left waiting.
  if (draft.table !== settled) settle(draft);
  if (draft.events.length > 0) countUpdate(draft);
  const { events, answers, erased } = draft;
  return { state: draft.table, outcome: erased.length > 0 ? { events, answers, erased } : { events, answers } };
}

/** When the table next needs a `tick`, if ever. */
export function nextDeadline(table: Table): number | null {
  const { seats, game, closesAt } = table;
  let next = closesAt ?? game?.held[0]?.due ?? (game?.phase === 'countdown' ? game.startsAt : Infinity);
  next = Math.min(next, endsAt(table));
  for (const { heldUntil } of seats) next = Math.min(next, heldUntil ?? Infinity);
  return next === Infinity ? null : next;
}

/** Whether the table is empty and due to be cleaned away. */
export function isClosed({ closesAt }: Table, now: number): boolean {
  return closesAt !== null && closesAt <= now;
}
