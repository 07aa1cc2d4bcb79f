/**
 * Where a game keeps its records. Keys begin with their kind: `preferences`, `game`, `result` or `login`.
 * Values are JSON text. A method that cannot do its work rejects.
 */
export interface StorageAdapter {
  /** Resolves to `undefined` or `null` for a key that is not there. */
  get(key: string): Promise<string | null | undefined>;
  set(key: string, value: string): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
  /** Reports keys that changed elsewhere (reporting own changes too does no harm). Returns a function to stop. */
  subscribe(listener: (key: string) => void): () => void;
}

const PREFIX = 'set-game:';

/** Even naming `localStorage` throws where it is blocked; this turns that into a rejection, without delaying the work. */
const attempt = <T>(work: () => T): Promise<T> => new Promise((resolve) => resolve(work()));

const storedKeys = (): string[] =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

// The browser tells other pages of a change, but not the other games on this one.
const listeners = new Set<(key: string) => void>();

export const localAdapter: StorageAdapter = {
  get: (key) => attempt(() => localStorage.getItem(PREFIX + key)),
  set: (key, value) =>
    attempt(() => {
      localStorage.setItem(PREFIX + key, value);
      listeners.forEach((listener) => listener(key));
    }),
  remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key)),
  keys: () => attempt(storedKeys),
  subscribe(listener) {
    const relay = ({ key }: StorageEvent): void => {
      if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
    };
    // A page that Back or Forward brings out of the browser's cache may have missed any change.
    const catchUp = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) attempt(() => storedKeys().forEach((key) => listener(key))).catch(() => undefined);
    };
    listeners.add(listener);
    addEventListener('storage', relay);
    addEventListener('pageshow', catchUp);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', relay);
      removeEventListener('pageshow', catchUp);
    };
  },
};
