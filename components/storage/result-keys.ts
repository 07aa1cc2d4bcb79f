/**
 * Where a result lies: `result:<mode>:<source>:<order>:<id>`. Each source numbers its games upwards. A key that ends in
 * `:totals` sums up all of that source's games through that position, so whatever lies at or before it is already
 * counted. That makes any union of keys, from any tabs or files, a history that counts each game once.
 */
export interface Slot {
  /** The name of the category, which is more than the mode's where it has variants. */
  readonly mode: string;
  readonly source: string;
  readonly order: number;
  readonly id: string;
  readonly summed: boolean;
}

export interface SortedSlots {
  /** Oldest first. */
  readonly live: Slot[];
  /** Already counted in one of the live totals. */
  readonly superseded: Slot[];
}

export function keyOf({ mode, source, order, id, summed }: Slot): string {
  return `result:${mode}:${source}:${order}:${id}${summed ? ':totals' : ''}`;
}

function slotOf(key: string): Slot | [] {
  const [, mode, source, order, id, summed] = /^result:(\w+):(\w+):(\d+):(\w+)(:totals)?$/.exec(key) ?? [];
  return id ? { mode: mode!, source: source!, order: Number(order), id, summed: !!summed } : [];
}

const byPosition = (a: Slot, b: Slot): number =>
  a.order - b.order || Number(a.id > b.id) - Number(a.id < b.id) || Number(a.summed) - Number(b.summed);

/** Sorts out the keys of one mode. */
export function sortSlots(keys: readonly string[]): SortedSlots {
  const sorted: SortedSlots = { live: [], superseded: [] };
  const summedSources = new Set<string>();
  const games = new Set<string>();
  for (const slot of keys.flatMap(slotOf).sort(byPosition).reverse()) {
    // Two views of one game may both have recorded it.
    const counted = summedSources.has(slot.source) || (!slot.summed && games.has(slot.id));
    sorted[counted ? 'superseded' : 'live'].push(slot);
    if (slot.summed) summedSources.add(slot.source);
    games.add(slot.id);
  }
  sorted.live.reverse();
  return sorted;
}
