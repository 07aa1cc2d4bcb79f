import { connect, field, say, unfoldChat } from './network.js';
import { act, button, cardsOf, labelsOf, stateOf, takeSet } from './play.js';

/** Walks Ann, the host of a table of seven, through every screen of Network, and stops at each with its name. */
export async function* networkScreens(page, server) {
  async function* dialog(opener, name = opener) {
    await (opener === 'New table' ? button(page, opener).click() : act(page, opener));
    await button(page, 'Close').waitFor();
    yield name;
    await button(page, 'Close').click();
  }
  const bots = [await server.bot('Bob')];
  const [bob] = bots;
  await page.goto(`${server.url}/?mode=network`);
  await field(page, 'Name').fill('Ann');
  yield 'the form';
  await connect(page, 'Ann', 'secret');
  await button(page, 'New table').waitFor();
  yield 'the lobby, empty';
  await (await server.bot('Someone else')).do('create', { name: 'Porch' });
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
  await unfoldChat(page);
  await say(page, 'A long line of chat that goes on. '.repeat(4));
  yield 'the chat';
  await field(page, 'Message').press('Escape');
  for (const bot of bots) await bot.do('wait');
  await button(page, 'Wait').click();
  await button(page, 'Stop waiting').waitFor();
  yield 'the table';
  yield* dialog('Invite');
  await act(page, 'Mute or remove players');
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
  await bots[1].do('chat', { text: 'Well done' });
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
  await act(page, 'Lobby');
  await button(page, 'Back to table').waitFor();
  yield 'the lobby, with a seat';
  yield* dialog('My results');
}

/** The same for the short way and for a class. */
export async function* hostScreens(page, server) {
  await page.goto(server.url);
  await labelsOf(page);
  yield 'Relaxed, with a server';
  await act(page, 'Play a friend');
  await button(page, 'Other tables').waitFor();
  yield 'the short form';
  await field(page, 'Name').fill('Lee');
  await button(page, 'Connect').click();
  await field(page, 'Link').waitFor();
  yield 'the invitation';
  await button(page, 'Warm up').click();
  yield 'the warm-up';
  await button(page, 'Back to table').click();
  await button(page, 'Stop waiting').click();
  await act(page, 'Table options');
  await page.getByRole('radio', { name: 'A class' }).check();
  await page.getByRole('radio', { name: '5 sets' }).check();
  yield 'Table options';
  await button(page, 'Save').click();
  const { table } = await stateOf(page);
  const pupils = await Promise.all(['Ann', 'Bartholomew', 'Cy'].map((name) => server.bot(name, table)));
  await page.getByText('Bartholomew').waitFor();
  yield 'the class, joining';
  await button(page, 'Start game').click();
  for (const pupil of pupils) await pupil.until(() => pupil.game?.phase === 'playing');
  for (let sets = 0; sets < 5; sets++) await pupils[0].play();
  await page.getByText('✓').waitFor();
  yield 'the class, playing';
  await button(page, 'End game').click();
  await button(page, 'End for everyone').click();
  await button(page, 'Save as CSV').waitFor();
  yield 'the class, results';
}
