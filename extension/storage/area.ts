/** As much of a `browser.storage` area as the game uses. */
export interface Area {
  get(keys: string | null): Promise<Record<string, unknown>>;
  set(items: Record<string, string>): Promise<void>;
  remove(key: string): Promise<void>;
}

/** A value that is not text was not written by the game. As JSON it is still found, and set aside as damaged. */
export async function read(area: Area, key: string): Promise<string | undefined> {
  const { [key]: value } = await area.get(key);
  return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
}
