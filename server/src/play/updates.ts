// From a change of a table to what its players are sent.
import { diffTable } from '../../../engine/network/diff.js';
import { audienceOf, isPersonal } from '../../../engine/network/personal.js';
import type { TableEvent, TableView } from '../../../engine/network/protocol.js';
import type { Table } from '../../../engine/network/state.js';
import { viewOwnCards, viewTable } from '../../../engine/network/view.js';
import type { ViewUpdate } from '../store/backend.js';

/** @param old The view before the change. */
export function updateOf(old: TableView, after: Table, events: readonly TableEvent[], now: number): ViewUpdate {
  const view = viewTable(after, now);
  // The same changes serve everyone only if everyone had the same view, and gets the same.
  if (!isPersonal(old) && !isPersonal(view)) return { view, events, changes: diffTable(old, view) };
  const audience = audienceOf(after, events);
  const viewers = audience ?? after.seats.map(({ id }) => id);
  return {
    view,
    events,
    audience,
    ownCards: Object.fromEntries(viewers.map((id) => [id, viewOwnCards(after, id, now)])),
  };
}
