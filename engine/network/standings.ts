import { figuresOf, limitOf } from './contest.js';
import type { Standing } from './protocol.js';
import { placeOf, type Game, type Table } from './state.js';

/** The game's clock, or that of a player's own copy. */
export function elapsedIn(game: Game, now: number, index = -1): number {
  const { startsAt = game.startsAt, finishedAt } = game.copies?.[index] ?? {};
  if (game.phase === 'countdown') return 0;
  return Math.min(Math.max(0, (finishedAt ?? game.endedAt ?? now) - startsAt), limitOf(game));
}

/** As a bare view has them: without ranks, and without the time that is taken from everybody alike. */
export function standingsOf({ wins }: Table, game: Game, now: number): Standing[] {
  return game.players.map((player, index) => {
    const { contest, place } = placeOf(game, player.id);
    const copy = game.copies?.[index];
    const elapsedMs = elapsedIn(game, now, index);
    const finished = !!copy && copy.finishedAt !== null;
    // Whoever has not finished is charged the whole game's time at its end, however late they came.
    const chargedMs = finished ? elapsedMs : copy && game.phase === 'ended' ? elapsedIn(game, now) : 0;
    const { sets, wrongClaims, wrongAdds, score } = figuresOf(contest, place, chargedMs);
    const { id, name, computer, left, late = false } = player;
    const finishedMs = finished ? elapsedMs : null;
    // This runs for every seat at every claim, and in Node 20 spreading the parts made it many times as slow.
    const standing = {
      id,
      name,
      sets,
      wrongClaims,
      wrongAdds,
      score,
      finishedMs,
      wins: wins?.[id] ?? 0,
      rank: 0,
      late,
      left,
    };
    return computer ? Object.assign(standing, { computer }) : standing;
  });
}
