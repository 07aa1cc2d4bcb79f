import { networkText, type NetworkText } from '../../locales/en/network.js';
import type { Words } from '../../services/words.js';
import type { Failure } from './connection/session.js';

export const textOf = (words: Words): NetworkText => words.of('network', networkText);

/** Keeps a name that is written right to left from reordering the sentence round it. */
export const isolate = (name: string): string => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** A failure in the player's language. A code from a later server comes with its own English reason. */
export function explain(words: Words, { code, reason }: Failure, server = ''): string {
  const t = textOf(words);
  if (code === 'unreachable' || code === 'insecure') return t[code](server);
  if (code === 'bad-address') return t.badAddress;
  return (t.refusals as Record<string, string | undefined>)[code] ?? reason ?? t.refusals.internal;
}
