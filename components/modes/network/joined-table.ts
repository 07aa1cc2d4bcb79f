import type { Handle } from '../../../engine/cards.js';
import { FACE_DOWN } from '../../../engine/cards.js';
import { findsOf, type Take } from '../../../engine/finds.js';
import type { GameView, Snapshot, TableEvent, TableView, Update } from '../../../engine/network/protocol.js';
import type { Cards } from '../../../engine/variant.js';
import { Board, type BoardView } from '../../board/board.js';
import { freeGrid } from '../../board/free-grid.js';
import type { KeyHandlers } from '../../board/keys.js';
import { cardNames } from '../../cards/words.js';
import { Lifetime, Timer } from '../../common/lifetime.js';
import type { Reviewed } from '../../dialogs/review.js';
import { Ending } from '../../host/ending.js';
import { playersText } from '../../locales/en/players.js';
import type { Played } from '../../host/progress.js';
import type { Context } from '../../services/context.js';
import type { RenderHooks } from '../../services/display.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { Lock } from '../../host/lock.js';
import type { Client } from './client.js';
import { Plays } from './plays.js';
import type { Chat } from './screens/chat.js';
import { hasWon, headlineOf, ranked } from './screens/results.js';
import { TableState } from './table-state.js';
import type { WarmUp } from './warm-up.js';
import { nameOf, textOf } from './words.js';

const CLUB_NEWS: readonly TableEvent['type'][] = ['club', 'ended', 'configured'];

/** The player's time at one table: it takes the server's news of it to the board, the chat, the player and the page. */
export class JoinedTable {
  readonly table: TableState;
  readonly board: Board;
  readonly plays: Plays;
  readonly lock: Lock;
  readonly ending: Ending;
  /** Goes up whenever the club's page may have changed. */
  clubChanges = 0;
  /** Whether the table's last game ended before this player's eyes. */
  sawEnd = false;

  readonly #context: Context;
  readonly #client: Client;
  readonly #calledToPlay: () => void;
  readonly #lifetime = new Lifetime();
  readonly #timer = new Timer(this.#lifetime);
  /** The last number of the countdown that was sounded. */
  #counted = 0;
  #takes: Take[] = [];
  #warmUp?: WarmUp;
  #warmingUp = false;

  /** `calledToPlay` is called when a game begins that the player is in. */
  constructor(
    context: Context,
    client: Client,
    readonly chat: Chat,
    view: TableView,
    readonly variantUI: VariantUI,
    calledToPlay: () => void,
  ) {
    this.#context = context;
    this.#client = client;
    this.#calledToPlay = calledToPlay;
    this.table = new TableState(client.me.id, view, variantUI.variant);
    const grid = freeGrid(context.settings);
    this.board = new Board({ ...context, lifetime: this.#lifetime }, () => ({ grid, ...this.#boardView() }));
    this.plays = new Plays(context, client, this.table, this.board, variantUI);
    this.lock = new Lock({ ...context, lifetime: this.#lifetime }, () => this.plays.lockedMs);
    this.ending = new Ending({ ...context, lifetime: this.#lifetime });
    context.sound.prepare();
  }

  /** The latest game, as far as it was played in this player's sight. */
  get reviewed(): Reviewed {
    const { variantUI } = this;
    const { view, previous, finished } = this.table;
    const { layout = [], players = [], elapsedMs = 0 } = view.game ?? {};
    const end = {
      layout: layout.filter((card) => card !== FACE_DOWN),
      previous,
      atMs: finished?.finishedMs ?? elapsedMs,
    };
    const takerName = (place: number): string | undefined => {
      const player = players[place];
      return player && player.id !== this.#client.me.id ? nameOf(this.#context.words, player) : undefined;
    };
    return { variantUI, finds: this.#takes.length > 0 ? findsOf(variantUI.variant, this.#takes, end) : [], takerName };
  }

  /** The ended game for the player's pace, if it was of Classic and they saw all of it as one of its players. */
  get played(): Played | undefined {
    const { game } = this.table.view;
    const player = game?.players.findIndex(({ id, left }) => id === this.#client.me.id && !left) ?? -1;
    if (game?.phase !== 'ended' || player < 0 || this.variantUI.name !== 'classic') return undefined;
    const takers = game.ownCopies ? [game.players[player]!] : game.players;
    if (takers.reduce((sum, { sets }) => sum + sets, 0) !== this.#takes.length || !this.ending.isFresh)
      return undefined;
    return {
      id: game.id,
      endedOn: Date.now(),
      finds: this.reviewed.finds,
      player,
      addsCards: !game.goal,
      isKnown: false,
    };
  }

  /** The board on which the player is warming up, if they are. */
  get warmUpBoard(): Board | undefined {
    return this.#warmingUp ? this.#warmUp?.board : undefined;
  }

  get hooks(): RenderHooks[] {
    return [this.lock, this.warmUpBoard ?? this.board];
  }

  warmUp(on: boolean): void {
    if (on && !this.#warmUp) {
      return void this.#context.loader.load(
        () => import('./warm-up.js'),
        ({ WarmUp }) => {
          if (this.#lifetime.over || this.table.role === 'active') return;
          this.#warmUp ??= new WarmUp({ ...this.#context, lifetime: this.#lifetime }, this.variantUI);
          this.warmUp(true);
        },
      );
    }
    this.#context.messages.say(on ? () => textOf(this.#context.words).warmingUp : undefined);
    this.#warmingUp = on;
    this.#context.focus.moveAfterRender();
  }

  restore({ table, chat }: Snapshot): void {
    this.chat.restore(chat);
    this.clubChanges++;
    this.#show(table, []);
  }

  update({ table, events }: Update): void {
    this.chat.add(events, table.seats.length);
    if (events.some(({ type }) => CLUB_NEWS.includes(type))) this.clubChanges++;
    this.#show(table, events);
  }

  keys(): KeyHandlers {
    if (this.warmUpBoard) return this.warmUpBoard.keys();
    return { ...this.board.keys(), add: this.plays.possible && !this.table.running?.goal ? this.plays.add : undefined };
  }

  end(): void {
    this.#lifetime.end();
  }

  #boardView(): Omit<BoardView, 'grid'> {
    const game = this.table.running;
    const { pending, possible, claim } = this.plays;
    const { variant } = this.variantUI;
    const { previous, view } = this.table;
    if (view.game?.phase === 'ended') {
      const layout = view.game.layout.filter((card) => card !== FACE_DOWN);
      return { variant, layout, previous, marked: variant.find(layout, previous), isOver: true };
    }
    if (game?.phase !== 'playing')
      return { variant, layout: Array<Handle>(variant.layoutSize).fill(FACE_DOWN), covered: true };
    return {
      variant,
      layout: game.layout,
      previous,
      pending,
      locked: this.lock.on,
      timed: possible,
      claim: possible ? claim : undefined,
    };
  }

  #show(view: TableView, events: readonly TableEvent[]): void {
    const before = this.table.view.game;
    const { game } = view;
    const { previous, role } = this.table;
    this.table.update(view);
    if (game?.id !== before?.id) this.#takes = [];
    else if (game && before) this.#noteTakes(events, before.layout, game.elapsedMs, previous);
    // A game begins for this player, who may be a latecomer.
    if (this.table.role === 'active' && (role !== 'active' || game?.id !== before?.id)) {
      if (this.#warmingUp) this.warmUp(false);
      this.#calledToPlay();
    }
    const dealt = game?.layout.filter((card) => !before?.layout.includes(card)) ?? [];
    this.plays.tell(events, dealt, previous);
    // Phases are told from the views, since a start or an end may have fallen between two connections.
    if (game?.id !== before?.id || game?.phase !== before?.phase)
      this.#enterPhase(
        game,
        before,
        events.some((event) => 'byHost' in event),
      );
    this.#tick();
  }

  #noteTakes(events: readonly TableEvent[], lying: readonly Handle[], atMs: number, previous?: Cards): void {
    for (const event of events) {
      if (event.type !== 'set') continue;
      const { cards, player } = event;
      const turnedUp = cards.filter((card) => !lying.includes(card) && !previous?.includes(card));
      const layout = lying.flatMap((card) => (card === FACE_DOWN ? turnedUp : card));
      const place = this.table.view.game!.players.findIndex(({ id }) => id === player.id);
      this.#takes.push({ layout, previous, cards, atMs, hinted: false, player: place });
    }
  }

  #enterPhase(game: GameView | null, before: GameView | null, byHost: boolean): void {
    const { words, messages, sound, events } = this.#context;
    const active = this.table.role === 'active';
    this.board.clear();
    if (game?.phase !== 'ended') messages.showLastSet();
    this.sawEnd = game?.phase === 'ended' && !!before;
    if (this.sawEnd) this.ending.begin();
    else this.ending.forget();
    if (!game)
      return messages.say(
        before?.phase === 'countdown' ? () => textOf(words)[byHost ? 'calledOff' : 'cancelled'] : undefined,
      );
    if (game.phase === 'countdown') {
      messages.announce(() => textOf(words).getReady);
      this.#counted = 0;
    } else if (game.phase === 'playing') {
      messages.say(active ? () => textOf(words).go : undefined, 'good', () => cardNames(words, game.layout));
      sound.play('set');
      events.emit('set-game-start', {});
    } else {
      messages.announce(
        () => `${words.of('players', playersText).results}: ${headlineOf(words, this.#client.me, this.table.shown!)}`,
      );
      sound.play(!this.table.view.ownResults && hasWon(this.#client.me, game) ? 'win' : 'end');
      events.emit('set-game-end', { results: ranked(game).map(({ name, rank, score }) => ({ name, rank, score })) });
    }
  }

  /** Runs at each full second before and after the deal. */
  #tick(): void {
    const { running, role, msSinceDeal, secondsToDeal } = this.table;
    const intoSecond = msSinceDeal - 1000 * Math.floor(msSinceDeal / 1000);
    if (running) this.#timer.set(() => this.#tick(), this.#client.offline ? 1000 : 1001 - intoSecond);
    else this.#timer.clear();
    if (running?.phase === 'countdown' && secondsToDeal !== this.#counted) {
      this.#counted = secondsToDeal;
      if (role === 'active') this.#context.sound.play('tick');
    }
    this.#context.display.redraw();
  }
}
