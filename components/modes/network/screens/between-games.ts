import { html, nothing, type CSSResult } from 'lit';
import { LIMITS } from '../../../../engine/network/limits.js';
import type { TableRequest } from '../../../../engine/network/protocol.js';
import { standardText } from '../../../locales/en/standard.js';
import type { Coach } from '../../../host/coach.js';
import type { Context } from '../../../services/context.js';
import type { RenderHooks } from '../../../services/display.js';
import type { Action, Actions } from '../../../widgets/buttons.js';
import { fan } from '../../../widgets/doors.js';
import { links, primary } from '../../../widgets/panel.js';
import type { Client } from '../client.js';
import type { ClubRoom } from '../club/index.js';
import type { DialogOpener } from '../dialog-opener.js';
import type { JoinedTable } from '../joined-table.js';
import { timeZone } from '../time-zone.js';
import { isolate, raceText, textOf } from '../words.js';
import type { HostTools } from './host-tools.js';

/** No game ends in its first seconds, so the result loads while one is played. */
let results: typeof import('./result-screen.js') | undefined;

/** The time between games: the invitation or the last game's results, and what it takes to start the next. */
export class BetweenGames implements RenderHooks {
  readonly #context: Context;
  readonly #client: Client;
  readonly #dialogs: DialogOpener;
  readonly #joined: JoinedTable;
  readonly #tools: HostTools;
  readonly #logOff: () => unknown;
  #hasAsked = false;
  #hasAskedForRoom = false;
  #room?: ClubRoom;
  #coach?: Coach;
  /** The id of the last game that went to the coach. */
  #coached?: string;

  constructor(
    context: Context,
    client: Client,
    dialogs: DialogOpener,
    joined: JoinedTable,
    tools: HostTools,
    logOff: () => unknown,
  ) {
    this.#logOff = logOff;
    this.#context = context;
    this.#client = client;
    this.#dialogs = dialogs;
    this.#joined = joined;
    this.#tools = tools;
  }

  get styles(): readonly CSSResult[] {
    return [...(results?.styles ?? []), ...(this.#room?.styles ?? [])];
  }

  /** Of a club, once it has loaded. */
  get room(): ClubRoom | undefined {
    return this.#room;
  }

  beforeRender(): void {
    const { played, table } = this.#joined;
    this.#room?.follow();
    if (table.view.club && !this.#hasAskedForRoom) {
      this.#hasAskedForRoom = true;
      void this.#context.loader.load(
        () => import('../club/index.js'),
        ({ ClubRoom }) => (this.#room = new ClubRoom(this.#context, this.#client, this.#dialogs, this.#joined)),
      );
    }
    if (results && played && played.id !== this.#coached) {
      this.#coached = played.id;
      void (this.#coach ??= new results.Coach(this.#context)).takeIn(played);
    }
    if (results || this.#hasAsked || !this.#joined.table.view.game) return;
    this.#hasAsked = true;
    void this.#context.loader.load(
      () => import('./result-screen.js'),
      (module) => (results = module),
    );
  }

  render(): unknown {
    const { words } = this.#context;
    const { table, board } = this.#joined;
    const t = textOf(words);
    const { enough, game, variant = 'classic' } = table.view;
    const pips = Array.from({ length: enough }, (_, at) => html`<i class=${at < table.ready ? 'net-taken' : ''}></i>`);
    const status = html`<p class="net-pips note">
        ${pips} ${[t.waitingCount(table.ready, enough), ...this.#facts()].join(' · ')}
      </p>
      <p class="note net-next" role="status">${this.advice()}</p>`;
    const wait = this.waitAction();
    const mustWait = table.role !== 'waiting' && !table.runsGames;
    const next = mustWait ? wait : this.startAction();
    const others = [!mustWait && wait, ...this.#otherActions()];
    if (this.#room?.isOnShow) {
      const [invite, ...meanwhile] = this.#whileShort();
      return this.#room.render(status, next ?? (invite || undefined), [
        !!next && invite,
        !mustWait && wait,
        ...meanwhile,
      ]);
    }
    const verdict = game?.id === this.#coached ? this.#coach?.verdict(game!.id) : undefined;
    if (game)
      return [
        board.element,
        results?.resultOf(words, this.#client.me, this.#joined, {
          details: [verdict, this.#tools.code(), status],
          next,
          others,
        }),
      ];
    const invitation = this.#tools.invitation(!next);
    return html`<div class="panel net-between">
      ${invitation ? nothing : fan(words, 'versus')}
      <h2 class=${invitation ? 'spoken' : ''} tabindex="-1" ?data-focus=${!next}>${t.nextGame}</h2>
      ${invitation}${variant === 'classic' ? nothing : html`<p class="note">${words.t.goal}</p>`}${status}
      <div class="buttons">${next && primary(next)}${links(others)}</div>
    </div>`;
  }

  advice(): string {
    const t = textOf(this.#context.words);
    const { view, role, ready, runsGames } = this.#joined.table;
    if (runsGames) return t.youStart;
    if (role !== 'waiting') return t.pressWait;
    if (view.hostRuns) return t.hostStarts;
    return ready >= view.enough ? t.canStart : view.autoWait ? t.waitForFriend : t.needMore(view.enough - ready);
  }

  /** Wait, or Stop waiting. */
  waitAction(): Action | undefined {
    const t = textOf(this.#context.words);
    const isWaiting = this.#joined.table.role === 'waiting';
    const press = (): unknown => this.ask({ type: isWaiting ? 'unwait' : 'wait' });
    return this.#client.offline ? undefined : { label: isWaiting ? t.stopWaiting : t.wait, press };
  }

  startAction(): Action | undefined {
    const t = textOf(this.#context.words);
    const { view, role, ready, runsGames } = this.#joined.table;
    const mayStart = runsGames || (role === 'waiting' && !view.hostRuns);
    if (!mayStart || ready < view.enough || this.#client.offline) return undefined;
    return { label: view.game ? t.rematch : t.start, press: () => this.ask({ type: 'start' }) };
  }

  warmUpAction(): Action | false {
    const { role, running } = this.#joined.table;
    const mustWait = role === 'waiting' && (!!running || !this.startAction());
    return mustWait && { label: textOf(this.#context.words).warmUp, press: () => this.#joined.warmUp(true) };
  }

  ask(request: TableRequest): unknown {
    return this.#client.offline || this.#client.ask(request, this.#joined.table.view.id);
  }

  readonly invite = (): void => {
    this.#dialogs.open(({ inviteDialog }) => inviteDialog(this.#context, this.#client, () => this.#joined.table.view));
  };

  /** How the next game will differ from plain Standard. */
  #facts(): string[] {
    const { words } = this.#context;
    const { goal, variant = 'classic', lastCard } = this.#joined.table.view;
    return goal ? [raceText(words, goal, variant)] : lastCard === 'face-down' ? [textOf(words).faceDown] : [];
  }

  #otherActions(): Actions {
    const context = this.#context;
    const client = this.#client;
    const { table, reviewed } = this.#joined;
    const t = textOf(context.words);
    const { isHost, runsGames, view } = table;
    const { game, club } = view;
    const isKept = client.serverHas('clubs') && !client.offline;
    const review = (): unknown =>
      context.loader.load(
        () => import('../dialogs/review.js'),
        ({ openReview, reviewKeptGame }) =>
          isKept ? reviewKeptGame(context, client, game!.id) : openReview(context, reviewed),
      );
    const keep = (): unknown => this.ask({ type: 'keep', timeZone: timeZone() });
    const seat = view.seats.find(({ id }) => id === client.me.id);
    return [
      !!game &&
        (isKept ? game.players.length > 0 && !table.isVeiled : reviewed.finds.length > 0) && {
          label: context.words.of('standard', standardText).review,
          press: review,
        },
      this.#tools.rankingAction(),
      !!game && isHost && (runsGames || !!game.ownCopies) && { label: t.saveResults, press: this.#tools.saveResults },
      isHost && isKept && !club && { label: t.keep, press: keep },
      this.#room?.standingsAction(),
      ...this.#whileShort(),
      !!view.hostRuns && !isHost && !!seat && { label: `${isolate(seat.name)}: ${t.notYou}`, press: this.#logOff },
    ];
  }

  /** What there is to do until the game can start. */
  #whileShort(): Actions {
    const client = this.#client;
    const t = textOf(this.#context.words);
    const { isHost, view } = this.#joined.table;
    const isShort = view.seats.length < view.enough;
    const addComputer = (): unknown =>
      this.ask({ type: 'add-computer', level: this.#context.settings.preferences.level });
    const mayAddComputer = isHost && isShort && view.seats.length <= LIMITS.computers && client.serverHas('computers');
    return [
      isShort && !this.#tools.showsInvitation && { label: t.inviteFriends, press: this.invite },
      this.warmUpAction(),
      mayAddComputer && !client.offline && { label: t.addComputer, press: addComputer },
    ];
  }
}
