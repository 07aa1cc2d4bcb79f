// What each player is sent where that is not the same for all: with own copies, or with results that are withheld.
import type { GameResult, PlayerId, Standing, TableEvent, TableView } from './protocol.js';
import { seatOf, type Table } from './state.js';
import type { OwnCards } from './view.js';

export const isPersonal = ({ game, ownResults }: TableView): boolean => !!game && !!(game.ownCopies || ownResults);

/** Whether the event only moves cards and scores, which no other row and nothing in the lobby depends on. */
export function isPlay({ type }: TableEvent): boolean {
  return type === 'set' || type === 'not-set' || type === 'added' || type === 'wrong-add';
}

/** With own copies a move is its player's alone, and where results are withheld so is a mistake. */
function moverOf(event: TableEvent, ownCopies: boolean, ownResults: boolean): PlayerId | undefined {
  const isMistake = event.type === 'not-set' || event.type === 'wrong-add';
  const isPrivate = ownCopies ? isPlay(event) || event.type === 'finished' : ownResults && isMistake;
  return isPrivate && 'player' in event ? event.player.id : undefined;
}

const ownAmong = (players: readonly Standing[], viewer: PlayerId): Standing[] =>
  players.filter(({ id }) => id === viewer);

/** While own copies are being played only the host follows everyone, so that traffic grows no faster than the class. */
export function viewFor(view: TableView, viewer: PlayerId, own?: OwnCards): TableView {
  const { game, host, ownResults } = view;
  if (!game || !isPersonal(view)) return view;
  const seesAll = viewer === host || (!ownResults && game.phase === 'ended');
  return { ...view, game: { ...game, ...own, players: seesAll ? game.players : ownAmong(game.players, viewer) } };
}

/** `seq` is the number of the viewer's own update, which a line of chat repeats. */
export function eventsFor(
  view: TableView,
  viewer: PlayerId,
  events: readonly TableEvent[],
  seq: number,
): readonly TableEvent[] {
  return events
    .filter((event) => (moverOf(event, !!view.game?.ownCopies, !!view.ownResults) ?? viewer) === viewer)
    .map((event) => (event.type === 'chat' ? { ...event, seq } : event));
}

/** Who can see a difference after these events, if not everyone. */
export function audienceOf({ game, host, options }: Table, events: readonly TableEvent[]): PlayerId[] | undefined {
  const movers = events.map((event) => moverOf(event, !!game?.copies, !!options.ownResults));
  return movers.includes(undefined) ? undefined : [...(movers as PlayerId[]), host ?? []].flat();
}

/** How many of the table's updates a seated player was not sent. Their own are numbered without those. */
export const unseenBy = (table: Table, player: PlayerId): number =>
  (table.privateUpdates ?? 0) - (seatOf(table, player)?.privateUpdates ?? 0);

export const withheldFrom = (result: GameResult, viewer: PlayerId): GameResult => ({
  ...result,
  withheld: true,
  // A rank would tell of the others.
  players: ownAmong(result.players, viewer).map((own) => ({ ...own, rank: 1 })),
});
