// What is kept of a game for its Review.
import { findsOf, type Take } from '../finds.js';
import type { Cards } from '../variant.js';
import { VARIANTS } from '../variants/all.js';
import { spreadOf, type Contest } from './contest.js';
import { NO_NAME } from './limits.js';
import type { GameResult, PlayerId, Review } from './protocol.js';
import { elapsedIn } from './standings.js';
import { playerOf, type Game, type Taken } from './state.js';

export function takenFrom(contest: Contest, player: number, atMs: number, cards: Cards): Taken {
  const { layout, previous } = spreadOf(contest);
  return previous ? [player, atMs, cards, layout, previous] : [player, atMs, cards, layout];
}

/** A game's `takes` with one more. */
export const withTake = ({ takes }: Game, taken: Taken): string => (takes ? `${takes},` : '') + JSON.stringify(taken);

/**
 * The takes of an ended game, with each player's place as it is in the result. After them comes what lay there at the
 * end, as a take of no cards: one for each own copy, or one for the table.
 */
export function takesOf(game: Game, result: GameResult): Taken[] {
  const places = game.players.map(({ id }) => result.players.findIndex((each) => each.id === id));
  const ends = game.copies?.map(({ contest }, at) => takenFrom(contest, at, elapsedIn(game, 0, at), []));
  const taken = JSON.parse(`[${game.takes ?? ''}]`) as Taken[];
  const all = [...taken, ...(ends ?? [takenFrom(game, 0, result.elapsedMs, [])])];
  return all.map(([player, ...rest]) => [places[player]!, ...rest]);
}

/** With own copies it is of the viewer's, or else of the winner's. Where results are withheld it names nobody else. */
export function reviewOf(result: GameResult, taken: readonly Taken[], viewer: PlayerId, isWithheld: boolean): Review {
  const { variant = 'classic', ownCopies, players } = result;
  const own = Math.max(
    0,
    players.findIndex(({ id }) => id === viewer),
  );
  const takes = taken
    .filter(([player]) => !ownCopies || player === own)
    .map(([player, atMs, cards, layout, previous]): Take => {
      return { player: isWithheld ? Number(player !== own) : player, atMs, cards, layout, previous, hinted: false };
    });
  return {
    variant,
    finds: findsOf(VARIANTS[variant], takes.slice(0, -1), takes.at(-1)),
    players: isWithheld ? [playerOf(players[own]!), { id: '', name: NO_NAME }] : players.map(playerOf),
  };
}
