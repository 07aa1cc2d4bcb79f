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
  keys: () =>
    attempt(() => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))),
  subscribe(listener) {
    const relay = ({ key }: StorageEvent): void => {
      if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
    };
    listeners.add(listener);
    addEventListener('storage', relay);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', relay);
    };
  },
};
