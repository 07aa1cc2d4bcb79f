import type { Context } from '../../services/context.js';
import { serversWithClubs } from '../../storage/clubs.js';
import { DAYS_PREFIX } from '../../storage/days.js';

/** Passes each first try on to the player's clubs: as it is recorded, or else when the browser is online again. */
export function tellClubs({ store, lifetime }: Context): void {
  let sending = Promise.resolve();
  const sendAny = async (): Promise<void> => {
    if ((await serversWithClubs(store)).length > 0) await (await import('../network/club/news.js')).sendDailies(store);
  };
  // What cannot be loaded now goes with a later visit to Home, the Daily or the club.
  const send = (): void => void (sending = sending.then(sendAny).catch(() => undefined));
  lifetime.onEnd(store.watchKeys(DAYS_PREFIX, send));
  lifetime.listen(window, 'online', send);
  send();
}
