// What it costs to open a club among 10,000 of 200 games each, beside the same among ten.
import Sqlite from 'better-sqlite3';
import { rmSync, statSync } from 'node:fs';
import { FEATURES } from '../../engine/network/limits.js';
import { seededRandom } from '../../engine/random.js';
import { digest } from '../../server/src/secrets.js';
import { sqlitePath } from '../../server/src/store/sqlite.js';
import { caughtUp, Client, deal, gather } from '../server/support/client.js';
import { built, launch } from '../server/support/process.js';
import { median, note, report } from './figures.js';
import { benchFolder, mb, ms } from './server/measure.js';

const GAMES = 200;
const OPENINGS = 1000;
const DATE = '2026-12-31';
const program = built();
const serve = (DATA_DIR) =>
  launch(program, { DATA_DIR, COUNTDOWN: '0', COMMANDS_PER_SECOND: '100000', LOG_LEVEL: 'warn' });

async function connect({ url }, greet) {
  const client = Object.assign(await Client.open(url), { features: FEATURES });
  await greet(client);
  return client;
}

/** Four people really play a club's games, Races to five sets, and go. */
async function playClub(dataDir) {
  const server = await serve(dataDir);
  const people = await Promise.all(
    ['Ann', 'Bob', 'Cy', 'Di'].map((name) => connect(server, (each) => each.login(name))),
  );
  await gather(people, { goal: '5-sets' });
  await people[0].do('keep');
  const random = seededRandom('clubs');
  for (let count = 0; count < GAMES; count++) {
    await deal(people);
    while (people[0].game.phase === 'playing') await people[random(4)].play().then(() => caughtUp(people));
    for (const person of people) person.messages.length = 0;
  }
  for (const person of people) {
    await person.do('share', { on: true });
    await person.do('news', {
      token: person.welcome.token,
      date: DATE,
      dailies: [{ date: DATE, elapsedMs: 90_000, hints: 0 }],
    });
    await person.do('leave-table');
  }
  await server.kill('SIGTERM');
}

/** Copies that club under new ids. A game's rows are written in the order of playing, so a club's lie all over the file. */
function multiply(dataDir, count) {
  const sqlite = new Sqlite(sqlitePath(dataDir));
  sqlite.function('digest', digest);
  const ids = sqlite.prepare('select id from players union all select id from tables').pluck().all();
  const renamed = (column) =>
    ids.reduce((text, id) => `replace(${text}, '${id}', prefix || '${id.slice(12)}')`, column);
  const copy = (table) => {
    const columns = sqlite.pragma(`table_info(${table})`).map(({ name, type }) => {
      return name === 'name_key' ? `name_key || n` : /text/i.test(type) && name !== 'takes' ? renamed(name) : name;
    });
    sqlite.exec(`create temp table one as select * from ${table};
      insert into ${table} select ${columns} from one cross join copies; drop table one`);
  };
  sqlite.exec(`pragma cache_size = -1000000; pragma journal_mode = off; pragma foreign_keys = off; begin;
    update players set connection = null, lease = null;
    create temp table copies as with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count - 1})
      select n, lower(hex(randomblob(6))) as prefix from numbers`);
  for (const table of ['players', 'tables', 'members', 'dailies', 'totals', 'games', 'player_games']) copy(table);
  sqlite.exec('insert into tokens select digest(id), id, seen_on + 86400000 from players; commit');
  const members = sqlite.prepare('select player_id as token, table_id as club from members').all();
  sqlite.close();
  return members;
}

/** From a member's `join` to the standings, the Daily and the last games. */
async function open(server, { token, club }) {
  const client = await connect(server, (each) => each.resume(token));
  const start = performance.now();
  await client.do('join', { table: club });
  const answer = await client.do('club', { date: DATE });
  const took = performance.now() - start;
  if (answer.club.members[0].allTime.games !== GAMES || answer.results.length === 0)
    throw new Error('The club is not whole.');
  await client.do('leave-table');
  await client.drop();
  return took;
}

const sites = [10, 10_000].map((clubs) => ({
  clubs,
  dataDir: benchFolder(),
  times: [],
  server: undefined,
  members: [],
}));
try {
  for (const site of sites) {
    await playClub(site.dataDir);
    site.members = multiply(site.dataDir, site.clubs);
    note(`${site.clubs} clubs of ${GAMES} games take ${mb(statSync(sqlitePath(site.dataDir)).size / 1e6)}`);
  }
  for (const site of sites) site.server = await serve(site.dataDir);
  const random = seededRandom('openings');
  for (let count = 0; count < OPENINGS; count++) {
    for (const { server, members, times } of sites) times.push(await open(server, members[random(members.length)]));
  }
  const [few, many] = sites.map(({ times }) => median(times));
  report('opening one of 10,000 clubs, median', {
    figure: `${ms(many)}, ${(many / few).toFixed(2)} ×`,
    baseline: `${ms(few)} among ten`,
    target: 'at most 1.5 ×',
    holds: many <= 1.5 * few,
  });
} finally {
  for (const { server, dataDir } of sites) {
    await server?.kill();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
