// Computers at a table. They have no seat and no connection: a computer's next move waits in the line of held plays.
import { computerMove } from '../computer.js';
import type { Level } from '../levels.js';
import { FIRST_MATCH, matchAfter, paceOf } from '../match.js';
import { isOver, lockOf, sightOf } from './contest.js';
import { LIMITS } from './limits.js';
import type { Play, PlayerId, RefusalCode, Standing } from './protocol.js';
import { changeGame, changeTable, computersOf, isPresent, placeOf, playerOf, variantOf } from './state.js';
import type { Draft, Game, HeldPlay } from './state.js';

export function addComputer(draft: Draft, level: Level): RefusalCode | undefined {
  const { table } = draft;
  const computers = computersOf(table);
  if (computers.length >= LIMITS.computers) return 'too-many-computers';
  let number = 1;
  while (computers.some(({ computer }) => computer.number === number)) number++;
  // The name is what a client of the first release knows it by.
  const added = {
    id: `computer.${table.seq - (table.privateUpdates ?? 0)}`,
    name: `Computer ${number}`,
    computer: { number, level },
  };
  changeTable(draft, { computers: [...computers, added] });
  draft.events.push({ type: 'joined', player: playerOf(added) });
  return undefined;
}

function planFor({ table, now, rules }: Draft, game: Game, player: PlayerId, level: Level): HeldPlay {
  const { contest, place, startsAt } = placeOf(game, player);
  const { layout, layoutVersion, previous } = sightOf(contest);
  const pace = paceOf(level, table.match ?? FIRST_MATCH);
  const move = computerMove({ variant: variantOf(table), layout, previous }, pace, rules.random);
  const play: Play =
    move.type === 'add'
      ? { type: 'add', game: game.id, layoutVersion }
      : { type: 'claim', game: game.id, cards: move.cards, previous };
  const at = Math.max(now, startsAt + lockOf(contest, place)) + move.afterMs;
  return { id: '', player, play, at, due: at, seen: layoutVersion };
}

/**
 * Sees to it that each computer in the game has its next move in line. When the cards have changed, it thinks again,
 * unless it has already reached for them. While no person is there to play, the computers wait.
 */
export function planComputers(draft: Draft): void {
  const { game, seats } = draft.table;
  if (game?.phase !== 'playing' || !game.players.some(({ computer }) => computer)) return;
  const isWatched = seats.some(isPresent);
  const thinking = game.players.filter(
    ({ id, computer, left }) => computer && !left && isWatched && !isOver(placeOf(game, id).contest),
  );
  const stands = ({ player, at, seen }: HeldPlay): boolean =>
    seen === undefined ||
    (thinking.some(({ id }) => id === player) &&
      (at <= draft.now || seen === sightOf(placeOf(game, player).contest).layoutVersion));
  const held = game.held.filter(stands);
  const planned = thinking
    .filter(({ id }) => !held.some(({ player }) => player === id))
    .map(({ id, computer }) => planFor(draft, game, id, computer!.level));
  if (planned.length === 0 && held.length === game.held.length) return;
  changeGame(draft, { held: [...held, ...planned].sort((a, b) => a.at - b.at) });
}

/** Sets the pace of the level `match` by a game that has been played to its end. */
export function learnFrom(draft: Draft, standings: readonly Standing[]): void {
  const stayed = standings.filter(({ left }) => !left);
  const best = (players: readonly Standing[]): Standing | undefined =>
    players.toSorted((a, b) => b.sets - a.sets || a.rank - b.rank)[0];
  const person = best(stayed.filter(({ computer }) => !computer));
  const rival = best(stayed.filter(({ computer }) => computer?.level === 'match'));
  if (!person || !rival) return;
  // With own copies both get to the goal, and it is the time that tells them apart.
  const figures =
    person.finishedMs && rival.finishedMs
      ? ([rival.finishedMs, person.finishedMs] as const)
      : ([person.sets, rival.sets] as const);
  changeTable(draft, { match: matchAfter(draft.table.match ?? FIRST_MATCH, figures[0], figures[1]) });
}
