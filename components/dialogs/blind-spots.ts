import { html, nothing, type TemplateResult } from 'lit';
import { differingIn, SET_KINDS } from '../../engine/kinds.js';
import type { ResultOf } from '../../engine/results.js';
import { addSightings, blindSpot, SIGHTED_GAMES } from '../../engine/review.js';
import { kindsText } from '../locales/en/kinds.js';
import { reviewText } from '../locales/en/review.js';
import type { Context } from '../services/context.js';
import { barTable, meter } from '../widgets/charts.js';
import { countText } from '../widgets/format.js';
import { drillAction } from '../widgets/drill-action.js';
import { primary } from '../widgets/panel.js';

/** Which kinds of set the player passes over, with the way to a drill. */
export function blindSpots(context: Context, results: readonly ResultOf<'standard'>[]): TemplateResult {
  const { words } = context;
  const t = words.of('review', reviewText);
  const names = words.of('kinds', kindsText);
  const recent = results.slice(-SIGHTED_GAMES);
  const sightings = addSightings(recent.flatMap((result) => ('sightings' in result ? result.sightings : [])));
  const spot = blindSpot(sightings);
  const kind = spot.type === 'overlooks' ? spot.kind : undefined;
  const rows = SET_KINDS.map((each) => {
    const { chances, taken, expected } = sightings[each];
    const bar = (times: number, tone: 'bad' | 'accent' | 'soft'): TemplateResult =>
      meter(times / chances, `${countText(words.language, times)}/${countText(words.language, chances)}`, tone);
    return {
      label: names.differ(...differingIn(each)),
      cells: [bar(taken, each === kind ? 'bad' : 'accent'), bar(expected, 'soft')],
    };
  });
  const drill = kind && drillAction(context, t.drill, { kind });
  return html`<div class="stack">
    <h3>${t.blindSpots}</h3>
    <p>${spot.type === 'overlooks' ? t.overlooks[spot.kind] : t[spot.type]}</p>
    ${drill ? html`<div class="buttons start">${primary(drill, false)}</div>` : nothing}
    ${barTable(t.whenAvailable(recent.length), [names.kind, t.taken, t.expected], rows)}
    <p class="note">${t.method}</p>
  </div>`;
}
