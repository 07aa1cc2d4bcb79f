// Two equally quick players contest every set through delaying proxies, with the allowance for lag on and off.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../engine/random.js';
import { Client, gather } from '../server/support/client.js';
import { delayingProxy } from '../server/support/delay.js';
import { built, launch } from '../server/support/process.js';
import { median, note, report } from './figures.js';
import { benchFolder, ms } from './server/measure.js';

const TABLES = 50;
/** No game has fewer. */
const SETS_PER_TABLE = 20;
/** Both react in 100 to 300 ms. People vary far more, so a small bias shows here that they would not notice. */
const reactionMs = (random) => 100 + random(200_000) / 1000;

/** Reacts to each new layout from the moment that it arrives, and claims whatever has happened since. */
async function playSide(player, side, seed) {
  const random = seededRandom(seed);
  const setsTaken = () => player.game.players.reduce((sum, { sets }) => sum + sets, 0);
  const react = async ({ type, ...fields }) => {
    await sleep(reactionMs(random));
    const sent = performance.now();
    const { outcome } = await player.do(type, fields);
    return outcome === 'set' ? { side, answerMs: performance.now() - sent } : [];
  };
  const plays = [];
  for (let version = 0; ; version = player.game.layoutVersion + 1) {
    await player.until(() => player.game?.phase === 'playing' && player.game.layoutVersion >= version);
    if (setsTaken() >= SETS_PER_TABLE) return (await Promise.all(plays)).flat();
    plays.push(react(player.rightPlay()));
  }
}

async function playTable(number, proxies, goal) {
  const players = await Promise.all(proxies.map(({ url }) => Client.open(url)));
  for (const [side, player] of players.entries())
    await Object.assign(player, { features: ['race'] }).login(`Player ${number}.${side}`);
  await gather(players, { enough: 2, goal });
  for (const player of players) await player.do('wait');
  const sides = Promise.all(players.map((player, side) => playSide(player, side, `${number}.${side}`)));
  await players[0].do('start');
  const wins = (await sides).flat();
  for (const player of players) await player.drop();
  return wins;
}

/** The first side's share of the sets in percent, and how long each side's winning claims were held. */
async function match(args, roundTrips, env = {}, goal = null) {
  const dataDir = benchFolder();
  const server = await launch(args, { DATA_DIR: dataDir, ...env });
  const proxies = await Promise.all(roundTrips.map((ms) => delayingProxy(Number(server.port), ms)));
  try {
    // The tables start apart, so that their countdowns and claims do not all fall on the same millisecond.
    const tables = Array.from({ length: TABLES }, (_, number) =>
      sleep(number * 23).then(() => playTable(number, proxies, goal)),
    );
    const wins = (await Promise.all(tables)).flat();
    if (wins.length !== TABLES * SETS_PER_TABLE) throw new Error(`${wins.length} sets were won`);
    const bySide = roundTrips.map((_, side) => wins.filter((win) => win.side === side).map(({ answerMs }) => answerMs));
    const waits = bySide.map((times, side) => median(times) - roundTrips[side]);
    return { share: (100 * bySide[0].length) / wins.length, waits };
  } finally {
    for (const proxy of proxies) proxy.close();
    await server.kill();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

const args = built();
const on = await match(args, [20, 150]);
const off = await match(args, [20, 150], { MAX_ALLOWANCE: '0' });
const race = await match(args, [20, 150], {}, 'deck');
const equal = await match(args, [150, 150]);

const shares = ({ share }) => `${share.toFixed(1)}% and ${(100 - share).toFixed(1)}%`;
for (const [rules, result] of Object.entries({ Standard: on, Race: race })) {
  report(`${TABLES * SETS_PER_TABLE} contested sets under ${rules}, won at round trips of 20 ms and 150 ms`, {
    figure: shares(result),
    baseline: `${shares(off)} with compensation off`,
    target: '45 to 55% each',
    holds: result.share >= 45 && result.share <= 55,
  });
}
note(`median wait past the round trip: ${ms(on.waits[0])} at 20 ms, ${ms(on.waits[1])} at 150 ms`);
note(`the same with both at 150 ms: ${ms(equal.waits[0])}; with compensation off: ${ms(off.waits[0])}`);
