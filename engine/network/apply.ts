// The client's side of the feature `changes`. diff.ts makes what this reads.
import type { Changes, GameView, Standing, TableView } from './protocol.js';
import { rankAmong } from './rank.js';

/** The value after the changes. `before` is left alone, and shares with it whatever has not changed. */
export function applyChanges<Value>(before: Value, changes: Changes): Value {
  if (Array.isArray(changes)) {
    const list = before as unknown[];
    return (changes as Changes[]).flatMap((entry) => {
      if (!Array.isArray(entry)) return entry;
      const [at, what] = entry as [number, Changes];
      return typeof what === 'number' ? list.slice(at, at + what) : applyChanges(list[at], what);
    }) as Value;
  }
  if (!changes || typeof changes !== 'object') return changes as Value;
  const fields: Record<string, unknown> = { ...(before as object) };
  for (const [name, change] of Object.entries(changes)) fields[name] = applyChanges(fields[name], change);
  return fields as Value;
}

/** What the time has taken off everybody's score. In a Race it takes nothing, and with own copies it counts at the end. */
export const timePenalty = ({ goal, ownCopies }: GameView, elapsedMs: number): number =>
  goal || ownCopies ? 0 : Math.floor(elapsedMs / 1000);

/**
 * Changes are between bare views, which have no ranks, and scores that the time has taken nothing from. A second, or
 * one player's set, moves those for the whole table, so they are worked out where they are needed and not sent.
 */
function bare(table: TableView): TableView {
  const { game } = table;
  if (!game) return table;
  const penalty = timePenalty(game, game.elapsedMs);
  const players = game.players.map((each) => ({ ...each, score: each.score + penalty, rank: 0 }));
  return { ...table, game: { ...game, players } };
}

/** The players of a bare view, as they are shown. */
export function rankedPlayers(game: GameView): Standing[] {
  const penalty = timePenalty(game, game.elapsedMs);
  return game.players.map((each, _, all) => ({ ...each, score: each.score - penalty, rank: rankAmong(all, each) }));
}

/** A bare view, as it is shown. */
export function ranked(table: TableView): TableView {
  const { game } = table;
  return game ? { ...table, game: { ...game, players: rankedPlayers(game) } } : table;
}

/** The view that a whole `update` would have held. */
export function applyTableChanges(before: TableView, changes: Changes): TableView {
  return ranked(applyChanges(bare(before), changes));
}
