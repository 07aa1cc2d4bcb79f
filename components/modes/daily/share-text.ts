import { DAILY_ANCHOR } from '../../common/anchors.js';
import { dailyText } from '../../locales/en/daily.js';
import type { Context } from '../../services/context.js';
import type { Day } from '../../storage/days.js';
import { clockText } from '../../widgets/format.js';
import { addressWith } from '../../widgets/share.js';
import { pictureOf } from './picture.js';

/** A solved Daily in words that name no card. `remarks` come before the link. */
export function shareText(
  { words, page, display }: Context,
  date: string,
  { elapsedMs, hints, signs }: NonNullable<Day['daily']>,
  remarks: readonly (string | false | undefined)[] = [],
): string {
  const t = words.of('daily', dailyText);
  const lines = [t.shareTitle(date), pictureOf(signs), t.shareResult(clockText(elapsedMs), hints), ...remarks];
  return [...lines, addressWith({ page, display }, DAILY_ANCHOR)].filter(Boolean).join('\n');
}
