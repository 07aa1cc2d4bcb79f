// How long trimming holds play up in a database of ten busy years, beside the same server once it has finished.
import Sqlite from 'better-sqlite3';
import { rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { sqlitePath } from '../../server/src/store/sqlite.js';
import { openStore } from '../../server/src/store/store.js';
import { Client, deal, gather } from '../server/support/client.js';
import { built, launch } from '../server/support/process.js';
import { note, percentile, report } from './figures.js';
import { benchFolder, mb, ms } from './server/measure.js';

/** A busy year has 300,000 results. Here each guest has a full list of 20, from games of four. */
const GUESTS = 150_000;
/** Twelve days' worth of them expire at once, as after a break. */
const EXPIRED = GUESTS / 30;

async function fill(dataDir) {
  await (await openStore({ dataDir })).backend.close();
  const sqlite = new Sqlite(sqlitePath(dataDir));
  const standing = { id: '0'.repeat(24), name: 'Player', sets: 6, wrongClaims: 0, wrongAdds: 0, score: -99, rank: 1 };
  const players = Array(4).fill({ ...standing, left: false });
  const result = { game: '', tableName: 'Table', endedAt: 1, elapsedMs: 1, abandoned: false, players };
  const upTo = (count) =>
    `with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < ${count - 1})`;
  // Ids are random, so that a guest's rows lie all over the file, as they would.
  const id = 'lower(hex(randomblob(12)))';
  const [today, month] = [Date.now(), 30 * 86_400_000];
  sqlite.exec(`pragma cache_size = -1000000; pragma journal_mode = off; pragma temp_store = memory; begin;
    create temp table guests (n integer primary key, id); ${upTo(GUESTS)} insert into guests select n, ${id} from numbers;
    create temp table played (n integer primary key, id); ${upTo(GUESTS * 5)} insert into played select n, ${id} from numbers;
    insert into players (id, revision, name, name_key, password_hash, account, revoked, seen_on)
      select id, 1, 'Guest ' || n, 'guest ' || n, '', 0, 0, iif(n < ${EXPIRED}, ${today - 2 * month}, ${today}) + n from guests;
    insert into tokens select hex(randomblob(21)), id, seen_on + ${month} from players;
    insert into games (id, readers, result) select id, 4, '${JSON.stringify(result)}' from played;
    ${upTo(20)} insert into player_games select guests.id, numbers.n, played.id
      from guests cross join numbers join played on played.n = guests.n / 4 * 20 + numbers.n;
    commit`);
  sqlite.close();
  // The server must not be left to flush what this wrote.
  const file = await open(sqlitePath(dataDir), 'r+');
  await file.sync().finally(() => file.close());
}

/** Plays without a break for as long as `goOn` says, and gives the time that each play took. */
async function playWhile(player, goOn) {
  const times = [];
  while (goOn()) {
    if (player.game?.phase !== 'playing') await deal([player]);
    const { type, ...fields } = player.rightPlay();
    const sent = performance.now();
    await player.do(type, fields);
    times.push(performance.now() - sent);
    player.messages.length = player.frames.length = 0;
    await sleep(5);
  }
  return { longest: percentile(times, 1), p99: percentile(times, 0.99), count: times.length };
}

const dataDir = benchFolder();
let server;
try {
  await fill(dataDir);
  note(
    `3,000,000 results of 150,000 guests in ${mb(statSync(sqlitePath(dataDir)).size / 1e6)}; ${EXPIRED} guests expire`,
  );
  server = await launch(built(), { DATA_DIR: dataDir, COUNTDOWN: '0', COMMANDS_PER_SECOND: '10000' });
  const player = await Client.open(server.url);
  await player.login('Ann');
  await gather([player]);

  const reader = new Sqlite(sqlitePath(dataDir), { readonly: true });
  const oldest = reader.prepare('select min(seen_on) from players where account = 0 and connection is null').pluck();
  const start = performance.now();
  const trimming = await playWhile(player, () => oldest.get() < Date.now() - 40 * 86_400_000);
  const took = performance.now() - start;
  const after = await playWhile(player, () => performance.now() < start + 2 * took);
  reader.close();

  report(`the longest of ${trimming.count} plays while trimming, which took ${(took / 1000).toFixed(0)} s`, {
    figure: `${ms(trimming.longest)}, p99 ${ms(trimming.p99)}`,
    baseline: `${ms(after.longest)} and ${ms(after.p99)} for as long afterwards`,
    target: 'at most 20 ms',
    holds: trimming.longest <= 20,
  });
} finally {
  await server?.kill();
  rmSync(dataDir, { recursive: true, force: true });
}
