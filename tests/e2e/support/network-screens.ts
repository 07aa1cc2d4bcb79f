import { game } from '../../server/support/club.js';
import { TODAY } from '../../support/fixed.js';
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
  await act(page, 'Show ranking');
  await page.getByText('✓').waitFor();
  yield 'the class, playing';
  await button(page, 'End game').click();
  await button(page, 'End for everyone').click();
  await button(page, 'Save as CSV').waitFor();
  yield 'the class, results';
}

/** The same for a club of five, from Keep this table on. */
export async function* clubScreens(page, server) {
  await page.goto(server.url);
  await act(page, 'Join with a code');
  await field(page, 'Code').waitFor();
  yield 'Join with a code';
  await button(page, 'Other tables').click();
  await connect(page, 'Ann');
  await button(page, 'Play a friend').click();
  await button(page, 'Keep this table').click();
  await button(page, 'Show them').waitFor();
  yield 'a new club';
  const { table } = await stateOf(page);
  const bots = [];
  for (const name of ['Bo', 'Cy', 'Bartholomew Longname-Lee', 'Di']) bots.push(await server.bot(name, table));
  for (const [at, bot] of bots.slice(0, 3).entries()) {
    await bot.do('share', { on: true });
    const dailies = [{ date: TODAY, elapsedMs: 108_000 + 43_000 * at, hints: at % 2 }];
    await bot.do('news', { token: bot.welcome.token, date: TODAY, dailies });
  }
  await button(page, 'Show them').click();
  for (const winner of [0, 1, 0, 0, 2]) await game(bots, bots[3], bots[winner]);
  await bots[3].do('leave-table');
  await page.locator('[part=result]:not([aria-disabled])').waitFor();
  yield 'a result at a club';
  await button(page, 'Standings').click();
  await page.getByText('3 wins of 5').waitFor();
  yield 'the club';
  await button(page, 'All games').click();
  await button(page, 'Close').waitFor();
  yield 'the club’s games';
  await button(page, 'Close').click();
  await act(page, 'Club');
  await button(page, 'Change Bo').click();
  yield 'the club’s settings';
  await button(page, 'Remove').click();
  await button(page, 'Cancel').waitFor();
  yield 'removing a member';
  await button(page, 'Cancel').click();
  await act(page, 'Use on another device');
  await field(page, 'Link').waitFor();
  yield 'Use on another device';
  await button(page, 'Close').click();
  await act(page, 'Log off');
  await field(page, 'Password').waitFor();
  yield 'Log off';
  await button(page, 'Close').click();
  await act(page, 'Lobby');
  await button(page, 'Join Ann’s table').waitFor();
  yield 'the lobby, with a club';
  await button(page, 'Home').click();
  await page.getByText('3 in your club').waitFor();
  yield 'Home, with a club';
}
