import type { StorageAdapter } from '../../components/index.js';
import { read, type Area } from './area.js';
import { SyncedRecords, UNSYNCED } from './synced.js';

/** Every view uses this one name, and so shares its games with the others. */
export const STORAGE_KEY = 'extension';

type Listener = (changes: Record<string, unknown>) => void;

/** As much of `browser.storage` as the game uses. */
export interface BrowserStorage {
  readonly local: Area;
  readonly sync: Area;
  readonly onChanged: { addListener(listener: Listener): void; removeListener(listener: Listener): void };
}

/** The copy of a damaged record may be of any size, and is of no use on another device. */
const isSynced = (key: string): boolean => key.startsWith('preferences') && !key.includes('#aside-');

const recordKey = (key: string): string => (key.startsWith(UNSYNCED) ? key.slice(UNSYNCED.length) : key);

/** Preferences in `storage.sync`; games, results and logins in `storage.local`. Writes leave in the caller's task. */
export function browserAdapter({ local, sync, onChanged }: BrowserStorage): StorageAdapter {
  const synced = new SyncedRecords(local, sync);
  let nextLook: Promise<string[]> | undefined;
  const lookForKeys = async (): Promise<string[]> => {
    nextLook = undefined;
    const areas = await Promise.all([local.get(null), sync.get(null)]);
    return [...new Set(areas.flatMap(Object.keys).map(recordKey))];
  };
  return {
    get: (key) => (isSynced(key) ? synced.get(key) : read(local, key)),
    set: (key, value) => (isSynced(key) ? synced.set(key, value) : local.set({ [key]: value })),
    remove: (key) => (isSynced(key) ? synced : local).remove(key),
    // Each look copies all that is stored, so those that are asked for together share one.
    keys: () => (nextLook ??= Promise.resolve().then(lookForKeys)),
    subscribe(listener) {
      const relay: Listener = (changes) => Object.keys(changes).forEach((key) => listener(recordKey(key)));
      onChanged.addListener(relay);
      return () => onChanged.removeListener(relay);
    },
  };
}
