import type { GameView, Player, SeatView, Snapshot as TableSnapshot } from '../../../engine/network/protocol.js';
import type {
  ChatLine,
  Done,
  Standing,
  TableEvent,
  TableRequest,
  TableView,
  Update,
} from '../../../engine/network/protocol.js';
import { cardNames } from '../../cards/words.js';
import type { NetworkText } from '../../locales/en/network.js';
import type { Snapshot } from '../mode.js';
import { Plays } from './plays.js';
import { headline, ranked } from './results.js';
import type { Visit } from './visit.js';

/** A line of chat, or news of a player. */
export type LogLine = ChatLine | { readonly player: Player; readonly news: keyof NetworkText['news'] };

const LOG_LENGTH = 400;
/** At a fuller table, comings and goings would drown the chat. */
const SEATS_WITH_NEWS = 8;

/** The table where the player sits: what the server last said of it, its clock and its chat. */
export class Room {
  table: TableView;
  log: readonly LogLine[] = [];
  /** The message that is being typed. */
  draft = '';
  readonly plays: Plays;

  readonly #visit: Visit;
  /** When the cards were dealt, or will be, on the monotonic clock. */
  #dealtAt = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #lastCount = 0;

  constructor(visit: Visit, table: TableView) {
    this.#visit = visit;
    this.table = table;
    this.plays = new Plays(visit, this);
    visit.shell.effects.prepare();
  }

  get seat(): SeatView | undefined {
    return this.table.seats.find(({ id }) => id === this.#visit.me.id);
  }

  get running(): GameView | undefined {
    const { game } = this.table;
    return game && game.phase !== 'ended' ? game : undefined;
  }

  get active(): boolean {
    return this.seat?.role === 'active';
  }

  get canPlay(): boolean {
    return this.active && this.running?.phase === 'playing' && !this.#visit.offline;
  }

  get elapsedMs(): number {
    const { game } = this.table;
    return game?.phase === 'playing' ? Math.floor(performance.now() - this.#dealtAt) : (game?.elapsedMs ?? 0);
  }

  /** The seconds until the cards are dealt. */
  get count(): number {
    return Math.max(1, Math.ceil((this.#dealtAt - performance.now()) / 1000));
  }

  /** The score as of now, rather than as of the last update. */
  scoreOf({ score }: Standing, elapsedMs = this.elapsedMs): number {
    return score + Math.floor(this.table.game!.elapsedMs / 1000) - Math.floor(elapsedMs / 1000);
  }

  snapshot(): Snapshot {
    const { game } = this.table;
    if (!game) return { status: 'ready', cards: [], deckCount: 0 };
    const mine = game.players.find(({ id }) => id === this.#visit.me.id);
    const status = game.phase === 'countdown' ? 'ready' : game.phase;
    const { layout: cards, deckCount } = game;
    const { elapsedMs } = this;
    return { status, cards, deckCount, elapsedMs, ...(mine && { score: this.scoreOf(mine, elapsedMs) }) };
  }

  ask(request: TableRequest): Promise<Done | undefined> {
    return this.#visit.ask(request, this.table.id);
  }

  restore({ table, chat }: TableSnapshot): void {
    this.log = chat;
    this.#show(table, []);
  }

  update({ table, events }: Update): void {
    const lines = events.flatMap((event): LogLine[] => {
      if (event.type === 'chat') return [event];
      const news = event.type === 'unseated' && event.cause === 'removed' ? event.cause : event.type;
      if (table.seats.length > SEATS_WITH_NEWS && news !== 'host' && news !== 'removed') return [];
      if (!('player' in event && news in this.#visit.t.news)) return [];
      return [{ player: event.player, news: news as keyof NetworkText['news'] }];
    });
    // Dropping a line moves all the others, which a screen reader takes for new ones, so many go at a time.
    this.log = [...this.log.slice(this.log.length > LOG_LENGTH ? -LOG_LENGTH / 4 : 0), ...lines];
    this.#show(table, events);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #show(table: TableView, events: readonly TableEvent[]): void {
    const before = this.table.game;
    const { game } = (this.table = table);
    if (game) this.#dealtAt = performance.now() + game.startsInMs - game.elapsedMs;
    const dealt = game?.layout.filter((card) => !before?.layout.includes(card)) ?? [];
    for (const event of events) this.plays.tell(event, dealt);
    // Phases are told from the views, since a start or an end may have fallen between two connections.
    if (game?.id !== before?.id || game?.phase !== before?.phase) this.#enterPhase(game, before);
    this.#tick();
  }

  #enterPhase(game: GameView | null, before: GameView | null): void {
    const visit = this.#visit;
    const { shell, t } = visit;
    shell.board.clear();
    if (!game) return shell.notices.say(t.cancelled);
    if (game.id !== before?.id && this.active) this.#callToTable();
    if (game.phase === 'countdown') {
      shell.notices.say('', 'plain', t.getReady);
      this.#lastCount = 0;
    } else if (game.phase === 'playing') {
      shell.notices.say(this.active ? t.go : '', 'good', cardNames(shell, game.layout));
      shell.effects.play('set');
      shell.emit('set-game-start', {});
    } else {
      shell.notices.say('', 'plain', `${t.results}: ${headline(visit, game)}`);
      shell.effects.play('win');
      shell.emit('set-game-end', { results: ranked(game).map(({ name, rank, score }) => ({ name, rank, score })) });
    }
  }

  /** The clock will not wait, so nothing may stand between the player and the cards. */
  #callToTable(): void {
    const { shell } = this.#visit;
    this.#visit.browse(false);
    this.#visit.open();
    shell.dialog = undefined;
    const typing = shell.host.shadowRoot!.activeElement?.matches('.net-say input');
    if (shell.host.matches(':focus-within') && !typing) void shell.host.updateComplete.then(() => shell.host.focus());
  }

  /** Runs at each full second before and after the deal. */
  #tick(): void {
    const { shell } = this.#visit;
    const seconds = (performance.now() - this.#dealtAt) / 1000;
    this.stop();
    if (this.running) this.#timer = setTimeout(() => this.#tick(), 1001 - 1000 * (seconds - Math.floor(seconds)));
    if (this.running?.phase === 'countdown' && this.count !== this.#lastCount) {
      this.#lastCount = this.count;
      if (this.active) shell.effects.play('tick');
    }
    shell.update();
  }
}
