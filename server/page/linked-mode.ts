import type { ModeName } from './game.js';

/** Where the element with the id `play` keeps the player's choice of mode. */
const KEY = 'set-game:preferences:play';
const MODES: ModeName[] = ['relaxed', 'standard', 'verify', 'daily', 'network'];

/**
 * Stores a link's mode as the player's own choice, before the element reads it. As an attribute it would be a mere
 * default, and lose to whatever was chosen last. Returns whether that worked.
 */
export function chooseMode(text: string): boolean {
  const value = text.trim().toLowerCase() as ModeName;
  try {
    const record = JSON.parse(localStorage.getItem(KEY) ?? '{"version":1,"data":{}}') as {
      version: unknown;
      data: { mode?: unknown };
    };
    if (record.version !== 1 || !MODES.includes(value)) return false;
    record.data.mode = { value, over: 'relaxed' };
    localStorage.setItem(KEY, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}
