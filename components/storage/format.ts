/** One kind of record. Each kind has its own version, so a change to one leaves the others open to older releases. */
export interface Format<Data> {
  readonly version: number;
  /** Checks data of this version. It must let unknown fields pass, since a later release may have added them. */
  readonly is: (data: unknown) => data is Data;
  /** For each earlier version, the step that takes its data to the next. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
}

export type Decoded<Data> = { readonly data: Data } | 'newer' | 'damaged';

export const encode = <Data>({ version }: Format<Data>, data: Data): string => JSON.stringify({ version, data });

export function decode<Data>(format: Format<Data>, text: string): Decoded<Data> {
  try {
    const record = JSON.parse(text) as { version: number; data: unknown };
    if (!Number.isInteger(record.version)) return 'damaged';
    if (record.version > format.version) return 'newer';
    let { data } = record;
    for (let version = record.version; version < format.version; version++) data = format.migrations![version]!(data);
    return format.is(data) ? { data } : 'damaged';
  } catch {
    // Whatever cannot be parsed, migrated or checked.
    return 'damaged';
  }
}
