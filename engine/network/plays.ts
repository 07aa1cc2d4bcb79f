// Claims, Add cards and Finish, judged in the order in which players reacted. docs/fairness.md gives the rule.
import { FACE_DOWN, isCardId, type Handle } from '../cards.js';
import { deckOf } from '../catalogue.js';
import { isInSight, type Claimed } from '../layout.js';
import { isClaimSized, type Cards } from '../variant.js';
import { planComputers } from './computers.js';
import { type Contest, goalOf, isOver, played, sightOf } from './contest.js';
import { LIMITS } from './limits.js';
import type { Outcome, Play, PlayerId, RefusalCode } from './protocol.js';
import { takenFrom, withTake } from './takes.js';
import { changeGame, changeSeat, isPresent, placeOf, playerOf, seatOf, variantOf } from './state.js';
import type { HeldPlay, Seat, Table, Draft } from './state.js';

/** Round trips this close cannot be told apart, so nobody waits for the difference. */
export const NOISE_MS = 2;

export function allowanceFor({ rules }: Draft, roundTripMs: number): number {
  return Math.round(Math.min(roundTripMs, rules.maxAllowanceMs));
}

/** Tells a player that a command was applied, and remembers it for a retry. */
export function answer(draft: Draft, player: PlayerId, id: string, outcome?: Outcome): void {
  draft.answers.push({ player, id, outcome });
  const seat = seatOf(draft.table, player);
  if (!seat) return;
  const earlier = seat.answered.slice(1 - LIMITS.rememberedCommands);
  changeSeat(draft, player, { answered: [...earlier, outcome ? [id, outcome] : [id]] });
}

/** Whether the play is about the cards that lie out now. One that guesses at cards to come must not wait for them. */
function isCurrent(contest: Contest, play: Play): boolean {
  const sight = sightOf(contest);
  return play.type === 'add' ? play.layoutVersion === sight.layoutVersion : isInSight(sight, play);
}

/** Whether the table's variant could have such a claim at all. */
function isWellFormed(table: Table, { cards, previous = [] }: Claimed<Handle>): boolean {
  const deck = deckOf(table.options.variant);
  const isCard = (card: Handle): boolean => card === FACE_DOWN || isCardId(deck, card);
  return isClaimSized(variantOf(table), cards) && [...cards, ...previous].every(isCard);
}

/** Puts a play in line. `settle` judges it, at once if nobody can beat it. */
export function hold(draft: Draft, seat: Seat, id: string, play: Play): RefusalCode | undefined {
  const { game } = draft.table;
  const tooLate = (): undefined => void draft.answers.push({ player: seat.id, id, outcome: 'too-late' });
  if (play.type === 'claim' && !isWellFormed(draft.table, play)) return 'malformed';
  if (game && (game.id !== play.game || game.phase === 'ended')) return tooLate();
  if (!game || seat.role !== 'active') return 'not-active';
  if (game.phase === 'countdown') return 'not-started';
  if (play.type === 'add' && goalOf(game)) return 'not-in-race';
  if (!isCurrent(placeOf(game, seat.id).contest, play)) return tooLate();

  // A player's own plays keep their order, even if the allowance grew between them.
  const own = game.held.filter(({ player }) => player === seat.id);
  const at = Math.max(draft.now - seat.allowance, own.at(-1)?.at ?? -Infinity);
  const held = [...game.held, { id, player: seat.id, play, at, due: at }].sort((a, b) => a.at - b.at);
  changeGame(draft, { held });
  return undefined;
}

function dueOf(table: Table, { player, at }: HeldPlay): number {
  if (table.game!.copies) return at;
  const rivals = table.seats.filter((seat) => isPresent(seat) && seat.id !== player);
  return at + Math.max(0, ...rivals.map(({ allowance }) => allowance));
}

/** Keeps what a play has made of the cards: the table's, or the player's own. */
function keep(
  draft: Draft,
  { player, at }: HeldPlay,
  contest: Contest,
  set: Cards | undefined,
  finished: boolean,
): void {
  const { copies, players } = draft.table.game!;
  if (!copies) return changeGame(draft, set ? { ...contest, lastSet: { player, cards: set } } : contest);
  const index = players.findIndex(({ id }) => id === player);
  const { startsAt, lastSet, finishedAt } = copies[index]!;
  const copy = { contest, startsAt, lastSet: set ?? lastSet, finishedAt: finished ? at : finishedAt };
  changeGame(draft, { copies: copies.with(index, copy) });
}

function judge(draft: Draft, held: HeldPlay): void {
  const { id, player: who, play, at } = held;
  const game = draft.table.game!;
  const index = game.players.findIndex((each) => each.id === who);
  const player = playerOf(game.players[index]!);
  const { contest, place, startsAt } = placeOf(game, who);
  const atMs = Math.max(0, at - startsAt);
  const { state, outcome } = played(variantOf(draft.table), contest, play, place, atMs);
  const tell = (verdict: Outcome): unknown => player.computer ?? answer(draft, who, id, verdict);
  const set = outcome.type === 'set' ? outcome.cards : undefined;
  keep(draft, held, state, set, isOver(state) && (!!set || outcome.type === 'finished'));
  switch (outcome.type) {
    case 'set':
      changeGame(draft, { takes: withTake(game, takenFrom(contest, index, atMs, outcome.cards)) });
      draft.events.push({ type: 'set', player, cards: outcome.cards });
      break;
    case 'not-set':
      draft.events.push({ type: 'not-set', player, cards: outcome.cards });
      break;
    case 'added':
    case 'wrong-add':
    case 'finished':
      draft.events.push({ type: outcome.type, player });
      break;
    case 'locked':
      break;
    default:
      return void tell('too-late');
  }
  tell(outcome.type);
}

/** Judges the plays that nobody can beat any more. */
function judgeDue(draft: Draft, waiting: readonly HeldPlay[]): void {
  const held: HeldPlay[] = [];
  for (const play of waiting) {
    const game = draft.table.game!;
    // Once a play is void, as all are when the game is over, waiting cannot change its outcome.
    const { contest } = placeOf(game, play.player);
    const isVoid = game.phase === 'ended' || isOver(contest) || !isCurrent(contest, play.play);
    const isDue = held.length === 0 && dueOf(draft.table, play) <= draft.now + NOISE_MS;
    if (isVoid && play.id) answer(draft, play.player, play.id, 'too-late');
    else if (!isVoid && isDue) judge(draft, play);
    else if (!isVoid) held.push(play);
  }
  if (held.length < waiting.length) changeGame(draft, { held });
}

/** Judges what is due, has the computers think of their next moves, and gives all that waits its deadline. */
export function settle(draft: Draft): void {
  if (!draft.table.game) return;
  planComputers(draft);
  judgeDue(draft, draft.table.game.held);
  planComputers(draft);
  const { held } = draft.table.game;
  const timed = held.map((play) => ({ ...play, due: dueOf(draft.table, play) }));
  if (timed.some(({ due }, at) => due !== held[at]!.due)) changeGame(draft, { held: timed });
}
