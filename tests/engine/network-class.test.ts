import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sightOf } from '../../engine/network/contest.js';
import { FEATURES } from '../../engine/network/limits.js';
import { viewFor } from '../../engine/network/personal.js';
import { codeOf, idsWith, leadsTo, readTableCode } from '../../engine/network/table-code.js';
import { viewOwnCards, viewTable } from '../../engine/network/view.js';
import { findSet, findSets } from '../../engine/sets.js';
import { COUNTDOWN_MS, gameOf, HOLD_MS, shownOf, tableOf } from '../support/table.js';
import { kindOf } from '../../engine/kinds.js';
import { AWAY_GRACE_MS } from '../../engine/network/game.js';
import { ranked } from '../../engine/network/apply.js';

const CLASS = { ownCopies: true, hostRuns: true, noChat: true, latecomers: true, ownResults: true, autoWait: true };

/** A teacher's game for Ann and Bob, dealt at time 0. */
function lesson(options = {}) {
  const room = tableOf({ teacher: 0, ann: 0, bob: 100 }, { ...CLASS, goal: '5-sets', ...options });
  room.send(-COUNTDOWN_MS, 'teacher', 'start');
  room.tick(0);
  room.seenBy = (id, now = 0) =>
    ranked(viewFor(viewTable(room.state, now), id, viewOwnCards(room.state, id, now))).game;
  room.take = (now, id) => room.claim(now, id, findSet(room.seenBy(id).layout));
  room.sit = (now, id) => room.move(now, { type: 'sit', player: { id, name: id }, roundTripMs: 0 });
  return room;
}

describe('own copies', () => {
  test('are one deal, from which nobody takes another’s set or waits for another', () => {
    const room = lesson();
    const { layout } = room.seenBy('ann');
    room.take(1000, 'ann');
    expect([room.seenBy('bob').layout, room.seenBy('teacher').layout]).toEqual([layout, []]);
    room.take(1001, 'bob');
    expect(room.verdicts).toEqual(['ann set', 'bob set']);
    expect(room.seenBy('bob').layout).toEqual(room.seenBy('ann').layout);
  });

  test('end when the last has finished, and rank by each one’s own time, a latecomer’s too', () => {
    const room = lesson({ ownResults: false });
    const dealt = room.seenBy('ann').layout;
    for (let set = 1; set <= 5; set++) room.take(2000 * set, 'ann');
    room.sit(20_000, 'cy');
    expect(room.seenBy('cy', 20_500)).toMatchObject({ elapsedMs: 500, players: [{ id: 'cy', late: true }] });
    const kindsIn = (layout) => findSets(layout).map(kindOf).sort();
    expect(room.seenBy('cy').layout.toSorted()).not.toEqual(dealt.toSorted());
    expect(kindsIn(room.seenBy('cy').layout)).toEqual(kindsIn(dealt));
    for (let set = 1; set <= 5; set++) room.take(20_000 + 1000 * set, 'cy');
    expect(room.take(26_000, 'ann').answers).toMatchObject([{ outcome: 'too-late' }]);
    for (let set = 1; set <= 5; set++) room.take(30_100 + 1000 * set, 'bob');
    expect(room.seenBy('bob').players.map(({ id, rank, finishedMs, wins }) => [id, rank, finishedMs, wins])).toEqual([
      ['ann', 2, 10_000, 0],
      ['bob', 3, 35_000, 0],
      ['cy', 1, 5000, 1],
    ]);
  });

  test('under Standard stop each one’s clock at their own end', () => {
    const room = lesson({ goal: null });
    for (let now = 1000; room.seenBy('ann').players[0].finishedMs === null; now += 1000) {
      const { layout, layoutVersion } = room.seenBy('ann');
      if (findSet(layout)) room.take(now, 'ann');
      else room.send(now, 'ann', 'add', { game: room.state.game.id, layoutVersion });
    }
    room.send(500_000, 'teacher', 'end-game');
    const [ann, bob] = room.seenBy('teacher').players;
    expect([ann.score, bob.score]).toEqual([10 * ann.sets - ann.finishedMs / 1000, -500]);
  });

  test('keep the result of a pupil who finishes and goes, ahead of one who comes at the last moment', () => {
    const room = lesson({ goal: 'deck' });
    while (!room.seenBy('ann').players[0].finishedMs) room.take(1000, 'ann');
    room.move(2000, { type: 'leave', player: 'ann' });
    room.send(3000, 'teacher', 'end-game');
    expect(room.seenBy('teacher').players).toMatchObject([{ left: false, rank: 1 }, { rank: 2 }]);

    const standard = lesson({ goal: null });
    standard.take(1000, 'ann');
    standard.sit(290_000, 'late');
    standard.send(300_000, 'teacher', 'end-game');
    expect(standard.seenBy('teacher').players.map(({ score }) => score)).toEqual([-290, -300, -300]);
  });

  test('do not wait long for a pupil who has gone, who has then left early and is not dealt in again', () => {
    const room = lesson({ latecomers: false });
    room.move(8000, { type: 'away', player: 'bob' });
    for (let set = 0; set < 5; set++) room.take(9000, 'ann');
    room.runUntil(8000 + AWAY_GRACE_MS - 1);
    expect(room.state.game.phase).toBe('playing');
    room.runUntil(8000 + AWAY_GRACE_MS);
    expect(room.seenBy('teacher')).toMatchObject({ phase: 'ended', players: [{ left: false }, { left: true }] });

    room.send(30_000, 'teacher', 'start');
    room.runUntil(40_000);
    expect(room.seenBy('teacher').players).toMatchObject([{ id: 'ann' }]);
    room.move(40_000, { type: 'back', player: 'bob', roundTripMs: 0 });
    expect(room.seenBy('teacher').players).toMatchObject([
      { id: 'ann', late: false },
      { id: 'bob', late: true },
    ]);
  });

  test('give a name one try, and a readmitted pupil the rest of theirs', () => {
    const room = lesson();
    room.take(1000, 'bob');
    room.move(2000, { type: 'leave', player: 'ann' });
    room.move(3000, { type: 'sit', player: { id: 'another', name: 'ANN' }, roundTripMs: 0 });
    room.sit(3500, 'cy');
    room.send(4000, 'teacher', 'remove', { player: 'bob' });
    room.send(5000, 'teacher', 'readmit', { player: 'bob' });
    room.sit(6000, 'bob');
    room.take(7000, 'bob');
    expect(room.seenBy('teacher').players).toMatchObject([
      { id: 'ann', left: true },
      { id: 'bob', left: false, sets: 2 },
      { id: 'cy' },
    ]);
  });

  test('tell of a player who has finished and stops playing', () => {
    const room = lesson();
    for (let set = 0; set < 5; set++) room.take(1000, 'ann');
    expect(room.send(2000, 'ann', 'leave-game').events).toMatchObject([{ type: 'watching' }]);
  });

  test('can be ended by a host who has finished, and teach match by the times', () => {
    const room = gameOf({ ann: 0, idle: 0 }, { ownCopies: true, goal: '5-sets', computers: ['match'] });
    room.runUntil(900_000);
    expect(room.send(900_000, 'ann', 'end-game').refusal).toBe('game-running');
    for (let set = 0; set < 5; set++) room.claim(900_000, 'ann', findSet(viewOwnCards(room.state, 'ann', 0).layout));
    room.send(900_000, 'ann', 'end-game');
    expect(room.state.game.phase).toBe('ended');
    expect(room.state.match.pace).toBeLessThan(1.2);
  });

  test('with a time limit end for everyone at once, and give a computer a copy too', () => {
    const room = gameOf({ ann: 0 }, { ownCopies: true, goal: '1-minute', computers: [5] });
    room.runUntil(60_000);
    expect(shownOf(room.state, 60_000).game).toMatchObject({
      phase: 'ended',
      players: [
        { sets: 0, finishedMs: null },
        { rank: 1, finishedMs: null },
      ],
    });
    expect(sightOf(room.state.game.copies[0].contest).layout).toEqual(sightOf(room.state.game).layout);
  });
});

describe('a host who runs the games', () => {
  test('alone starts and ends them, and needs a pupil', () => {
    const empty = tableOf({ teacher: 0 }, CLASS);
    empty.send(0, 'teacher', 'add-computer');
    expect(empty.send(0, 'teacher', 'start').refusal).toBe('not-enough-players');
    const room = lesson();
    expect(room.state.game.players.map(({ id }) => id)).toEqual(['ann', 'bob']);
    expect(room.send(10, 'ann', 'end-game').refusal).toBe('not-host');
    room.send(20, 'teacher', 'end-game');
    expect(room.state.game).toMatchObject({ phase: 'ended', abandoned: false });
    for (const type of ['start', 'configure']) expect(room.send(30, 'ann', type).refusal).toBe('not-host');
    expect(gameOf({ ann: 0, bob: 0 }).send(10, 'ann', 'end-game').refusal).toBe('game-running');
  });

  test('calls a game off during its countdown', () => {
    const room = tableOf({ teacher: 0, ann: 0 }, CLASS);
    room.send(0, 'teacher', 'start');
    expect(room.send(1, 'teacher', 'end-game').events).toEqual([{ type: 'cancelled', byHost: true }]);
  });

  test('stays the host without a seat, so that no pupil sees the results', () => {
    const room = lesson();
    room.move(10, { type: 'away', player: 'teacher' });
    room.runUntil(10 + HOLD_MS);
    expect([room.state.host, room.state.seats.length, room.seenBy('ann').players.length]).toEqual(['teacher', 2, 1]);
    room.sit(HOLD_MS + 20, 'teacher');
    expect([room.state.seats.at(-1).role, room.seenBy('teacher').players.length]).toEqual(['watching', 2]);
  });
});

test('a latecomer joins a shared table too, but not a game that they have left', () => {
  const room = gameOf({ ann: 0, bob: 0 }, { latecomers: true }, ['ann']);
  room.send(100, 'bob', 'wait');
  room.claim(200, 'bob');
  room.send(300, 'bob', 'leave-game');
  room.send(400, 'bob', 'wait');
  expect(shownOf(room.state, 400)).toMatchObject({
    seats: [{}, { role: 'waiting' }],
    game: { players: [{ sets: 0 }, { sets: 1, left: true }] },
  });
});

describe('the host', () => {
  const seated = (features) => {
    const room = tableOf({ ann: 0, bob: 0 });
    room.move(0, { type: 'back', player: 'ann', roundTripMs: 0, features: FEATURES });
    room.move(0, { type: 'back', player: 'bob', roundTripMs: 0, features });
    return room;
  };

  test('changes the options between games, and wins are counted across them', () => {
    const room = seated(FEATURES);
    for (const [round, goal] of ['5-sets', '10-sets'].entries()) {
      const now = round * 100_000;
      expect(room.send(now, 'ann', 'configure', { goal, lastCard: 'face-down', enough: 2 }).refusal).toBeUndefined();
      for (const id of ['ann', 'bob']) room.send(now, id, 'wait');
      room.send(now, 'bob', 'start');
      expect(room.send(now, 'ann', 'configure', { goal: null }).refusal).toBe('game-running');
      room.tick(now + COUNTDOWN_MS);
      while (room.state.game.phase === 'playing') room.claim(now + 5000, 'bob');
    }
    expect(shownOf(room.state, 0)).toMatchObject({
      lastCard: 'face-up',
      game: { players: [{ wins: 0 }, { wins: 2, sets: 10 }] },
    });
    room.send(300_000, 'ann', 'configure', { variant: 'ultra' });
    expect(shownOf(room.state, 0)).toMatchObject({ variant: 'ultra', goal: '10-sets', game: null });
  });

  test.each([{ goal: 'deck' }, { variant: 'junior' }, { ownCopies: true }, { ownResults: true }])(
    'cannot choose %o while a client of the first release is seated',
    (change) => {
      const room = seated(undefined);
      expect(room.send(0, 'ann', 'configure', change).refusal).toBe('player-needs-update');
      expect(room.send(0, 'ann', 'configure', { noChat: true }).refusal).toBeUndefined();
      expect(room.send(0, 'bob', 'chat', { text: 'Hi' }).refusal).toBe('no-chat');
    },
  );

  test('goes by the features that the second release stored with a seat', () => {
    const room = seated(undefined);
    const seats = room.state.seats.map((seat) => ({ ...seat, lacks: undefined, features: ['race', 'variant:ultra'] }));
    room.state = { ...room.state, seats };
    const refusalOf = (change) => room.send(0, 'ann', 'configure', change).refusal;
    expect([refusalOf({ variant: 'ultra' }), refusalOf({ variant: 'quad' })]).toEqual([
      undefined,
      'player-needs-update',
    ]);
  });

  test('lifts a removal', () => {
    const room = tableOf({ ann: 0, Bob: 0 });
    const sit = () => room.move(0, { type: 'sit', player: { id: 'new', name: 'BOB' }, roundTripMs: 0 }).refusal;
    room.send(0, 'ann', 'remove', { player: 'Bob' });
    expect([sit(), shownOf(room.state, 0).removed]).toEqual(['removed', [{ id: 'Bob', name: 'Bob' }]]);
    room.send(0, 'ann', 'readmit', { player: 'Bob' });
    expect([sit(), shownOf(room.state, 0).removed]).toEqual([undefined, []]);
  });
});

describe('a table’s code', () => {
  test('leads to the range of ids that holds the table’s', () => {
    const ids = fc.stringMatching(/^[0-9a-f]{24}$/);
    const property = fc.property(ids, (id) => {
      const code = codeOf(id);
      const [first, last] = idsWith(code);
      expect(code).toMatch(/^[0-9A-HJKMNP-TV-Z]{6}$/);
      expect([first <= id && id <= last, codeOf(first), codeOf(last), leadsTo(code.toLowerCase(), id)]).toEqual([
        true,
        code,
        code,
        true,
      ]);
    });
    fc.assert(property, { examples: [['0'.repeat(24)], ['f'.repeat(24)]] });
  });

  test.each(['k10x7b', ' K1O X7B. ', 'kl0-x7b', 'ＫＩ０Ｘ７Ｂ', '“K10X7B”', 'K10\u200bX7B'])(
    'is read from %j',
    (typed) => expect(readTableCode(typed)).toBe('K10X7B'),
  );

  test.each(['', 'K10X7', 'K10X7BB', 'K10X7U', 'K10X7é'])('is not read from %j', (typed) =>
    expect(readTableCode(typed)).toBeUndefined(),
  );
});
