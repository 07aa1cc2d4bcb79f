import type { GameView, Player, SeatView, Snapshot as TableSnapshot } from '../../../engine/network/protocol.js';
import type { Done, Standing, TableEvent, TableRequest, TableView, Update } from '../../../engine/network/protocol.js';
import { cardNames } from '../../cards/words.js';
import type { NetworkText } from '../../locales/en/network.js';
import { Clock } from '../clock.js';
import type { Snapshot } from '../mode.js';
import { closeDialog } from './parts.js';
import { Plays } from './plays.js';
import { headline, ranked } from './results.js';
import type { Visit } from './visit.js';

/** A line of chat, or news of a player. */
export type LogLine = { readonly key: string; readonly player: Player } & (
  { readonly text: string } | { readonly news: keyof NetworkText['news'] }
);

const LOG_LENGTH = 200;
/** At a fuller table, comings and goings would drown the chat. */
const SEATS_WITH_NEWS = 8;
/** The clock only counts up, so in a countdown it runs toward this. */
const ZERO_HOUR_MS = 3_600_000;

/** The table where the player sits: what the server last said of it, its clock and its chat. */
export class Room {
  table: TableView;
  log: LogLine[] = [];
  /** The message that is being typed. */
  draft = '';
  readonly plays: Plays;

  readonly #visit: Visit;
  readonly #clock = new Clock(() => this.#tick());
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
    return this.table.game?.phase === 'countdown' ? 0 : this.#clock.elapsedMs;
  }

  /** The seconds until the cards are dealt. */
  get count(): number {
    return Math.max(1, Math.ceil((ZERO_HOUR_MS - this.#clock.elapsedMs) / 1000));
  }

  /** The score as of now, rather than as of the last update. */
  scoreOf({ score }: Standing): number {
    return score + Math.floor(this.table.game!.elapsedMs / 1000) - Math.floor(this.elapsedMs / 1000);
  }

  snapshot(): Snapshot {
    const { game } = this.table;
    if (!game) return { status: 'ready', cards: [], deckCount: 0 };
    const mine = game.players.find(({ id }) => id === this.#visit.me.id);
    const status = game.phase === 'countdown' ? 'ready' : game.phase;
    const { layout: cards, deckCount } = game;
    return { status, cards, deckCount, elapsedMs: this.elapsedMs, ...(mine && { score: this.scoreOf(mine) }) };
  }

  ask(request: TableRequest): Promise<Done | undefined> {
    return this.#visit.ask(request, this.table.id);
  }

  restore({ table, chat }: TableSnapshot): void {
    this.log = chat.map(({ seq, player, text }) => ({ key: `${seq}`, player, text }));
    this.#show(table, []);
  }

  update({ seq, table, events }: Update): void {
    const lines = events.flatMap((event, index): LogLine[] => {
      if (event.type === 'chat') return [{ key: `${seq}`, player: event.player, text: event.text }];
      const news = event.type === 'unseated' && event.cause === 'removed' ? event.cause : event.type;
      if (table.seats.length > SEATS_WITH_NEWS && news !== 'host' && news !== 'removed') return [];
      if (!('player' in event && news in this.#visit.t.news)) return [];
      return [{ key: `${seq}.${index}`, player: event.player, news: news as keyof NetworkText['news'] }];
    });
    this.log = [...this.log, ...lines].slice(-LOG_LENGTH);
    this.#show(table, events);
  }

  stop(): void {
    this.#clock.halt();
  }

  #show(table: TableView, events: readonly TableEvent[]): void {
    const before = this.table.game;
    const { game } = (this.table = table);
    this.#clock.halt(game?.phase === 'countdown' ? ZERO_HOUR_MS - game.startsInMs : (game?.elapsedMs ?? 0));
    if (this.running) this.#clock.run();
    const dealt = game?.layout.filter((card) => !before?.layout.includes(card)) ?? [];
    for (const event of events) this.plays.tell(event, dealt);
    // Phases are told from the views, since a start or an end may have fallen between two connections.
    if (game?.id !== before?.id || game?.phase !== before?.phase) this.#enterPhase(game, before);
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
      this.#tick();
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
    closeDialog(shell);
    const typing = shell.host.shadowRoot!.activeElement?.matches('.net-say input');
    if (shell.host.matches(':focus-within') && !typing) void shell.host.updateComplete.then(() => shell.host.focus());
  }

  #tick(): void {
    const { shell } = this.#visit;
    if (this.running?.phase === 'countdown' && this.count !== this.#lastCount) {
      this.#lastCount = this.count;
      if (this.active) shell.effects.play('tick');
    }
    shell.update();
  }
}
