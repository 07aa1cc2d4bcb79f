import { LIMITS, OLDEST_PROTOCOL, PROTOCOL } from '../../../engine/network/limits.js';
import type { Bye, ByeCode, RateLimit, RefusalCode, Refused } from '../../../engine/network/protocol.js';

export const REASONS: Record<RefusalCode, string> = {
  malformed: 'The message is not a valid command.',
  'unknown-command': 'This server does not know that command.',
  'rate-limited': 'Too many at once.',
  unavailable: "The server's database is not available. Try again in a moment.",
  internal: 'Something went wrong in the server.',
  'not-logged-in': 'Log in first.',
  'client-too-old': `This game is too old for the server, which needs protocol ${OLDEST_PROTOCOL} or later.`,
  'client-too-new': `The server is too old for this game: it speaks protocol ${PROTOCOL} at most.`,
  'already-logged-in': 'This connection is already logged in.',
  'bad-name': `A name has 1 to ${LIMITS.name} characters.`,
  'bad-password': `A password has at most ${LIMITS.password} characters, and an account's at least ${LIMITS.accountPassword}.`,
  'name-in-use': 'Someone else has that name.',
  'wrong-login': 'Wrong name or password.',
  'bad-token': 'That login has ended. Log in again.',
  replaced: 'You are now playing in another window.',
  'registration-closed': 'Accounts here are made by whoever runs the server.',
  'bad-table-name': `A table's name has 1 to ${LIMITS.tableName} characters.`,
  'too-many-tables': 'Too many tables that you made are still in use.',
  'no-such-table': 'That table does not exist any more.',
  'table-full': 'That table has no free seat.',
  'needs-update': 'Update the game first.',
  removed: 'The host removed you from that table.',
  'not-seated': 'Take a seat at a table first.',
  'bad-chat': `A message has 1 to ${LIMITS.chat} characters.`,
  'not-host': "Only the table's host can do that.",
  'no-such-player': 'That is not another player at this table.',
  'too-many-computers': `A table has at most ${LIMITS.computers} computers.`,
  'no-chat': 'The host has switched the chat off.',
  'player-needs-update': 'Someone at the table has a version of the game that cannot play that.',
  'already-active': 'You are playing. Leave the game first.',
  'not-waiting': 'Only a waiting player can start a game.',
  'not-enough-players': 'Not enough players are waiting.',
  'game-running': 'A game is already running.',
  'not-active': 'You are not playing in this game.',
  'not-started': 'The game has not started yet.',
  'not-in-race': 'In a Race, more cards come by themselves.',
};

const LIMIT_REASONS: Record<RateLimit, string> = {
  commands: REASONS['rate-limited'],
  chat: 'Too many chat lines.',
  logins: 'Too many logins come from your address.',
  passwords: 'Too many wrong passwords for that name.',
  codes: 'Too many wrong codes.',
};

function withWait(reason: string, ms: number | undefined): string {
  if (ms === undefined) return reason;
  const [count, unit] = ms > 90_000 ? [Math.ceil(ms / 60_000), 'minute'] : [Math.ceil(ms / 1000), 'second'];
  return `${reason} Try again in ${count} ${unit}${count === 1 ? '' : 's'}.`;
}

interface Particulars {
  readonly detail?: string;
  readonly retryAfterMs?: number;
  readonly limit?: RateLimit;
}

/** Thrown to turn a command down. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly retryAfterMs: number | undefined;
  readonly limit: RateLimit | undefined;

  constructor(code: RefusalCode, { detail, retryAfterMs, limit }: Particulars = {}) {
    const reason = limit ? LIMIT_REASONS[limit] : REASONS[code];
    super(withWait(detail ? `${reason} ${detail}` : reason, retryAfterMs));
    this.code = code;
    this.retryAfterMs = retryAfterMs;
    this.limit = limit;
  }

  answering(id: string | null): Refused {
    const { code, message: reason, retryAfterMs, limit } = this;
    return { type: 'refused', id, code, reason, retryAfterMs, limit };
  }
}

/** Refuses unless the wait that a limiter gave is zero. */
export function checkRate(limit: RateLimit, retryAfterMs: number): void {
  if (retryAfterMs > 0) throw new Refusal('rate-limited', { limit, retryAfterMs });
}

const BYES: Record<ByeCode, [reason: string, reconnect: boolean]> = {
  replaced: [REASONS.replaced, false],
  'logged-off': ['You have logged off.', false],
  revoked: ['Whoever runs the server has ended this login.', false],
  'origin-not-allowed': ['This server does not admit this page.', false],
  'too-many-connections': ['Too many connections come from your address.', true],
  'login-timeout': ['Logging in took too long.', true],
  flooding: ['Too many messages.', true],
  restarting: ['The server is restarting.', true],
};

export function byeOf(code: ByeCode, retryAfterMs?: number): Bye {
  const [reason, reconnect] = BYES[code];
  return { type: 'bye', code, reason: withWait(reason, retryAfterMs), reconnect, retryAfterMs };
}
