// A player's sums for each variant. A game is added to the stored ones as it drops out of the player's latest results.
import type { GameResult, PlayerId, Totals } from '../../../engine/network/protocol.js';
import { winnerOf } from '../../../engine/network/rank.js';
import { prepared } from './prepared.js';
import type { Database, Schema } from './schema.js';

const add = prepared((db, { player_id, variant, games, wins, sets }: Schema['totals']) =>
  db
    .insertInto('totals')
    .values({ player_id, variant, games, wins, sets })
    .onConflict((on) =>
      on.columns(['player_id', 'variant']).doUpdateSet((column) => ({
        games: column('totals.games', '+', games),
        wins: column('totals.wins', '+', wins),
        sets: column('totals.sets', '+', sets),
      })),
    ),
);

/** Nothing for a game that the player only hosted. A result that is withheld has one player, and so no winner. */
function partIn({ variant = 'classic', players, abandoned }: GameResult, player: PlayerId): Totals[] {
  const wins = Number(!abandoned && winnerOf(players)?.id === player);
  return players.filter(({ id }) => id === player).map(({ sets }) => ({ variant, games: 1, wins, sets }));
}

export async function addToTotals(db: Database, player: PlayerId, result: GameResult): Promise<void> {
  for (const part of partIn(result, player)) await add(db, { player_id: player, ...part });
}

/** The most played first. */
export async function totalsOf(db: Database, player: PlayerId, latest: readonly GameResult[]): Promise<Totals[]> {
  const stored = db.selectFrom('totals').select(['variant', 'games', 'wins', 'sets']).where('player_id', '=', player);
  const sums = new Map<string, Totals>();
  for (const part of [...(await stored.execute()), ...latest.flatMap((result) => partIn(result, player))]) {
    const { games = 0, wins = 0, sets = 0 } = sums.get(part.variant) ?? {};
    sums.set(part.variant, { ...part, games: games + part.games, wins: wins + part.wins, sets: sets + part.sets });
  }
  return [...sums.values()].sort((a, b) => b.games - a.games);
}
