import { LIMITS, OLDEST_PROTOCOL, PROTOCOL } from '../../../engine/network/limits.js';
import { roundedUp } from '../../../engine/network/wait.js';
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
  barred: 'Whoever runs the server has barred you for a while.',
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
  'no-club': 'That table is not a club.',
  'too-many-clubs': 'You own as many clubs as this server allows. Delete one first.',
  'club-locked': 'That club takes no new members.',
  'club-full': 'That club is full.',
  'is-owner': 'Hand the club over first, or delete it.',
  'name-in-club': 'Another member has that name.',
  'no-such-game': 'That game is not kept.',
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
  clubs: 'Too many new clubs come from your address.',
};

function withWait(reason: string, ms: number | undefined): string {
  return ms === undefined
    ? reason
    : `${reason} Try again ${new Intl.RelativeTimeFormat('en').format(...roundedUp(ms))}.`;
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

/** What a player is told for as long as they are barred. */
export function barOf({ barred_until }: { barred_until: number | null }): Refusal | undefined {
  const retryAfterMs = (barred_until ?? 0) - Date.now();
  return retryAfterMs > 0 ? new Refusal('barred', { retryAfterMs }) : undefined;
}

const BYES: Record<ByeCode, [reason: string, reconnect: boolean]> = {
  replaced: [REASONS.replaced, false],
  'logged-off': ['You have logged off.', false],
  revoked: ['Whoever runs the server has ended this login.', false],
  barred: [REASONS.barred, false],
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
