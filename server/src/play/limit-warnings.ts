import type { ByeCode, RateLimit, RefusalCode } from '../../../engine/network/protocol.js';
import type { ThrottledLog } from '../log.js';
import { namesOf, type Options } from '../options.js';

type Cause = RateLimit | RefusalCode | ByeCode;

/** Every way of turning a player away that whoever runs the server can change. */
const WARNINGS: Partial<Record<Cause, readonly [what: string, option: keyof Options]>> = {
  commands: ['Refused a command for coming too fast', 'commandsPerSecond'],
  flooding: ['Closed a connection for flooding', 'commandsPerSecond'],
  chat: ['Refused a chat line for coming too fast', 'chatPerMinute'],
  logins: ['Refused a login, after too many from one address', 'loginsPerMinute'],
  passwords: ['Refused a login, after too many wrong passwords', 'wrongPasswords'],
  codes: ['Refused a table code, after too many wrong ones', 'wrongCodes'],
  'too-many-connections': ['Refused a connection, after too many from one address', 'connectionsPerAddress'],
  'login-timeout': ['Closed a connection that did not log in', 'loginTimeout'],
  'origin-not-allowed': ['Refused a connection from a page that is not allowed', 'allowedOrigins'],
  'registration-closed': ['Refused to make an account', 'registration'],
  'too-many-tables': ['Refused a new table to a player who has too many', 'tablesPerUser'],
  'too-many-clubs': ['Refused a new club to a player who has too many', 'clubsPerUser'],
  clubs: ['Refused a new club, after too many from one address', 'clubsPerHour'],
  'club-full': ['Refused a new member of a full club', 'membersPerClub'],
  'table-full': ['Refused a seat at a full table', 'seatsPerTable'],
};

/** Does nothing for a cause that no option governs. */
export function warnOfLimit(log: ThrottledLog, cause: Cause, fields: { address: string; origin?: string }): void {
  const warning = WARNINGS[cause];
  if (!warning) return;
  const { flag, variable } = namesOf(warning[1]);
  log.write('warn', { ...fields, option: `--${flag}` }, `${warning[0]}. See --${flag} or ${variable}`);
}
