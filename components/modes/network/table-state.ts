import { timePenalty } from '../../../engine/network/apply.js';
import type { GameView, SeatView, Standing, TableView } from '../../../engine/network/protocol.js';
import type { Cards, Variant } from '../../../engine/variant.js';
import { looksAt, type PlayerLooks } from '../../widgets/players.js';
import { NO_GAME, type ModeState } from '../../host/mode.js';

/** The table where the player sits: what the server last said of it, and its clock since then. */
export class TableState {
  readonly #me: string;
  readonly #variant: Variant;
  #view: TableView;
  /** When the cards were dealt, or will be, on the monotonic clock. */
  #dealtAt = 0;
  /** When the clock was stopped, since the server's may have stopped too. */
  #heldAt?: number;
  /** The game whose ranking the host has asked to see. */
  #unveiled?: string;

  constructor(me: string, view: TableView, variant: Variant) {
    this.#me = me;
    this.#variant = variant;
    this.#view = view;
  }

  get view(): TableView {
    return this.#view;
  }

  get role(): SeatView['role'] | undefined {
    return this.#view.seats.find(({ id }) => id === this.#me)?.role;
  }

  get isHost(): boolean {
    return this.#view.host === this.#me;
  }

  /** Whether the player runs the games at this table, as a teacher does. */
  get runsGames(): boolean {
    return this.isHost && !!this.#view.hostRuns;
  }

  /** Whether the others' results are kept from this player. */
  get withheld(): boolean {
    return !this.isHost && !!this.#view.ownResults;
  }

  /** Whether the host's screen, which may be on the wall, keeps the others' results from the room. */
  get isVeiled(): boolean {
    const { ownResults, game } = this.#view;
    return this.isHost && !!ownResults && this.#unveiled !== game?.id;
  }

  /** The game, without the standings that are veiled. */
  get shown(): GameView | null {
    const { game } = this.#view;
    return game && this.isVeiled ? { ...game, players: game.players.filter(({ id }) => id === this.#me) } : game;
  }

  veil(on: boolean): void {
    this.#unveiled = on ? undefined : this.#view.game?.id;
  }

  /** The player's standing, once they have got to the end of their own copy. */
  get finished(): Standing | undefined {
    return this.#view.game?.players.find(({ id, finishedMs }) => id === this.#me && typeof finishedMs === 'number');
  }

  /** How many count toward enough. */
  get ready(): number {
    return this.#view.seats.filter(({ role, away }) => role === 'waiting' && !away).length;
  }

  get running(): GameView | undefined {
    const { game } = this.#view;
    return game && game.phase !== 'ended' ? game : undefined;
  }

  /** Where the variant has links: the cards of the last set, or none before the first. */
  get previous(): Cards | undefined {
    return this.#variant.links ? (this.#view.game?.lastSet?.cards ?? []) : undefined;
  }

  /** Whether all the people who are left in the running game are away. */
  get stalled(): boolean {
    return this.#view.seats.every(({ role, away, computer }) => role !== 'active' || away || computer);
  }

  /** Negative during the countdown. */
  get msSinceDeal(): number {
    return (this.#heldAt ?? performance.now()) - this.#dealtAt;
  }

  get elapsedMs(): number {
    const { game } = this.#view;
    return game?.phase === 'playing' && !this.finished ? Math.floor(this.msSinceDeal) : (game?.elapsedMs ?? 0);
  }

  get secondsToDeal(): number {
    return Math.max(1, Math.ceil(-this.msSinceDeal / 1000));
  }

  update(view: TableView): void {
    const { game } = (this.#view = view);
    if (game) this.#dealtAt = performance.now() + game.startsInMs - game.elapsedMs;
    this.#heldAt &&= performance.now();
  }

  holdClock(held: boolean): void {
    this.#heldAt = held ? (this.#heldAt ?? performance.now()) : undefined;
  }

  /** The score as of now, rather than as of the last update. */
  scoreOf({ score }: Standing, elapsedMs = this.elapsedMs): number {
    const game = this.#view.game!;
    return score + timePenalty(game, game.elapsedMs) - timePenalty(game, elapsedMs);
  }

  /** For one of the game's players. */
  looksOf(id: string): PlayerLooks | undefined {
    const players = this.#view.game?.players ?? [];
    const place = players.findIndex((player) => player.id === id);
    const initials = players.map(({ name, computer }) => (computer ? '' : [...name][0]!.toUpperCase()));
    const initial = initials[place];
    // An initial tells more than a sign does, unless two players share it.
    const isOwn = initial && initials.filter((each) => each === initial).length === 1;
    return place < 0 ? undefined : { ...looksAt(place), ...(isOwn && { mark: initial }) };
  }

  state(): ModeState {
    const { game, id: table } = this.#view;
    if (!game) return { ...NO_GAME, table };
    const mine = game.players.find(({ id }) => id === this.#me);
    const status = game.phase === 'countdown' ? 'ready' : game.phase;
    const { layout: cards, deckCount } = game;
    const { elapsedMs, previous } = this;
    return {
      status,
      cards,
      previous,
      deckCount,
      elapsedMs,
      table,
      ...(mine && { score: this.scoreOf(mine, elapsedMs) }),
    };
  }
}
