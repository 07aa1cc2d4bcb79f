import type { GameResult, GameView, Player, Standing } from '../../../../engine/network/protocol.js';
import { rankAmong } from '../../../../engine/network/rank.js';
import type { Words } from '../../../services/words.js';
import { computerIcon } from '../../../widgets/players.js';
import { headline, type Placing } from '../../../widgets/placings.js';
import { nameOf, textOf } from '../words.js';

export type Ended = GameView | GameResult;

/** Best first. A server of the first release lets someone who has left keep the lead, so the ranks are our own. */
export const ranked = ({ players }: Ended): Standing[] =>
  players.map((player) => ({ ...player, rank: rankAmong(players, player) })).sort((a, b) => a.rank - b.rank);

export const hasWon = (me: Player, game: Ended): boolean =>
  !game.abandoned && ranked(game).some(({ id, rank }) => id === me.id && rank === 1);

export function placingsOf(words: Words, me: Player, game: Ended, withheld = false): Placing[] {
  const hasSeries = 'phase' in game && game.players.some(({ wins }) => wins);
  return ranked(game).map((player) => {
    const { id, rank, sets, wrongClaims, wrongAdds, finishedMs, score, wins, computer, left, late } = player;
    const name = nameOf(words, player);
    return {
      name,
      label: [
        computer && computerIcon(),
        ' ',
        left ? textOf(words).leftPlayer(name) : late ? textOf(words).latePlayer(name) : name,
      ],
      isYou: id === me.id,
      rank: withheld ? undefined : rank,
      sets,
      mistakes: wrongClaims + wrongAdds,
      finishedMs: finishedMs ?? undefined,
      score: game.goal ? undefined : score,
      wins: hasSeries ? wins : undefined,
    };
  });
}

export const headlineOf = (words: Words, me: Player, game: Ended): string =>
  game.abandoned ? textOf(words).abandoned : headline(words, placingsOf(words, me, game));
