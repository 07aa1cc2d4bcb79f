import type { Done, Player, Request } from '../../../engine/network/protocol.js';
import { readTableCode } from '../../../engine/network/table-code.js';
import type { Display } from '../../services/display.js';
import type { Events } from '../../services/events.js';
import type { Messages } from '../../services/messages.js';
import type { Words } from '../../services/words.js';
import type { Session } from './connection/session.js';
import { explain, textOf } from './words.js';

export interface ClientNeeds {
  readonly words: Words;
  readonly messages: Messages;
  readonly events: Pick<Events, 'emit'>;
  readonly display: Display;
}

/** Several of these may be on their way at once. Of any other command, a second is a double press. */
const REPEATABLE: readonly Request['type'][] = ['claim', 'chat', 'remove', 'readmit'];

/** The server as the screens use it, for one player who is logged in. */
export class Client {
  readonly #needs: ClientNeeds;

  constructor(
    needs: ClientNeeds,
    readonly session: Session,
    readonly me: Player,
    /** A guest whom the server has not seen with this name and password. */
    readonly isNew: boolean,
  ) {
    this.#needs = needs;
  }

  get offline(): boolean {
    return this.session.connection !== 'online';
  }

  serverHas(...features: readonly string[]): boolean {
    return features.every((feature) => this.session.hello?.features?.includes(feature));
  }

  /** Sends a command, and tells the player if it is refused. `table` is the one that it is meant for. */
  async ask(request: Request, table?: string): Promise<Done | undefined> {
    const { words, display } = this.#needs;
    if (this.session.awaits(request.type) && !REPEATABLE.includes(request.type)) return undefined;
    const answer = await this.session.send(request, table);
    display.redraw();
    if (answer.type === 'done') return answer;
    if (request.type === 'join' && answer.code === 'no-such-table' && readTableCode(request.table)) {
      return void this.complain(textOf(words).wrongCode);
    }
    // Leaving is the one command that the server does not know again when it is repeated.
    if (request.type !== 'leave-table' || answer.code !== 'not-seated') this.complain(explain(words, answer));
    return undefined;
  }

  complain(message: string): void {
    this.#needs.messages.say(message, 'bad');
    this.#needs.events.emit('set-game-error', { message });
  }
}
