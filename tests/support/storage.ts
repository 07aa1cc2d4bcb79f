/** A storage adapter on a Map, as a page author might write one. Several games can share it. */
export function mapAdapter(entries = {}) {
  const map = new Map(Object.entries(entries));
  const listeners = new Set();
  const adapter = {
    map,
    listeners,
    full: false,
    get: async (key) => map.get(key),
    async set(key, value) {
      if (adapter.full) throw new Error('Quota exceeded');
      map.set(key, value);
      listeners.forEach((listener) => listener(key));
    },
    remove: async (key) => void map.delete(key),
    keys: async () => [...map.keys()],
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return adapter;
}

/** A record as it is stored. */
export const record = (data, version = 1) => JSON.stringify({ version, data });

/** A saved game of Standard, paused, with the given engine state. */
export const pausedStandard = (state, picks = []) =>
  record({ seed: '', game: { id: 'test', phase: 'playing', elapsedMs: 5000, seed: 'test', state, picks } });

const EMPTY_SIGHTING = { chances: 0, taken: 0, expected: 0, variance: 0 };

/** The result of the `n`th game of Standard. */
export const standardResult = (n, fields = {}) => ({
  mode: 'standard',
  id: `game${n}`,
  at: Date.UTC(2026, 0, 1) + n * 600_000,
  elapsedMs: 300_000,
  ranked: true,
  score: -60,
  sets: 24,
  wrongClaims: 0,
  wrongAdds: 0,
  hints: 0,
  sightings: Object.fromEntries([1, 2, 3, 4].map((differing) => [`set-${differing}`, EMPTY_SIGHTING])),
  ...fields,
});

export const resultsIn = (storage, mode) =>
  [...storage.map].flatMap(([key, text]) => (key.startsWith(`result:${mode}:`) ? JSON.parse(text).data : []));
