// What each player is sent where that is not the same for all: with own copies, or with results that are withheld.
import type { GameResult, PlayerId, Standing, TableEvent, TableView } from './protocol.js';
import type { OwnCards } from './view.js';

export const isPersonal = ({ game, ownResults }: TableView): boolean => !!game && !!(game.ownCopies || ownResults);

/** Whether the event only moves cards and scores, which no other row and nothing in the lobby depends on. */
export function isPlay({ type }: TableEvent): boolean {
  return type === 'set' || type === 'not-set' || type === 'added' || type === 'wrong-add';
}

const isOwnMove = (event: TableEvent): event is Extract<TableEvent, { player: unknown }> =>
  isPlay(event) || event.type === 'finished';

/** A rank would tell of the others. */
const ownAmong = (players: readonly Standing[], viewer: PlayerId): Standing[] =>
  players.filter(({ id }) => id === viewer).map((own) => ({ ...own, rank: 1 }));

/** While own copies are being played only the host follows everyone, so that traffic grows no faster than the class. */
export function viewFor(view: TableView, viewer: PlayerId, own?: OwnCards): TableView {
  const { game, host, ownResults } = view;
  if (!game || !isPersonal(view)) return view;
  const seesAll = viewer === host || (!ownResults && game.phase === 'ended');
  return { ...view, game: { ...game, ...own, players: seesAll ? game.players : ownAmong(game.players, viewer) } };
}

export function eventsFor({ game }: TableView, viewer: PlayerId, events: readonly TableEvent[]): readonly TableEvent[] {
  return game?.ownCopies ? events.filter((event) => !isOwnMove(event) || event.player.id === viewer) : events;
}

/** Who can see a difference after these events, if not everyone. */
export function audienceOf({ game, host }: TableView, events: readonly TableEvent[]): PlayerId[] | undefined {
  if (!game?.ownCopies || !events.every(isOwnMove)) return undefined;
  return [...events.map(({ player }) => player.id), host ?? []].flat();
}

export const withheldFrom = (result: GameResult, viewer: PlayerId): GameResult => ({
  ...result,
  withheld: true,
  players: ownAmong(result.players, viewer),
});
