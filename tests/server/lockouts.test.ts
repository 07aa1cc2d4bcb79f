// One person's wrong codes and passwords make only that person wait.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { codeOf } from '../../engine/network/table-code.js';
import { refusal, serve } from './support/harness.js';

const SCHOOL = '192.0.2.1';
const limited = (limit) => ({ code: 'rate-limited', limit, retryAfterMs: expect.any(Number) });

async function school(options = {}) {
  const server = await serve({ trustedProxies: 1, ...options });
  const browser = async (device, address = SCHOOL) =>
    Object.assign(await server.open({ headers: { 'X-Forwarded-For': address } }), { device });
  const pupil = async (name, device?, address?) => {
    const client = await browser(device, address);
    await client.login(name);
    return client;
  };
  const tableAt = async (address) => {
    const host = await pupil(`Host ${address}`, undefined, address);
    await host.do('create', { name: 'Class', listed: false });
    return host.table.id;
  };
  return { ...server, browser, pupil, tableAt };
}

describe('wrong codes', () => {
  test('make a browser wait, whatever its names, and nobody else', async () => {
    const { pupil, tableAt, log } = await school({ wrongCodes: 11 });
    const id = await tableAt('192.0.2.99');
    const answers = [];
    for (let round = 0; round < 3; round++) {
      const eve = await pupil(`Eve ${round}`, 'eve');
      for (let tries = 0; tries < 10; tries++) answers.push((await eve.send('join', { table: 'AAAAAA' })).code);
      expect(await eve.send('join', { table: codeOf(id) })).toMatchObject(limited('codes'));
      await eve.do('join', { table: id });
      await eve.do('log-off');
    }
    expect(answers).toEqual([...Array(10).fill('no-such-table'), ...Array(20).fill('rate-limited')]);
    await (await pupil('Ann', 'ann')).do('join', { table: codeOf(id) });
    expect(log.join()).toContain('--wrong-codes');
  });

  test('from ever new browsers stop the guessing, even all at once, but not the way to the address’s own tables', async () => {
    const { pupil, tableAt } = await school({ wrongCodes: 2 });
    const [own, strangers] = [await tableAt(SCHOOL), await tableAt('192.0.2.99')];
    const guessers = await Promise.all([1, 2, 3, 4].map((number) => pupil(`Eve ${number}`, `eve${number}`)));
    const answers = await Promise.all(guessers.map((each) => each.send('join', { table: 'AAAAAA' })));
    expect(answers.map(({ code }) => code).sort()).toEqual([
      'no-such-table',
      'no-such-table',
      'rate-limited',
      'rate-limited',
    ]);
    const ann = await pupil('Ann', 'ann');
    expect(await ann.send('join', { table: codeOf(strangers) })).toMatchObject(limited('codes'));
    await ann.do('join', { table: codeOf(own) });
  });
});

test('450 pupils at one address who give the right codes at once are all seated', { timeout: 120_000 }, async () => {
  const { pupil, tableAt } = await school({ logLevel: 'warn' });
  const ids = await Promise.all(Array.from({ length: 15 }, (_, at) => tableAt(`192.0.2.${100 + at}`)));
  const pupils = await Promise.all(Array.from({ length: 450 }, (_, at) => pupil(`Pupil ${at}`)));
  const answers = await Promise.all(pupils.map((each, at) => each.send('join', { table: codeOf(ids[at % 15]) })));
  expect(answers.filter(({ type }) => type !== 'done')).toEqual([]);
});

test('wrong passwords on the teacher’s name leave the teacher a way in', async () => {
  const { browser } = await school({ wrongPasswords: 1, registration: true });
  const logIn = async (device, password, type?) => (await browser(device)).login('Ms Lee', password, type);
  await logIn('desk', 'correct horse', 'register');
  expect(await logIn('eve', 'guess')).toMatchObject(refusal('wrong-login'));
  for (let tries = 0; tries < 10; tries++) expect(await logIn('eve', 'guess')).toMatchObject(limited('passwords'));
  expect(await logIn('laptop', 'correct horse')).toMatchObject({ type: 'done' });

  for (let number = 0; number < 4; number++) await logIn(`eve${number}`, 'guess');
  expect(await logIn('another', 'correct horse')).toMatchObject(limited('passwords'));
  for (const device of ['desk', 'laptop']) expect(await logIn(device, 'correct horse')).toMatchObject({ type: 'done' });
});

test('a clock that is set back does not lengthen a wait', async () => {
  const [ann] = await (await serve({ chatPerMinute: 1 })).seated(['Ann']);
  await ann.do('chat', { text: 'One' });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await ann.do('chat', { text: 'Two' });
  expect((await ann.send('chat', { text: 'Three' })).retryAfterMs).toBeLessThanOrEqual(60_000);
});
