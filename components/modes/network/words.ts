import type { Goal } from '../../../engine/goals.js';
import { LIMITS } from '../../../engine/network/limits.js';
import type { Player } from '../../../engine/network/protocol.js';
import { roundedUp } from '../../../engine/network/wait.js';
import type { VariantName } from '../../../engine/catalogue.js';
import { networkText, type NetworkText } from '../../locales/en/network.js';
import { playersText } from '../../locales/en/players.js';
import type { Words } from '../../services/words.js';
import { goalName } from '../../widgets/goal-name.js';
import type { Failure } from './connection/session.js';

export const textOf = (words: Words): NetworkText => words.of('network', networkText);

/** Keeps a name that is written right to left from reordering the sentence round it. */
export const isolate = (name: string): string => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

export function nameOf(words: Words, { name, computer }: Player): string {
  return computer ? `${words.of('players', playersText).computer} ${computer.number}` : isolate(name);
}

/** Such as `Race: 5 sets`. */
export const raceText = (words: Words, goal: Goal, variant: VariantName): string =>
  `${textOf(words).race}: ${goalName(words, goal, variant) ?? goal}`;

function causeOf(t: NetworkText, { code, reason, limit }: Failure, server: string): string {
  if (code === 'unreachable' || code === 'insecure') return t[code](server);
  if (code === 'unreachable-by-tls') return `${t.unreachable(server)} ${t.withoutTls}`;
  if (code === 'bad-address') return t.badAddress;
  if (code === 'bad-code') return t.badCode;
  if (code === 'has-club') return t.hasClub(isolate(reason!));
  if (limit === 'codes') return t.tooManyCodes;
  if (limit === 'passwords') return t.tooManyPasswords;
  const text = t.refusals[code as keyof typeof t.refusals] ?? reason ?? t.refusals.internal;
  return typeof text === 'function' ? text(LIMITS) : text;
}

/** A failure in the player's language. A code from a later server comes with its own English reason. */
export function explain(words: Words, failure: Failure, server = ''): string {
  const t = textOf(words);
  const cause = causeOf(t, failure, server);
  // The server's own reason ends with the wait already.
  if (!failure.retryAfterMs || cause === failure.reason) return cause;
  return `${cause} ${t.tryAgain(new Intl.RelativeTimeFormat(words.language).format(...roundedUp(failure.retryAfterMs)))}`;
}
