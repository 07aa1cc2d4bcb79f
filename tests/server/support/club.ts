import { FEATURES } from '../../../engine/network/limits.js';
import { TODAY } from '../../support/fixed.js';
import { caughtUp, deal, gather } from './client.js';

export const CLASS = {
  ...{ name: '4b', goal: '10-sets', enough: 1, listed: false, autoWait: true },
  ...{ ownCopies: true, hostRuns: true, noChat: true, latecomers: true, ownResults: true },
};

/** A guest with a client of this release. */
export const member = (server, name, password = '') => server.guest(name, password, FEATURES);

/** The first of them owns it. Its games are Races to five sets. */
export async function club(server, names, options = {}) {
  const clients = [];
  for (const name of names) clients.push(await member(server, name));
  await gather(clients, { name: 'Thursday', goal: '5-sets', ...options });
  await clients[0].do('keep');
  await caughtUp(clients);
  return clients;
}

/** A game in which each of `takers` takes a set in turn, and the last of them all the rest. Gives its id. */
export async function game(clients, ...takers) {
  await deal(clients);
  for (const taker of takers) await taker.play().then(() => caughtUp(clients));
  await takers.at(-1).playToEnd();
  await caughtUp(clients);
  return clients[0].game.id;
}

export const pageOf = async (client, date = TODAY) => (await client.do('club', { date })).club;

export const newsOf = (client, token, more = {}) => client.send('news', { token, date: TODAY, ...more });

/** Newest first. */
export async function gamesOf(client, from?) {
  const { results, before } = await client.do('club-games', { before: from });
  return before === undefined ? results : [...results, ...(await gamesOf(client, before))];
}

/** The standings that these games give, by the rules alone. */
export function recount(games, members, viewer) {
  const counted = games.filter(
    ({ abandoned, players }) => !abandoned && players.filter(({ computer }) => !computer).length > 1,
  );
  const rankOf = ({ players }, id) => players.find((each) => each.id === id)?.rank;
  return members.map(({ id }) => {
    const played = counted.filter((each) => rankOf(each, id));
    const wins = played.filter(({ players }) => players.every((each) => each.id === id || each.rank > 1));
    const compared = (sign) =>
      played.filter((each) => Math.sign(rankOf(each, id) - rankOf(each, viewer)) === sign).length;
    return { id, allTime: { games: played.length, wins: wins.length }, headToHead: [compared(1), compared(-1)] };
  });
}
