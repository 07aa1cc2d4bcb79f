// Claims, Add cards and Finish, judged in the order in which players reacted. docs/fairness.md gives the rule.
import { isInSight } from '../layout.js';
import { standardRules, viewStandard } from '../standard.js';
import { isClaimSized } from '../variant.js';
import { LIMITS } from './limits.js';
import type { Outcome, Play, PlayerId, RefusalCode } from './protocol.js';
import { changeGame, changeSeat, playerOf, seatOf, variantOf } from './state.js';
import type { Game, HeldPlay, Seat, Table, Draft } from './state.js';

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
function isCurrent({ standard }: Game, play: Play): boolean {
  if (play.type === 'add') return play.layoutVersion === standard.layoutVersion;
  return isInSight(viewStandard(standard), play);
}

/** Puts a play in line. `settle` judges it, at once if nobody can beat it. */
export function hold(draft: Draft, seat: Seat, id: string, play: Play): RefusalCode | undefined {
  const { game } = draft.table;
  const tooLate = (): undefined => void draft.answers.push({ player: seat.id, id, outcome: 'too-late' });
  if (play.type === 'claim' && !isClaimSized(variantOf(draft.table), play.cards)) return 'malformed';
  if (game && (game.id !== play.game || game.phase === 'ended')) return tooLate();
  if (!game || seat.role !== 'active') return 'not-active';
  if (game.phase === 'countdown') return 'not-started';
  if (!isCurrent(game, play)) return tooLate();

  // A player's own plays keep their order, even if the allowance grew between them.
  const own = game.held.filter(({ player }) => player === seat.id);
  const at = Math.max(draft.now - seat.allowance, own.at(-1)?.at ?? -Infinity);
  const held = [...game.held, { id, player: seat.id, play, at, due: at }].sort((a, b) => a.at - b.at);
  changeGame(draft, { held });
  return undefined;
}

function dueOf(table: Table, { player, at }: HeldPlay): number {
  const rivals = table.seats.filter((seat) => seat.role === 'active' && seat.heldUntil === null && seat.id !== player);
  return at + Math.max(0, ...rivals.map(({ allowance }) => allowance));
}

function judge(draft: Draft, { id, player: who, play }: HeldPlay): void {
  const game = draft.table.game!;
  const index = game.players.findIndex((each) => each.id === who);
  const player = playerOf(game.players[index]!);
  const { reduce } = standardRules(variantOf(draft.table));
  const { state: standard, outcome } = reduce(game.standard, { ...play, player: index });
  changeGame(
    draft,
    outcome.type === 'set' ? { standard, lastSet: { player: who, cards: outcome.cards } } : { standard },
  );
  switch (outcome.type) {
    case 'set':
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
    default:
      return answer(draft, who, id, 'too-late');
  }
  answer(draft, who, id, outcome.type);
}

/** Judges the held plays that nobody can beat any more, and gives the others their deadlines. */
export function settle(draft: Draft): void {
  const waiting = draft.table.game?.held;
  if (!waiting?.length) return;
  const held: HeldPlay[] = [];
  for (const play of waiting) {
    const game = draft.table.game!;
    const due = dueOf(draft.table, play);
    // Once a play is void, as all are when the game is over, waiting cannot change its outcome.
    const isVoid = game.standard.ended || !isCurrent(game, play.play);
    if (isVoid || (held.length === 0 && due <= draft.now + NOISE_MS)) judge(draft, play);
    else held.push({ ...play, due });
  }
  changeGame(draft, { held });
}
