// A seeded random run at a club and at a class, in which every frame is checked for what its reader must not learn.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_NAME } from '../../engine/network/limits.js';
import { codeOf } from '../../engine/network/table-code.js';
import { TODAY } from '../support/fixed.js';
import { cases } from '../support/scope.js';
import { CLASS, club, member } from './support/club.js';
import { serve } from './support/harness.js';

const SECRET = 'Secret';
const PLAYERS = 3;
const QUESTIONS = ['club', 'club-games', 'review', 'news', 'sync', 'find', 'results'];

const steps = fc.array(
  fc.tuple(fc.nat(PLAYERS - 1), fc.constantFrom('right', 'right', 'wrong', 'start', 'end', 'daily', 'chat', 'rejoin')),
  { minLength: 25, maxLength: 35 },
);

async function perform(owner, player, step) {
  const isPlaying = player.game?.phase === 'playing' && player.seat.role === 'active';
  if (step === 'start' && owner.game?.phase !== 'playing') await owner.send('start');
  if (step === 'start')
    await player.until(() => player.game?.id === owner.game?.id && player.game?.phase !== 'countdown');
  if (step === 'end') await owner.send('end-game');
  if (step === 'right' && isPlaying) await player.play();
  if (step === 'wrong' && isPlaying) await player.claim(player.nonSet());
  if (step === 'chat') await player.send('chat', { text: `${SECRET} words` });
  if (step === 'daily') {
    await player.do('share', { on: true });
    await player.do('news', {
      token: player.welcome.token,
      date: TODAY,
      dailies: [{ date: TODAY, elapsedMs: 1, hints: 0 }],
    });
  }
  if (step === 'rejoin') {
    const table = player.table.id;
    await player.do('leave-table');
    await player.do('join', { table });
  }
}

/** Asks everything that could give something away. */
async function pry(client, game) {
  const fields = { date: TODAY, token: client.welcome.token, game, text: '' };
  await Promise.all(QUESTIONS.map((type) => client.send(type, fields)));
}

/** Every object in a message. */
const objectsIn = (value) =>
  value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/** What a pupil has been sent of the others' results. On shared cards, who takes a set is there for all to see. */
function leaksTo({ id, messages }, ownCopies) {
  const isOthers = (player) => !!player && player.id !== id;
  const isLeak = (each) =>
    (('score' in each || 'allTime' in each) && isOthers(each)) ||
    ('rank' in each && each.rank !== 1) ||
    (['not-set', 'wrong-add', ...(ownCopies ? ['set', 'finished'] : [])].includes(each.type) &&
      isOthers(each.player)) ||
    each.dailies?.length > 0 ||
    each.solved > 0 ||
    (each.games > 0 && each.wins > 0) ||
    (each.finds && each.players.some((player) => isOthers(player) && player.name !== NO_NAME));
  return objectsIn(messages).filter(isLeak);
}

test.each([
  ['a club', { hostRuns: true, autoWait: true }],
  ['a class on own copies', { ...CLASS, noChat: false }],
  ['a class on shared cards', { ...CLASS, ownCopies: false }],
])('%s gives nothing away', { timeout: 120_000 }, async (_, options) => {
  const server = await serve({ commandsPerSecond: 100_000, wrongCodes: 100_000 });
  const seen = new Set();
  let run = 0;
  const property = fc.asyncProperty(steps, async (chosen) => {
    const names = ['Owner', 'Removed', 'Ann', 'Bob', 'Cy'].map((name) => `${name} ${run}`);
    const [owner, removed, ...players] = await club(server, names, { ...options, name: `${SECRET} ${run}` });
    const { id } = owner.table;
    const stranger = await member(server, `Stranger ${run++}`);
    await owner.do('remove', { player: removed.id });
    await owner.do('renew-link');
    await removed.until(() => !removed.table);
    removed.frames.length = 0;
    // The lobby names whoever is connected, so only the club knows these names.
    for (const each of players)
      await owner.do('rename', { player: each.id, name: `${SECRET} ${each.welcome.player.name}` });

    for (const [who, step] of [[0, 'start'], [0, 'right'], [0, 'wrong'], ...chosen, [0, 'end']]) {
      await perform(owner, players[who], step);
      await owner.do('sync');
      const game = owner.game?.id ?? `${id}.1`;
      await Promise.all([removed, stranger, ...players].map((client) => pry(client, game)));
      for (const outsider of [removed, stranger]) await outsider.send('join', { table: who ? id : codeOf(id) });
    }

    for (const { frames } of [removed, stranger])
      expect(frames.join()).not.toMatch(new RegExp(`${SECRET}|${owner.table.club.invite}|"(review|club)":`));
    for (const player of players) {
      for (const { type } of player.events) seen.add(type);
      for (const { review } of player.messages) if (review) seen.add('review');
      if (!options.ownResults) continue;
      expect(leaksTo(player, options.ownCopies)).toEqual([]);
      // A snapshot's number must not count the moves that its reader was not sent.
      const jumps = player.messages
        .filter(({ type }) => ['snapshot', 'update', 'unseated'].includes(type))
        .filter(
          ({ type, seq }, at, all) => type === 'snapshot' && all[at - 1]?.seq !== undefined && seq !== all[at - 1].seq,
        );
      expect(jumps).toEqual([]);
    }
    if (leaksTo(owner, options.ownCopies).length > 0) seen.add('all by the owner');
    for (const client of [owner, removed, stranger, ...players]) await client.drop();
  });
  await fc.assert(property, { numRuns: cases(10), endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['set', 'not-set', 'ended', 'review', 'all by the owner']));
});
