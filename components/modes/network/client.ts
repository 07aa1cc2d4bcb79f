import type { Membership } from '../../../engine/network/club-protocol.js';
import type { Done, Player, Request } from '../../../engine/network/protocol.js';
import { readTableCode } from '../../../engine/network/table-code.js';
import type { Context } from '../../services/context.js';
import type { Phrase } from '../../services/messages.js';
import type { Session } from './connection/session.js';
import { explain, textOf } from './words.js';

/** Several of these may be on their way at once. Of any other command, a second is a double press. */
const REPEATABLE: readonly Request['type'][] = ['claim', 'chat', 'remove', 'readmit'];

/** The server as the screens use it, for one player who is logged in. */
export class Client {
  readonly #context: Context;

  constructor(
    context: Context,
    readonly session: Session,
    readonly me: Player,
    /** A guest whom the server has not seen with this name and password. */
    readonly isNew: boolean,
    /** As the server last said. */
    public clubs: readonly Membership[],
  ) {
    this.#context = context;
  }

  get offline(): boolean {
    return this.session.connection !== 'online';
  }

  serverHas(...features: readonly string[]): boolean {
    return features.every((feature) => this.session.hello?.features?.includes(feature));
  }

  /** Sends a command, and tells the player if it is refused. `table` is the one that it is meant for. */
  async ask(request: Request, table?: string, tell?: (why: Phrase) => void): Promise<Done | undefined> {
    const { words, display } = this.#context;
    if (this.session.awaits(request.type) && !REPEATABLE.includes(request.type)) return undefined;
    const answer = await this.session.send(request, table);
    display.redraw();
    if (answer.type === 'done') return answer;
    if (request.type === 'join' && answer.code === 'no-such-table' && readTableCode(request.table)) {
      return void this.complain(() => textOf(words).wrongCode, tell);
    }
    // Leaving is the one command that the server does not know again when it is repeated.
    if (request.type !== 'leave-table' || answer.code !== 'not-seated')
      this.complain(() => explain(words, answer), tell);
    return undefined;
  }

  complain(text: Phrase, tell = (why: Phrase): void => this.#context.messages.say(why, 'bad')): void {
    tell(text);
    this.#context.events.emit('set-game-error', { message: text() });
  }
}
