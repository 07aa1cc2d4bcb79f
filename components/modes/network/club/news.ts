// How the player's clubs stand, and the Daily times that go to them. Only a member's browser ever loads this.
import type { ClubNews, DailyTime, Membership } from '../../../../engine/network/club-protocol.js';
import { LIMITS } from '../../../../engine/network/limits.js';
import type { Done, Refused, Request } from '../../../../engine/network/protocol.js';
import type { Context } from '../../../services/context.js';
import { readClubs, serversWithClubs, writeClubs } from '../../../storage/clubs.js';
import { Days } from '../../../storage/days.js';
import { Logins } from '../../../storage/logins.js';
import type { Store } from '../../../storage/store.js';
import { localDate } from '../../../widgets/format.js';
import type { Client } from '../client.js';
import { isInsecure, parseAddress } from '../connection/address.js';
import { Socket } from '../connection/socket.js';

type Ask = (request: Request) => Promise<Done | Refused | undefined>;

const isShared = (clubs: readonly Membership[] = []): boolean => clubs.some(({ shares }) => shares);

/** The first tries of the days that a club still shows. */
async function recentTimes(store: Store): Promise<DailyTime[]> {
  const days = await new Days(store).latest(2);
  const dates = Array.from({ length: LIMITS.clubDays + 1 }, (_, at) => localDate(1 - at));
  return dates.flatMap((date) => {
    const solved = days[date]?.daily;
    return solved ? { date, elapsedMs: solved.elapsedMs, hints: solved.hints } : [];
  });
}

/** All recent times go each time, and the server takes each once. So one that was made offline needs no queue. */
async function exchange(store: Store, server: string, token: string, ask: Ask): Promise<ClubNews | undefined> {
  const logins = new Logins(store);
  const date = localDate();
  const send = async (shares: boolean): Promise<ClubNews | undefined> => {
    const dailies = shares ? await recentTimes(store) : [];
    const answer = await ask({ type: 'news', token, date, dailies });
    if (answer?.type === 'refused' && answer.code === 'bad-token') logins.forget(server, token);
    const news = answer?.type === 'done' ? answer.news : undefined;
    // The player may have logged off meanwhile.
    if (!news || (await logins.at(server)).token !== token) return news;
    if (!shares && isShared(news.clubs)) return send(true);
    await writeClubs(store, server, { clubs: news.clubs, date, sent: dailies.map((time) => time.date) });
    return news;
  };
  return send(isShared((await readClubs(store, server))?.clubs));
}

/** For a player who is connected. */
export async function refreshClubs({ store, display }: Context, client: Client): Promise<ClubNews | undefined> {
  const { session } = client;
  if (!client.serverHas('clubs')) return undefined;
  const news = await exchange(store, session.server, session.token!, (request) => session.send(request));
  client.clubs = news?.clubs ?? client.clubs;
  display.redraw();
  return news;
}

/** Connects for one question, without logging in. It gives nothing if the server is out of reach. */
function askOnce(server: string, request: Request): ReturnType<Ask> {
  return new Promise((resolve) => {
    const finish = (answer?: Done | Refused): void => (socket.close(), resolve(answer));
    const socket: Socket = new Socket(server, {
      message(message) {
        if (message.type === 'hello') socket.send({ ...request, id: 'news' });
        if (message.type === 'done' || message.type === 'refused') finish(message);
      },
      dropped: finish,
    });
  });
}

async function visit(store: Store, server: string): Promise<void> {
  const { token } = await new Logins(store).at(server);
  if (!token) await writeClubs(store, server);
  else if (!isInsecure(server, location.href))
    await exchange(store, server, token, (request) => askOnce(server, request));
}

/** Connects only to a server that has not yet had a time which the player shares there. */
export async function sendDailies(store: Store): Promise<void> {
  const times = await recentTimes(store);
  for (const server of await serversWithClubs(store)) {
    const known = await readClubs(store, server);
    if (isShared(known?.clubs) && times.some(({ date }) => !known!.sent.includes(date))) await visit(store, server);
  }
}

export interface HomeClub extends Membership {
  readonly server: string;
}

/** The club that Home leads to. `show` is called with what is stored, and again when the server has answered. */
export async function followClub({ store, page }: Context, show: (club?: HomeClub) => void): Promise<void> {
  const servers = await serversWithClubs(store);
  const fixed = page.server && parseAddress(page.server, document.baseURI)?.server;
  const wanted = fixed || (await new Logins(store).last())?.server;
  const server = servers.find((each) => each === wanted) ?? (fixed ? undefined : servers[0]);
  if (!server) return;
  const showStored = async (): Promise<void> => {
    const known = await readClubs(store, server);
    const club = known?.clubs[0];
    show(club && { ...club, server, solved: known.date === localDate() ? club.solved : 0 });
  };
  await showStored();
  void visit(store, server).then(showStored);
}
