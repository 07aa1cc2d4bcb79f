import { VARIANTS } from '../variants/all.js';
import { CLASS_OPTIONS, featuresBeyond, featuresFor } from './limits.js';
import { suggestNames } from './names.js';
import type { RefusalCode, TableOptions, TableSettings } from './protocol.js';
import { changeTable, runningGame, variantOf, type Draft } from './state.js';

const SETTINGS = [
  'variant',
  'goal',
  'lastCard',
  'enough',
  'listed',
  'autoWait',
  'suggestedNames',
  ...CLASS_OPTIONS,
] as const;

export const defaultOptions = (name: string): TableOptions => ({
  name,
  variant: 'classic',
  lastCard: 'face-up',
  enough: 2,
  listed: true,
});

/** Takes what is asked for, as far as it is possible. */
export function withSettings(options: TableOptions, asked: TableSettings, seats: number): TableOptions {
  const given = SETTINGS.flatMap((name) => (asked[name] === undefined ? [] : [[name, asked[name]]]));
  const next: TableOptions = { ...options, ...(Object.fromEntries(given) as TableSettings) };
  const allowsFaceDown = VARIANTS[next.variant ?? 'classic'].allowsFaceDown && !next.goal;
  return { ...next, lastCard: allowsFaceDown ? next.lastCard : 'face-up', enough: Math.min(next.enough, seats) };
}

export function configure(draft: Draft, asked: TableSettings): RefusalCode | undefined {
  const { table } = draft;
  if (runningGame(table)) return 'game-running';
  const options = withSettings(
    table.options,
    table.club ? { ...asked, listed: false } : asked,
    draft.rules.seatsPerTable,
  );
  const lacking = table.seats.flatMap(({ lacks, features }) => lacks ?? featuresBeyond(features));
  if (featuresFor(options).some((feature) => lacking.includes(feature))) return 'player-needs-update';
  changeTable(draft, { options });
  if (options.suggestedNames && !table.options.suggestedNames) suggestNames(draft);
  // The last game would be shown under the wrong rules, or to those from whom it was withheld.
  if (variantOf(draft.table) !== variantOf(table) || (table.options.ownResults && !options.ownResults))
    changeTable(draft, { game: null });
  draft.events.push({ type: 'configured' });
  return undefined;
}
