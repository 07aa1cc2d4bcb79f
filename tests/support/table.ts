import { expect } from 'vitest';
import { sightOf } from '../../engine/network/contest.js';
import { newTable } from '../../engine/network/state.js';
import { nextDeadline, reduceTable } from '../../engine/network/table.js';
import { seededRandom } from '../../engine/random.js';
import { findSet } from '../../engine/sets.js';
import { ranked } from '../../engine/network/apply.js';
import { viewTable } from '../../engine/network/view.js';

export const HOLD_MS = 300_000;
export const COUNTDOWN_MS = 3000;

/** A table that goes through JSON after every move, as a stored one does. `lags` has each player's round trip. */
export function tableOf(lags, { seed = 'network', maxAllowanceMs = 200, ...options } = {}) {
  const rules = {
    seatsPerTable: 8,
    membersPerClub: 10,
    seatHoldMs: HOLD_MS,
    countdownMs: COUNTDOWN_MS,
    maxAllowanceMs,
  };
  const random = seededRandom(seed);
  let count = 0;
  const room = {
    state: newTable('t', { name: 'Kitchen', lastCard: 'face-up', enough: 1, listed: true, ...options }),
    /** Each judged play as "player outcome". */
    verdicts: [],
    events: [],
    move(now, move) {
      const before = JSON.stringify(room.state);
      const { state, outcome } = reduceTable(room.state, move, now, { ...rules, random });
      expect(JSON.stringify(room.state)).toBe(before);
      room.state = JSON.parse(JSON.stringify(state));
      room.verdicts.push(...outcome.answers.flatMap(({ player, outcome }) => (outcome ? `${player} ${outcome}` : [])));
      room.events.push(...outcome.events.map((event) => ({ ...event, now })));
      return outcome;
    },
    send(now, player, type, fields = {}) {
      const command = { id: `${++count}`, type, ...fields };
      return room.move(now, { type: 'command', player, roundTripMs: lags[player] ?? 0, command });
    },
    claim: (now, player, cards = findSet(room.layout), fields = {}) =>
      room.send(now, player, 'claim', { game: room.state.game.id, cards, ...fields }),
    add(now, player) {
      const { game } = room.state;
      return room.send(now, player, 'add', { game: game.id, layoutVersion: sightOf(game).layoutVersion });
    },
    tick: (now) => room.move(now, { type: 'tick' }),
    /** Lets each deadline up to `now` pass at its own time. */
    runUntil(now) {
      const next = () => (room.state.seats.length ? (nextDeadline(room.state) ?? Infinity) : Infinity);
      while (next() <= now) room.tick(next());
    },
    get layout() {
      return sightOf(room.state.game).layout;
    },
  };
  for (const [id, roundTripMs] of Object.entries(lags)) {
    room.move(-COUNTDOWN_MS, { type: 'sit', player: { id, name: id }, roundTripMs });
  }
  return room;
}

/** A game whose cards are dealt at time 0. */
export function gameOf(lags, { computers = [], ...options } = {}, players = Object.keys(lags)) {
  const room = tableOf(lags, options);
  for (const level of computers) room.send(-COUNTDOWN_MS, room.state.host, 'add-computer', { level });
  for (const id of players) room.send(-COUNTDOWN_MS, id, 'wait');
  room.send(-COUNTDOWN_MS, players[0], 'start');
  room.tick(0);
  return room;
}

/** The view of a table as its players see it. */
export const shownOf = (table, now) => ranked(viewTable(table, now));
