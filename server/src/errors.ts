/** Something that the person running the command can put right. It is printed without a stack. */
export class UserError extends Error {}

/** The database failed. What was asked of it may or may not have happened. */
export class StoreError extends Error {}

/** The database's own files are damaged, so trying again will not help. */
export class CorruptionError extends StoreError {}

/** Someone else changed a row first, and nothing was written. Read again and retry. */
export class Conflict extends Error {}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has its message only in the parts.
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

/** What Node, SQLite or PostgreSQL calls the error, or else nothing. */
export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : '';
}

/** For `catch`: does without what the database has lost. The health check tells of the loss. */
export function unlessCorrupt<Value>(fallback: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof CorruptionError) return fallback;
    throw error;
  };
}

const MAX_ATTEMPTS = 100;

/** Runs `attempt` until it meets no conflict. Each conflict means that another writer got through. */
export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (let count = 1; ; count++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      if (count === MAX_ATTEMPTS) throw new StoreError('Too many writers at once');
    }
  }
}
