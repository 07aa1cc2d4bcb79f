import { readFile } from 'node:fs/promises';
import { codeOf } from '../../engine/network/table-code.js';
import { CLASS } from '../server/support/club.js';
import { connect, expect, field, scan, test } from './support/network.js';
import { act, button, message, stateOf, takeSet } from './support/play.js';

test.use({ reducedMotion: 'reduce' });

async function saved(page, name) {
  const download = page.waitForEvent('download');
  await act(page, name);
  const rows = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
  return { name: (await download).suggestedFilename(), rows: rows.slice(1) };
}

test('a class of 30 has two lessons with a dropout, a latecomer and a second attempt', async ({ serve, visitor }) => {
  test.slow();
  const server = await serve();
  const teacher = await visitor(`${server.url}/?mode=network`, { viewport: { width: 1280, height: 720 } });
  await connect(teacher, 'Ms Lee');
  await button(teacher, 'New table').click();
  await teacher.getByRole('radio', { name: 'A class' }).check();
  await teacher.getByRole('radio', { name: '5 sets' }).check();
  await field(teacher, 'Table name').fill('Class 4b');
  await button(teacher, 'Create').click();

  const ann = await visitor(await scan(teacher));
  await field(ann, 'Name').fill('Ann');
  await button(ann, 'Connect').click();
  await expect(ann.getByText('The host starts the game.')).toBeVisible();
  await expect(button(ann, 'Start game').or(field(ann, 'Message')).or(button(ann, 'Standings'))).toHaveCount(0);
  const code = codeOf((await stateOf(teacher)).table);
  const names = ['=1+1', 'Dropout', 'Twice', ...Array.from({ length: 25 }, (_, at) => `Pupil ${at}`)];
  const bots = [];
  for (const name of names) bots.push(await server.bot(name, code));
  await expect(teacher.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText(['Ann', ...names]);
  const take = async (bot, sets) => {
    await bot.until(() => bot.game?.phase === 'playing' && bot.seat.role === 'active');
    for (let count = 0; count < sets; count++) await bot.play();
  };
  const endGame = async () => {
    await button(teacher, 'End game').click();
    await button(teacher, 'End for everyone').click();
    await teacher.locator('[part=result]:not([aria-disabled])').waitFor();
  };

  await button(teacher, 'Start game').click();
  const [, dropout, twice, ...others] = bots;
  await take(dropout, 3).then(() => dropout.drop());
  await take(twice, 2).then(() => twice.do('log-off'));
  const again = await server.bot('twice', code);
  expect(again.seat.role).toBe('waiting');
  const late = await server.bot('Late', code);
  await take(late, 4);
  for (const bot of others) await take(bot, 1);
  for (let sets = 0; sets < 5; sets++) await takeSet(ann);
  await expect(ann.getByRole('heading', { name: /^Done!/ })).toBeVisible();

  // The wall shows no ranking until the teacher asks, and keeps the code in sight.
  const wall = teacher.getByRole('list', { name: 'Progress' }).getByRole('listitem');
  await expect(wall.first()).toHaveText('Ann');
  await button(teacher, 'Show ranking').click();
  await expect(wall.first()).toHaveText(/Ann\s+✓ \d:\d\d\s+5/);
  await button(teacher, 'Hide ranking').click();
  await endGame();
  await expect(teacher.locator('[part=result]')).toContainText(code);
  await expect(teacher.locator('[part=game]')).not.toContainText('Ann');
  await expect(ann.getByRole('table', { name: 'Results' }).getByRole('row')).toHaveText([
    /Player/,
    /^\s*Ann\s*5\s*0\s*\d:\d\d\s*$/,
  ]);
  const first = await saved(teacher, 'Save as CSV');
  expect(first.rows).toEqual([
    expect.stringMatching(/^"Ann",1,5,0,5,\d+\.\d\d,0,0$/),
    '"Late",2,4,0,4,,0,1',
    ...names.slice(3).map((name) => `"${name}",3,1,0,1,,0,0`),
    `"'=1+1",28,0,0,0,,0,0`,
    '"Dropout",29,3,0,3,,1,0',
    '"Twice",30,2,0,2,,1,0',
  ]);

  // The teacher has no password, and is asked before that loses the class.
  await act(teacher, 'Log off');
  await field(teacher, 'Password').fill('chalk');
  await button(teacher, 'Save and log off').click();
  await connect(teacher, 'Ms Lee', 'chalk');
  await button(teacher, 'Join Class 4b').click();
  await button(teacher, 'Rematch').click();
  await take(again, 5);
  await endGame();
  const second = await saved(teacher, 'Save as CSV');
  expect([first.name, second.name]).toEqual(
    [1, 2].map((game) => expect.stringMatching(`^Class-4b-[\\d-]{10}-${game}\\.csv$`)),
  );
  expect([second.rows.length, second.rows[0], second.rows.join().includes('Dropout')]).toEqual([
    29,
    expect.stringMatching(/^"Twice",1,5,/),
    false,
  ]);
  const { rows } = await saved(teacher, 'Save all lessons as CSV');
  expect(rows.map((row) => row.replace(/,\d{4}-\d\d-\d\d \d\d:\d\d,/, ' '))).toEqual(
    [first, second].flatMap((each, at) => each.rows.map((row) => `${at + 1} ${row}`)),
  );
  await button(teacher, 'Standings').click();
  await expect(
    teacher
      .getByRole('list', { name: /^Standings/ })
      .getByRole('listitem')
      .filter({ hasText: 'Twice' }),
  ).toHaveText([/1 win of 2/]);
});

test(
  'a shared tablet asks who is there, and a mistyped code is asked for again',
  { tag: '@all' },
  async ({ serve, visitor }) => {
    const server = await serve({ countdown: 60 });
    const teacher = await server.bot('Ms Lee');
    await teacher.do('create', CLASS);
    const code = codeOf(teacher.table.id);
    const tablet = await visitor(server.url);
    await act(tablet, 'Join with a code');
    await field(tablet, 'Name').fill('Ann');
    await field(tablet, 'Code').fill(code === 'AAAAAA' ? 'BBBBBB' : 'AAAAAA');
    await button(tablet, 'Connect').click();
    await tablet.getByRole('dialog').getByText('No table has that code.').waitFor();
    await field(tablet, 'Code').fill(code);
    await field(tablet, 'Code').press('Enter');
    await button(tablet, 'Ann: Not you?').waitFor();
    await teacher.do('start');
    await teacher.do('end-game');
    await expect(message(tablet)).toContainText('The host has called the game off.');
    await expect.poll(() => tablet.evaluate(() => Object.keys(localStorage).join())).toContain('login:clubs');

    await tablet.goto(`${server.url}/?mode=network&table=${code}`);
    await expect(field(tablet, 'Name')).toHaveValue('Ann');
    await button(tablet, 'Not you?').click();
    await expect(field(tablet, 'Name')).not.toHaveValue('Ann');
    await field(tablet, 'Name').fill('Bob');
    await button(tablet, 'Connect').click();
    await teacher.until(() => teacher.table.seats.map(({ name }) => name).join() === 'Ms Lee,Bob');
  },
);
