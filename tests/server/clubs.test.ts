import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS, NO_NAME } from '../../engine/network/limits.js';
import { isSuggested } from '../../engine/network/suggested-names.js';
import { codeOf } from '../../engine/network/table-code.js';
import { isSet } from '../../engine/sets.js';
import { TODAY } from '../support/fixed.js';
import { caughtUp, deal, forfeit, gather } from './support/client.js';
import { CLASS, club, game, gamesOf, member, newsOf, pageOf, recount } from './support/club.js';
import { refusal, rowsOf, serve } from './support/harness.js';

const QUICK = { commandsPerSecond: 100_000 };
const DAY_MS = 86_400_000;
const namesIn = ({ players }) => players.map(({ name }) => name).sort();

/** Moves this process's date, and with it that of its servers. */
function moveDate(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

describe('a kept table', () => {
  test('outlasts its last player with the games from before, and no lobby lists it', async () => {
    const server = await serve(QUICK);
    const [ann, bob] = [await member(server, 'Ann'), await member(server, 'Bob')];
    await gather([ann, bob], { goal: '5-sets' });
    const first = await game([ann, bob], ann, bob);
    expect(await bob.send('keep')).toMatchObject(refusal('not-host'));
    await Promise.all([ann.do('keep'), ann.do('keep')]);
    await ann.do('configure', { listed: true });
    const { id } = ann.table;
    for (const client of [ann, bob]) await client.do('leave-table');

    const cy = await member(server, 'Cy');
    expect((await cy.do('find', { text: '' })).tables).toEqual([]);
    await cy.do('join', { table: codeOf(id) });
    expect(cy.table).toMatchObject({ host: ann.id, game: null, club: { invite: id, locked: false } });
    expect((await pageOf(cy)).members).toMatchObject([
      { name: 'Ann', allTime: { games: 1, wins: 0 } },
      { name: 'Bob', allTime: { games: 1, wins: 1 }, month: { games: 1, wins: 1 } },
      { name: 'Cy', allTime: { games: 0, wins: 0 } },
    ]);
    const { finds, players } = (await cy.do('review', { game: first })).review;
    const taken = finds.filter(({ isTaken }) => isTaken);
    expect(taken.map(({ player }) => players[player].name)).toEqual(['Ann', ...Array(5).fill('Bob')]);
    expect(finds.filter(({ cards, layout }) => !isSet(cards) || !cards.every((card) => layout.includes(card)))).toEqual(
      [],
    );
  });

  test('counts games between people, rates after five, and begins each month afresh', async () => {
    const server = await serve(QUICK);
    const [ann, bob, cy] = await club(server, ['Ann', 'Bob', 'Cy']);
    await ann.do('add-computer', { level: 1 });
    await game([ann], ann);
    await forfeit([ann, bob]);
    for (let count = 0; count < 4; count++) await game([ann, bob], ann);
    expect((await pageOf(bob)).members.map(({ rating }) => rating)).toEqual([undefined, undefined, undefined]);
    await game([ann, bob, cy], cy, bob);
    const { members } = await pageOf(bob);
    expect(members).toMatchObject(recount(await gamesOf(bob), members, bob.id));
    expect(members[0]).toMatchObject({ allTime: { games: 5, wins: 4 }, headToHead: [1, 4] });
    expect([members[0].rating > members[1].rating, members[2].rating]).toEqual([true, undefined]);

    moveDate(35 * DAY_MS);
    await game([bob, cy, ann], cy);
    expect((await pageOf(bob)).members.map(({ month }) => month)).toEqual(
      [0, 0, 1].map((wins) => ({ games: 1, wins })),
    );
  });

  test('keeps its last 200 games, and a player’s totals outlast their last 20', async () => {
    const server = await serve(QUICK);
    const [ann, bob] = await club(server, ['Ann', 'Bob']);
    const first = await game([ann, bob], ann);
    await ann.do('configure', { variant: 'junior' });
    await bob.do('unwait');
    const ids = [];
    while (ids.length < LIMITS.clubGames) ids.unshift(await forfeit([ann]));
    expect((await gamesOf(bob)).map(({ game }) => game)).toEqual(ids);
    expect(await ann.send('review', { game: first })).toMatchObject(refusal('no-such-game'));
    expect((await bob.do('review', { game: first })).review.players).toHaveLength(2);
    expect((await pageOf(bob)).members[0].allTime).toEqual({ games: 1, wins: 1 });
    expect((await ann.do('results')).totals).toEqual([
      { variant: 'junior', games: 200, wins: 0, sets: 0 },
      { variant: 'classic', games: 1, wins: 1, sets: 5 },
    ]);
  }, 120_000);

  test('deals in nobody who is away, until they are back', async () => {
    const server = await serve();
    const [ann, bob] = await club(server, ['Ann', 'Bob']);
    await bob.do('wait');
    await bob.drop();
    await ann.until(() => ann.seatOf(bob).away);
    await deal([ann]);
    expect(namesIn(ann.game)).toEqual(['Ann']);
    expect(namesIn((await server.resumed(bob)).game)).toEqual(['Ann', 'Bob']);
  });

  test('goes with all its rows when its owner deletes it, or when nobody has come for a year', async () => {
    const server = await serve(QUICK);
    const [ann, bob] = await club(server, ['Ann', 'Bob']);
    const [cy] = await club(server, ['Cy']);
    const [di] = await club(server, ['Di']);
    await game([ann, bob], ann);
    await forfeit([cy]);
    await deal([ann, bob]);
    await ann.do('delete-club');
    await bob.until(() => bob.all('unseated')[0]?.cause === 'closed');
    expect(await bob.do('results')).toMatchObject({ results: [], totals: [{ games: 1, wins: 0 }] });
    const [old, recent] = [cy.table.id, di.table.id];
    for (const client of [cy, di]) await client.do('log-off');
    for (const [id, days] of [
      [old, 366],
      [recent, 364],
    ])
      await server.db
        .updateTable('tables')
        .set({ visited_on: Date.now() - days * DAY_MS })
        .where('id', '=', id)
        .execute();
    await server.close();

    const later = await serve(server.location);
    await expect.poll(() => rowsOf(later, 'members'), { timeout: 20_000 }).toMatchObject([{ table_id: recent }]);
    expect([await rowsOf(later, 'games'), await rowsOf(later, 'tables')]).toMatchObject([[], [{ id: recent }]]);
  });
});

describe('the owner', () => {
  test('locks the club and renews its link, and members still come', async () => {
    const server = await serve();
    const [ann, bob] = await club(server, ['Ann', 'Bob']);
    const [{ id }, cy] = [ann.table, await member(server, 'Cy')];
    for (const type of ['lock', 'renew-link', 'delete-club', 'hand-over', 'rename'])
      expect(await bob.send(type, { on: true, name: 'Mine', player: bob.id })).toMatchObject(refusal('not-host'));
    await bob.do('leave-table');
    await ann.do('lock', { on: true });
    expect(await cy.send('join', { table: id })).toMatchObject(refusal('club-locked'));
    await ann.do('renew-link');
    await bob.do('join', { table: id });
    await ann.do('lock', { on: false });
    for (const table of [id, codeOf(id)])
      expect(await cy.send('join', { table })).toMatchObject(refusal('no-such-table'));
    await cy.do('join', { table: codeOf(ann.table.club.invite) });
    await (await member(server, 'Di')).do('join', { table: ann.table.club.invite });
  });

  test('renames and removes members, also absent ones, and hands the club over', async () => {
    const server = await serve(QUICK);
    const [ann, bob, cy, di] = await club(server, ['Ann', 'Bob', 'Cy', 'Di']);
    const { id } = ann.table;
    await game([ann, bob, cy, di], bob);
    await di.do('chat', { text: 'Bye' });
    await cy.do('leave-table');
    expect(await ann.send('rename', { player: bob.id, name: 'cy' })).toMatchObject(refusal('name-in-club'));
    await ann.do('rename', { player: bob.id, name: ' Robert ' });
    await ann.do('rename', { name: 'Friday' });
    await ann.do('remove', { player: cy.id });
    expect(await cy.send('join', { table: id })).toMatchObject(refusal('removed'));
    await di.do('leave-club');
    await di.do('join', { table: id });
    await di.do('leave-club', { erase: true });
    expect(await ann.send('leave-club')).toMatchObject(refusal('is-owner'));
    await ann.do('hand-over', { player: bob.id });
    await ann.do('leave-club');

    await bob.do('sync');
    expect(bob.table).toMatchObject({ name: 'Friday', host: bob.id, seats: [{ name: 'Robert' }] });
    expect((await pageOf(bob)).members).toMatchObject([{ name: 'Robert', allTime: { wins: 1 } }]);
    for (const each of [bob.game, ...(await gamesOf(bob)), ...(await bob.do('results')).results])
      expect(namesIn(each)).toEqual(['Ann', 'Cy', 'Robert', NO_NAME]);
    expect(bob.chat).toMatchObject([{ player: { name: NO_NAME } }]);
  });

  test.each([
    ['clubs-per-user', { clubsPerUser: 1 }, (ann) => ann.send('create', CLASS), 'too-many-clubs'],
    ['clubs-per-hour', { clubsPerHour: 1 }, (_, bob) => gather([bob]).then(() => bob.send('keep')), 'rate-limited'],
    ['members-per-club', { membersPerClub: 1 }, (ann, bob) => bob.send('join', { table: ann.table.id }), 'club-full'],
  ])('meets the limit of --%s, which the log names', async (flag, options, provoke, code) => {
    const server = await serve(options);
    const [ann] = await club(server, ['Ann']);
    expect(await provoke(ann, await member(server, 'Bob'))).toMatchObject(refusal(code));
    expect(server.log.join()).toContain(`"option":"--${flag}"`);
  });
});

describe('a member without a password', () => {
  test('stays known past the life of a token, also while a stranger has the name', async () => {
    const server = await serve({ seatHold: 0 });
    const [ann] = await club(server, ['Ann']);
    const [{ id }, passerBy] = [ann.table, await member(server, 'Bob')];
    await Promise.all([ann.drop(), passerBy.drop()]);
    await expect.poll(async () => (await rowsOf(server, 'players')).filter((row) => row.connection)).toEqual([]);
    await server.db.updateTable('tokens').set({ expires_on: 1 }).execute();
    await server.db.updateTable('players').set({ seen_on: 1 }).execute();
    await server.close();

    const later = await serve(server.location);
    await expect.poll(() => rowsOf(later, 'players'), { timeout: 20_000 }).toMatchObject([{ id: ann.id }]);
    const stranger = await member(later, 'ann');
    await stranger.do('join', { table: id });
    const back = await later.resumed(ann);
    await back.do('join', { table: id });
    expect((await pageOf(back)).members).toMatchObject([{ id: ann.id, name: 'Ann' }, { name: 'ann 2' }]);
  });

  test('takes another device in with a pass, which works once and not for long', async () => {
    const server = await serve();
    const [ann] = await club(server, ['Ann']);
    const [replaced, { pass }] = [await ann.do('pass'), await ann.do('pass')];
    expect(await newsOf(await server.open(), pass)).toMatchObject(refusal('bad-token'));
    expect(await (await server.open()).resume(replaced.pass)).toMatchObject(refusal('bad-token'));
    const devices = [await server.open(), await server.open()].map((each) =>
      Object.assign(each, { features: ann.features }),
    );
    const answers = await Promise.all(devices.map((device) => device.resume(pass)));
    expect(answers.map(({ code }) => code).sort()).toEqual(['bad-token', undefined]);
    const phone = await server.resumed(devices.find(({ welcome }) => welcome));
    expect(phone.id).toBe(ann.id);
    expect((await newsOf(phone, ann.welcome.token)).news.isLastWay).toBe(true);

    const late = (await phone.do('pass')).pass;
    moveDate(LIMITS.passMinutes * 60_000);
    expect(await (await server.open()).resume(late)).toMatchObject(refusal('bad-token'));
  });

  test('can choose a password on logging off, and comes back with it', async () => {
    const server = await serve();
    await (await member(server, 'Ann', 'an earlier one')).do('log-off');
    const [ann] = await club(server, ['Ann']);
    await ann.do('log-off', { password: 'secret' });
    await (await member(server, 'Ann', 'a later one')).do('log-off');
    const back = await member(server, 'Ann', 'secret');
    expect((await newsOf(back, back.welcome.token)).news).toMatchObject({
      clubs: [{ id: ann.table.id }],
      isLastWay: false,
    });
  });
});

test('the Daily lists each sharing member’s first time, once, and takes no seat from another window', async () => {
  const server = await serve();
  const [ann, bob] = await club(server, ['Ann', 'Bob']);
  const popup = await server.open();
  const send = (client, elapsedMs, date = TODAY) =>
    newsOf(popup, client.welcome.token, { dailies: [{ date, elapsedMs, hints: 1 }] });
  await send(bob, 1000);
  expect([await rowsOf(server, 'dailies'), (await pageOf(bob)).shares]).toEqual([[], undefined]);
  for (const client of [ann, bob]) await client.do('share', { on: true });
  await caughtUp([ann, bob]);
  const { seq } = ann;
  await Promise.all([
    send(bob, 9000),
    newsOf(bob, bob.welcome.token, { dailies: [{ date: TODAY, elapsedMs: 9000, hints: 1 }] }),
  ]);
  await send(bob, 5000);
  await send(ann, 7000, '2001-01-01');
  expect((await send(ann, 8000)).news.clubs).toEqual([
    { id: ann.table.id, name: 'Thursday', isPupil: false, shares: true, solved: 2 },
  ]);
  await ann.do('sync');
  expect(ann.seq - seq).toBe(3);
  expect((await pageOf(ann)).dailies).toEqual(
    [ann, bob].map(({ id }, at) => ({ player: id, date: TODAY, elapsedMs: 8000 + 1000 * at, hints: 1 })),
  );
  await bob.do('share', { on: false });
  expect((await pageOf(ann)).dailies).toMatchObject([{ player: ann.id }]);
});

describe('a class', () => {
  async function lesson(teacher, pupil, sets) {
    await teacher.do('start');
    await pupil.until(() => pupil.game?.id === teacher.game.id && pupil.game.phase === 'playing');
    for (let count = 0; count < sets; count++) await pupil.play();
    await teacher.do('end-game');
    return teacher.game.id;
  }

  test('knows a pupil again by name, who sees nothing that was withheld, then or later', async () => {
    const server = await serve();
    const [teacher, ann, bob] = await club(server, ['Ms Lee', 'Ann', 'Bob'], CLASS);
    const hidden = await lesson(teacher, ann, 2);
    expect(await bob.do('club', { date: TODAY })).toMatchObject({ club: { members: [], dailies: [] }, results: [] });
    await ann.do('log-off');
    await teacher.do('lock', { on: true });
    const again = await member(server, 'ANN');
    await again.do('join', { table: teacher.table.id });
    await teacher.do('lock', { on: false });
    await teacher.do('configure', { ownResults: false });
    expect(await again.send('review', { game: hidden })).toMatchObject(refusal('no-such-game'));
    expect((await bob.do('review', { game: hidden })).review.players.map(({ name }) => name)).toEqual(['Bob', NO_NAME]);
    await lesson(teacher, again, 1);

    const winsSeenBy = async (client) =>
      (await pageOf(client)).members.map(({ name, allTime }) => `${name} ${allTime.wins}`);
    expect(await winsSeenBy(teacher)).toEqual(['Ms Lee 0', 'Ann 2', 'Bob 0']);
    expect(await winsSeenBy(bob)).toEqual(['Ms Lee 0', 'Ann 1', 'Bob 0']);
    expect((await gamesOf(bob)).map(namesIn)).toEqual([['Ann', 'Bob'], ['Bob']]);

    await teacher.do('log-off');
    const impostor = await member(server, 'Ms Lee');
    await impostor.do('join', { table: bob.table.id });
    expect([impostor.seat.name, impostor.table.host]).toEqual(['Ms Lee 2', teacher.id]);
  });

  test('gives nobody the place of a member who joined before it was one', async () => {
    const server = await serve();
    const [ann, bob] = await club(server, ['Ann', 'Bob']);
    await bob.do('log-off');
    await ann.do('configure', { hostRuns: true });
    await (await member(server, 'Bob')).do('join', { table: ann.table.id });
    expect((await pageOf(ann)).members).toMatchObject([{ id: ann.id }, { id: bob.id }, { name: 'Bob 2' }]);
  });

  test('can allow suggested names only', async () => {
    const server = await serve();
    const [teacher, rude] = await club(server, ['Ms Lee', 'Rude word'], CLASS);
    await teacher.do('configure', { suggestedNames: 'de' });
    for (const name of ['Otter 42', 'Worse word'])
      await (await member(server, name)).do('join', { table: teacher.table.id });
    const names = (await pageOf(teacher)).members.map(({ name }) => name);
    expect([names[0], names[2], names.slice(1).every(isSuggested)]).toEqual(['Ms Lee', 'Otter 42', true]);
    await rude.do('log-off');
    const again = await member(server, 'Rude word');
    await again.do('join', { table: teacher.table.id });
    expect(again.seat.name).toBe(names[1]);
    expect(again.frames.slice(-2).join()).not.toMatch(/Rude|Worse/);
  });

  test('is no club if a client of an earlier release makes it', async () => {
    const teacher = await (await serve()).guest('Ms Lee', '', ['race', 'class']);
    await teacher.do('create', CLASS);
    expect(teacher.table.club).toBeNull();
  });
});
