import { figuresOf, limitOf } from './contest.js';
import type { Standing } from './protocol.js';
import { rankAmong } from './rank.js';
import { placeOf, playerOf, type Game, type Table } from './state.js';

/** The game's clock, or that of a player's own copy. */
export function elapsedIn(game: Game, now: number, index = -1): number {
  const { startsAt = game.startsAt, finishedAt } = game.copies?.[index] ?? {};
  if (game.phase === 'countdown') return 0;
  return Math.min(Math.max(0, (finishedAt ?? game.endedAt ?? now) - startsAt), limitOf(game));
}

export function standingsOf({ wins }: Table, game: Game, now: number): Standing[] {
  const all = game.players.map((player, index) => {
    const [{ contest, place }, copy] = [placeOf(game, player.id), game.copies?.[index]];
    const [elapsedMs, finished] = [elapsedIn(game, now, index), !!copy && copy.finishedAt !== null];
    // Whoever has not finished is charged the whole game's time at its end, however late they came.
    const chargedMs = finished ? elapsedMs : copy && game.phase !== 'ended' ? 0 : elapsedIn(game, now);
    return {
      ...playerOf(player),
      ...figuresOf(contest, place, chargedMs),
      finishedMs: finished ? elapsedMs : null,
      wins: wins?.[player.id] ?? 0,
      rank: 0,
      left: player.left,
    };
  });
  for (const each of all) each.rank = rankAmong(all, each);
  return all;
}
