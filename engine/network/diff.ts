// The server's side of the feature `changes`. apply.ts reads what this makes.
import type { Changes, TableView } from './protocol.js';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);

/** What an entry of a list is known again by. A number is shorter than a reference to it. */
const identityOf = (entry: unknown): unknown => (isFields(entry) ? entry.id : typeof entry === 'string' && entry);

function diffList(before: readonly unknown[], after: readonly unknown[]): Changes | undefined {
  if (before.length === after.length && before.every((entry, at) => entry === after[at])) return undefined;
  const entries: unknown[] = [];
  let run: [at: number, count: number] | undefined;
  for (const [place, entry] of after.entries()) {
    const identity = identityOf(entry);
    const matches = (old: unknown): boolean => identityOf(old) === identity;
    const at = !identity ? -1 : matches(before[place]) ? place : before.findIndex(matches);
    const changes = at < 0 ? undefined : diff(before[at], entry);
    if (at < 0 || changes !== undefined) {
      entries.push(at < 0 ? entry : [at, changes]);
      run = undefined;
    } else if (run && run[0] + run[1] === at) {
      run[1]++;
    } else {
      entries.push((run = [at, 1]));
    }
  }
  const same = entries.length === 1 && run?.[0] === 0 && run[1] === before.length;
  return same ? undefined : (entries as Changes);
}

function diffFields(before: Fields, after: Fields): Changes | undefined {
  let changed: Record<string, Changes> | undefined;
  for (const name in after) {
    const changes = diff(before[name], after[name]);
    if (changes !== undefined) (changed ??= {})[name] = changes;
  }
  return changed;
}

/**
 * What turns `before` into `after`, or undefined if they are equal. They are JSON in which no list lies directly in a
 * list, and a field that has no value is null and not missing.
 */
export function diff(before: unknown, after: unknown): Changes | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffList(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  return after as Changes;
}

/** Between two bare views. */
export function diffTable(before: TableView, after: TableView): Changes {
  const { game } = before;
  // Each client got its view at another moment, so a clock that was running is always sent.
  const running = game?.phase === 'countdown' ? 'startsInMs' : game?.phase === 'playing' && 'elapsedMs';
  return diff(running ? { ...before, game: { ...game, [running]: null } } : before, after) ?? {};
}
