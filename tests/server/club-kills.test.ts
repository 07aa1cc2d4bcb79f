import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../engine/random.js';
import { Bot } from './support/bot.js';
import { caughtUp, deal, gather } from './support/client.js';
import { gamesOf, pageOf, recount } from './support/club.js';
import { emptyDatabase, postgresUrl } from './support/harness.js';
import { SERVER, launch } from './support/process.js';

const GAMES = 9;

test('standings equal a recount of the games, through kills and, on PostgreSQL, on two servers', async () => {
  const { dataDir, databaseUrl } = await emptyDatabase();
  const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl, COUNTDOWN: '0', COMMANDS_PER_SECOND: '10000' };
  const servers = await Promise.all(Array.from({ length: postgresUrl ? 2 : 1 }, () => launch(SERVER, env)));
  onTestFinished(() => Promise.all(servers.map((server) => server.kill())).then(() => undefined));
  const urls = servers.map(({ url }) => url);
  const bots = [];
  onTestFinished(() => bots.forEach((bot) => bot.stop()));
  for (const name of ['Ann', 'Bob', 'Cy']) bots.push(await Bot.join(name, urls.reverse().slice()));
  await gather(bots, { goal: '5-sets' });
  await bots[0].do('keep');

  const random = seededRandom('kills');
  for (let count = 1; count <= GAMES; count++) {
    await deal(bots);
    while (bots[0].game.phase === 'playing') {
      const bot = bots[random(bots.length)];
      const isLast = bot.standingOf(bot).sets === 4;
      const playing = bot.play();
      // The claim that ends the game is on its way, and its commit is the one that writes the standings.
      if (isLast && count % 3 === 0) {
        const at = count % servers.length;
        await servers[at].kill();
        servers[at] = await launch(SERVER, { ...env, PORT: servers[at].port });
      }
      await playing;
      await Promise.all(bots.map((each) => each.do('ping')));
      await caughtUp(bots);
    }
  }

  for (const bot of bots) {
    const [{ members }, games] = [await pageOf(bot), await gamesOf(bot)];
    expect([bot.audit(games), bot.faults]).toEqual([GAMES, []]);
    expect(members).toMatchObject(recount(games, members, bot.id));
  }
}, 120_000);
