import { expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../engine/network/limits.js';
import { codeOf } from '../../engine/network/table-code.js';
import { Bot } from './support/bot.js';
import { CLASS } from './support/club.js';
import { emptyDatabase, refusal, serve } from './support/harness.js';
import { SERVER, launch } from './support/process.js';

async function startLesson(join, size, options = {}) {
  const teacher = await join('Teacher');
  await teacher.do('create', { ...CLASS, ...options });
  const enter = async (number) => {
    const pupil = await join(`Pupil ${`${number}`.padStart(2, '0')}`);
    await pupil.do('join', { table: codeOf(teacher.table.id).toLowerCase() });
    return pupil;
  };
  const pupils = await Promise.all(Array.from({ length: size }, (_, number) => enter(number)));
  await teacher.do('start');
  await Promise.all([teacher, ...pupils].map((each) => each.until(() => each.game?.phase === 'playing')));
  return { teacher, pupils, enter };
}

const inProcess = (server) => (name) => server.guest(name, '', FEATURES);
const bytesOf = (clients) => clients.flatMap(({ frames }) => frames).reduce((sum, { length }) => sum + length, 0);

test(
  '35 pupils, one of them late, play through a kill -9 and each get their own result',
  { timeout: 180_000 },
  async () => {
    const { dataDir, databaseUrl } = await emptyDatabase();
    const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl, COUNTDOWN: '0' };
    let server = await launch(SERVER, env);
    onTestFinished(() => server.kill());
    const bots = [];
    onTestFinished(() => bots.forEach((bot) => bot.stop()));
    const join = async (name) => bots[bots.push(await Bot.join(name, [server.url])) - 1];
    const { teacher, pupils, enter } = await startLesson(join, 34);
    const playUpTo = async (pupil, sets) => {
      while (pupil.standingOf(pupil).sets < sets) await pupil.play();
    };
    const aims = Array.from({ length: 35 }, (_, number) => 1 + (number % 10));

    const playing = Promise.all(pupils.map((pupil, number) => playUpTo(pupil, aims[number])));
    await teacher.until(() => teacher.game.players.reduce((sum, { sets }) => sum + sets, 0) >= 40);
    await server.kill();
    server = await launch(SERVER, { ...env, PORT: server.port });
    const late = await enter(34);
    expect(late.game).toMatchObject({ phase: 'playing', players: [{ late: true }] });
    await Promise.all([playing, playUpTo(late, aims[34])]);
    await teacher.do('end-game');

    for (const [number, pupil] of [...pupils, late].entries()) {
      await pupil.until(() => pupil.game.phase === 'ended');
      const { results } = await pupil.do('results');
      const own = {
        id: pupil.id,
        sets: aims[number],
        rank: 1,
        finishedMs: aims[number] === 10 ? expect.any(Number) : null,
      };
      expect(results).toMatchObject([{ withheld: true, abandoned: false, players: [own] }]);
      expect([pupil.audit(results), pupil.faults]).toEqual([1, []]);
      expect(teacher.standingOf(pupil).sets).toBe(aims[number]);
      const others = pupil.messages
        .flatMap(({ table }) => table?.game?.players ?? [])
        .filter(({ id }) => id !== pupil.id);
      expect(others).toEqual([]);
    }
    const [{ players, ...rest }] = (await teacher.do('results')).results;
    expect(players.map(({ sets }) => sets)).toEqual(aims.toSorted((a, b) => b - a));
    expect(Object.keys(rest)).not.toContain('hosting');
    expect(pupils.some(({ resent }) => resent > 0)).toBe(true);
  },
);

test('a pupil’s claim reaches only that pupil and the host, who gets no cards', async () => {
  const { teacher, pupils } = await startLesson(inProcess(await serve()), 3);
  const [ann, ...others] = pupils;
  const heard = others.map(({ frames }) => frames.length);
  await ann.play();
  await teacher.until(() => teacher.standingOf(ann).sets === 1);
  for (const other of others) await other.do('ping');
  expect(others.map(({ frames }) => frames.length - 1)).toEqual(heard);
  expect(teacher.frames.join()).not.toMatch(/"layout":\[\d|"cards"/);
  const { seq } = others[0];
  await others[0].do('sync');
  expect(others[0].seq).toBe(seq);
  // Their updates go on without a gap in the numbers.
  await others[0].play();
  await teacher.do('end-game');
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.game.phase === 'ended')));
  expect(pupils.map((pupil) => pupil.game.players.map(({ sets }) => sets))).toEqual([[1], [1], [0]]);
});

test.each(['10-sets', null])(
  'with the goal %s, the bytes of a round of claims grow no faster than the class',
  async (goal) => {
    const perClaim = async (size) => {
      const { teacher, pupils } = await startLesson(inProcess(await serve()), size, { goal, ownResults: false });
      const before = bytesOf([teacher, ...pupils]);
      for (let round = 0; round < 3; round++) for (const pupil of pupils) await pupil.play();
      await teacher.do('sync');
      const snapshot = teacher.frames.at(-2).length;
      return (bytesOf([teacher, ...pupils]) - before - snapshot) / (3 * size);
    };
    // The host's copy carries the place of a pupil in a list, which takes a digit or two more.
    expect(await perClaim(36)).toBeLessThan(1.15 * (await perClaim(6)));
  },
);

test('on a shared table too, results are withheld, and stay so when the next game’s are not', async () => {
  const { teacher, pupils } = await startLesson(inProcess(await serve()), 2, { ownCopies: false });
  const [ann, bob] = pupils;
  await ann.play();
  await ann.claim(ann.nonSet());
  await teacher.do('end-game');
  await bob.until(() => bob.game.phase === 'ended');
  expect([ann, bob, teacher].map(({ frames }) => frames.join().includes('not-set'))).toEqual([true, false, false]);
  expect(bob.game).toMatchObject({ layout: ann.game.layout, players: [{ id: bob.id, rank: 1 }] });
  await teacher.do('configure', { ownResults: false });
  await bob.until(() => !bob.table.ownResults);
  expect(bob.game).toBeNull();
  await teacher.do('start');
  await bob.until(() => bob.game?.players.length === 2);
});

test('a chat that is switched off takes no line, and gives none of the earlier ones', async () => {
  const server = await serve();
  const [ann] = await server.seated(['Ann']);
  await ann.do('chat', { text: 'Before' });
  await ann.do('configure', { noChat: true });
  expect(await ann.send('chat', { text: 'After' })).toMatchObject(refusal('no-chat'));
  const bob = await server.guest('Bob');
  await bob.do('join', { table: ann.table.id });
  expect(bob.frames.join()).not.toContain('Before');
});
