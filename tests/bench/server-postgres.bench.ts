// Two servers on one PostgreSQL that waits for its disk, with each table's players split between them.
import { findPostgres, startPostgres } from '../cluster/postgres.js';
import { built } from '../server/support/process.js';
import { report } from './figures.js';
import { loadServers } from './server/load.js';
import { ms, note, us } from './server/measure.js';

const TABLES = 500;

note('two servers, 2,000 connections at 500 tables and 20 in the lobby, 100 claims a second');
if (findPostgres()) {
  const postgres = await startPostgres({ durable: true });
  const env = { DATABASE_URL: `${postgres.url}/postgres` };
  const { relay, ...two } = await loadServers(built(), TABLES, { serverCount: 2, env }).finally(postgres.remove);
  report('updates lost', { figure: two.lost, baseline: 0, target: 0, holds: two.lost === 0 });
  note(`claim to last player: p99 ${ms(two.p99)}, median ${ms(two.p50)}; relay ${ms(relay.p99)} and ${ms(relay.p50)}`);
  note(`CPU per claim, without PostgreSQL's own: ${us(two.cpuUs)}; relay ${us(relay.cpuUs)}`);
  note(
    `flat out: ${two.flatOut.toFixed(0)} claims a second; all reconnect at once in ${two.reconnectSeconds.toFixed(1)} s`,
  );
} else {
  note('not measured: PostgreSQL is not installed.');
}
