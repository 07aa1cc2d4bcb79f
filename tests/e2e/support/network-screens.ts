import { connect, field, say } from './network.js';
import { button, cardsOf, takeSet } from './play.js';

/** Walks Ann, the host of a table of seven, through every screen of Network, and stops at each with its name. */
export async function* networkScreens(page, server) {
  async function* dialog(opener, name = opener) {
    await button(page, opener).click();
    await page.getByRole('dialog').waitFor();
    yield name;
    await button(page, 'Close').click();
  }
  const bots = [await server.bot('Bob')];
  const [bob] = bots;
  await (await server.bot('Someone else')).do('create', { name: 'Porch' });
  await page.goto(`${server.url}/?mode=network`);
  await field(page, 'Name').fill('Ann');
  yield 'the form';
  await connect(page, 'Ann', 'secret');
  await button(page, 'Join Porch').waitFor();
  yield 'the lobby';
  yield* dialog('New table');
  await button(page, 'New table').click();
  await field(page, 'Table name').fill('Thursday evening at Grandmother’s house');
  await button(page, 'Create').click();
  await bob.until(() => bob.lobby.tables.length === 2);
  const table = bob.lobby.tables.find(({ name }) => name !== 'Porch').id;
  await bob.do('join', { table });
  for (const name of ['Cy', 'Di', 'Ed', 'Flo', 'Gus']) bots.push(await server.bot(name, table));
  await say(page, 'A long line of chat that goes on. '.repeat(4));
  for (const bot of bots) await bot.do('wait');
  await button(page, 'Wait').click();
  await button(page, 'Stop waiting').waitFor();
  yield 'the table';
  yield* dialog('Invite');
  await button(page, 'Mute or remove players').click();
  await button(page, 'Remove Bob').click();
  yield 'Mute or remove players';
  await button(page, 'Close').click();

  await bob.do('start');
  await bob.until(() => bob.game?.phase === 'playing');
  await bob.findSet();
  await cardsOf(page)
    .nth(bob.game.layout.length - 1)
    .waitFor();
  await takeSet(page);
  await bob.until(() => bob.game.lastSet);
  await bob.findSet();
  await cardsOf(page)
    .nth(bob.game.layout.length - 1)
    .waitFor();
  yield 'the game';
  yield* dialog('Leave game');
  await button(page, 'Add cards').click();
  await button(page, 'Add cards').click();
  await bob.playToEnd();
  await page.getByRole('heading', { name: 'Bob wins!' }).waitFor();
  yield 'the results';
  await button(page, 'Lobby').click();
  await button(page, 'Back to table').waitFor();
  yield 'the lobby, with a seat';
  yield* dialog('My results');
}
