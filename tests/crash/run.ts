// Kills the built server with SIGKILL in mid-game, again and again, and checks that nothing confirmed is lost.
import Sqlite from 'better-sqlite3';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../engine/random.js';
import { sqlitePath } from '../../server/src/store/sqlite.js';
import '../support/fixed-node.js';
import { Bot } from '../server/support/bot.js';
import { deal, gather } from '../server/support/client.js';
import { delayingProxy } from '../server/support/delay.js';
import { launch, SERVER } from '../server/support/process.js';

const TABLES = 4;
/** Under the server's own threshold for an outage, which a restart must not depend on. */
const DOWN_MS = 400;

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '50' } } });
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error(`--rounds takes a whole number, not "${values.rounds}".`);

const random = seededRandom(process.env.TEST_SEED ?? 'crash');
const dataDir = mkdtempSync(join(tmpdir(), 'set-game-crash-'));
process.on('exit', () => rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 }));
const env = { DATA_DIR: dataDir, COUNTDOWN: '0.02', COMMANDS_PER_SECOND: '10000', LOG_LEVEL: 'error' };
let server = await launch(SERVER, env);

// Each table has a far player, so that there are held claims when the server dies.
const proxy = await delayingProxy(Number(server.port), 16);
const tables = [];
for (let number = 0; number < TABLES; number++) {
  const bots = [await Bot.join(`Near ${number}`, [server.url]), await Bot.join(`Far ${number}`, [proxy.url])];
  await gather(bots, { enough: 1 });
  tables.push(bots);
}
const everyone = tables.flat();
const faults = [];

const outages = [];

/** A game's clock can have run only while there was a server. */
function checkClock({ elapsedMs }, from, to) {
  const down = outages.reduce((sum, { start, end }) => sum + Math.max(0, Math.min(to, end) - Math.max(from, start)), 0);
  if (elapsedMs > to - from - down)
    faults.push(`A game was charged ${elapsedMs} ms of ${to - from}, ${down} of it down`);
}

function updates(bot, count) {
  const seq = bot.seq + count;
  return bot.until(() => bot.seq >= seq && bot.game?.phase === 'playing');
}

let finishing = false;
async function keepPlaying(bots) {
  while (!finishing) {
    const from = performance.now();
    await deal(bots);
    await Promise.all(
      bots.map(async (bot) => {
        while (bot.game.phase === 'playing') await bot.takeTurn();
      }),
    );
    checkClock(bots[0].game, from, performance.now());
  }
}
const playing = Promise.all(tables.map(keepPlaying));

for (let round = 1; round <= rounds; round++) {
  // Every table gets going again, and then one of them gives the moment.
  await Promise.all(everyone.map((bot) => updates(bot, 2)));
  await updates(everyone[random(everyone.length)], 1 + random(12));
  const { stderr } = await server.kill('SIGKILL');
  if (stderr) faults.push(`The server logged: ${stderr}`);
  const start = performance.now();
  await sleep(DOWN_MS);
  outages.push({ start, end: performance.now() });
  server = await launch(SERVER, { ...env, PORT: server.port });
}
finishing = true;
await playing;
for (const bot of everyone) bot.stop();
proxy.close();
await server.kill('SIGKILL');

const sqlite = new Sqlite(sqlitePath(dataDir));
const resultsOf = sqlite.prepare('select result from player_games join games on id = game where player_id = ?').pluck();
const sum = (count) => everyone.reduce((total, bot) => total + count(bot), 0);
const results = sum((bot) => bot.audit(resultsOf.all(bot.id).map((json) => JSON.parse(json))));
const claims = sum((bot) => [...bot.confirmed.values()].reduce((n, each) => n + each.sets + each.wrongClaims, 0));
const integrity = sqlite.pragma('integrity_check', { simple: true });
sqlite.close();
if (integrity !== 'ok') faults.push(`The database is damaged: ${integrity}`);
faults.push(...everyone.flatMap((bot) => bot.faults));

console.log(`${rounds} kills at ${TABLES} tables: ${results / 2} games, ${claims} confirmed claims`);
console.log(`${sum((bot) => bot.resent)} commands were unanswered at a kill and sent again`);
console.log(
  faults.length ? faults.join('\n') : 'Nothing confirmed was lost or applied twice, and no downtime was charged',
);
process.exitCode = faults.length ? 1 : 0;
