import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './schema.js';

/**
 * A query that Kysely builds once for each database and not on every call, which would cost more than running it.
 * `build` gets stand-ins for its values, so it may only pass them on as parameters, never look at them.
 */
export function prepared<Values extends object, Row>(
  build: (db: Database, values: Values) => Compilable<Row>,
): (db: Database, values: Values) => Promise<QueryResult<Row>> {
  const queries = new WeakMap<object, CompiledQuery<Row>>();
  const standIns = new Proxy({} as Values, { get: (_, name) => new StandIn(name) });
  return (db, values) => {
    const { adapter } = db.getExecutor();
    let query = queries.get(adapter);
    if (!query) queries.set(adapter, (query = build(db, standIns).compile()));
    const parameters = query.parameters.map((each) =>
      each instanceof StandIn ? values[each.name as keyof Values] : each,
    );
    return db.executeQuery({ ...query, parameters });
  };
}

class StandIn {
  readonly name: PropertyKey;

  constructor(name: PropertyKey) {
    this.name = name;
  }
}
