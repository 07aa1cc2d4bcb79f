// Two servers on one PostgreSQL that waits for its disk, with each table's players split between them.
import { findPostgres, startPostgres } from '../cluster/postgres.js';
import { Bot } from '../server/support/bot.js';
import { deal, gather } from '../server/support/client.js';
import { delayingProxy } from '../server/support/delay.js';
import { built, launch } from '../server/support/process.js';
import { BESIDE, note, report } from './figures.js';
import { loadServers } from './server/load.js';
import { ms, us } from './server/measure.js';

const TABLES = 500;

/** Through a relay that drops the traffic of the connections that are open, and passes new ones. */
async function timeFailover(args, databaseUrl) {
  const url = new URL(databaseUrl);
  const relay = await delayingProxy(Number(url.port), 0);
  url.port = new URL(relay.url).port;
  const server = await launch(args, { DATABASE_URL: url.href, COUNTDOWN: '0', COMMANDS_PER_SECOND: '1000' });
  const bot = await Bot.join('Ann', [server.url]);
  const timePlay = async () => {
    const sent = performance.now();
    await bot.play();
    return performance.now() - sent;
  };
  try {
    await gather([bot]);
    await deal([bot]);
    const usualMs = await timePlay();
    relay.silence();
    return { usualMs, failoverMs: await timePlay() };
  } finally {
    bot.stop();
    await server.kill();
    relay.close();
  }
}

async function flatOutOf(checkout) {
  const postgres = await startPostgres({ durable: true });
  const options = { serverCount: 2, env: { DATABASE_URL: `${postgres.url}/postgres` } };
  const { flatOut } = await loadServers([`${checkout}/server/dist/cli.js`], TABLES, options).finally(postgres.remove);
  return flatOut;
}

note('two servers, 2,000 connections at 500 tables and 20 in the lobby, 100 claims a second');
if (findPostgres()) {
  const postgres = await startPostgres({ durable: true });
  const env = { DATABASE_URL: `${postgres.url}/postgres` };
  const args = built();
  const { relay, ...two } = await loadServers(args, TABLES, { serverCount: 2, env });
  report('updates lost', { figure: two.lost, baseline: 0, target: 0, holds: two.lost === 0 });
  note(`claim to last player: p99 ${ms(two.p99)}, median ${ms(two.p50)}; relay ${ms(relay.p99)} and ${ms(relay.p50)}`);
  note(`CPU per claim, without PostgreSQL's own: ${us(two.cpuUs)}; relay ${us(relay.cpuUs)}`);
  note(`all reconnect at once in ${two.reconnectSeconds.toFixed(1)} s`);
  report('claims a second, flat out', {
    figure: two.flatOut.toFixed(0),
    baseline: BESIDE ? `${(await flatOutOf(BESIDE)).toFixed(0)} beside it` : 'none',
    target: 'at least 1,000',
    holds: two.flatOut >= 1000,
  });
  const { usualMs, failoverMs } = await timeFailover(args, env.DATABASE_URL);
  report('a claim made as PostgreSQL fails over silently', {
    figure: `answered in ${(failoverMs / 1000).toFixed(1)} s`,
    baseline: `${ms(usualMs)} just before`,
    target: 'within 15 s',
    holds: failoverMs <= 15_000,
  });
  postgres.remove();
} else {
  note('not measured: PostgreSQL is not installed.');
}
