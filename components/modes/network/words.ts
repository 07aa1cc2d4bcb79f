import { networkText, type NetworkText } from '../../locales/en/network.js';
import type { Shell } from '../../shell/shell.js';
import type { Failure } from './session.js';

export const textOf = (shell: Shell): NetworkText => shell.text('network', networkText);

/** Keeps a name that is written right to left from reordering the sentence round it. */
export const isolate = (name: string): string => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

// The solo modes' formatters come as one download, most of which is of no use here.
export const pointsText = (points: number): string => `${points}`.replace('-', '−');
export const clockText = (ms: number): string => `${Math.floor(ms / 60_000)}:${new Date(ms).toJSON().slice(17, 19)}`;

/** A failure in the player's language. A code from a later server comes with its own English reason. */
export function explain(shell: Shell, { code, reason }: Failure, server = ''): string {
  const t = textOf(shell);
  if (code === 'unreachable' || code === 'insecure') return t[code](server);
  if (code === 'bad-address') return t.badAddress;
  return (t.refusals as Record<string, string | undefined>)[code] ?? reason ?? t.refusals.internal;
}
