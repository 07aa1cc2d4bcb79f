// What the game stores after days of play by a simulated person, made by the game's own recording.
import { keepForGood, takeIn } from '../../components/host/progress.js';
import { History } from '../../components/storage/history.js';
import { Store } from '../../components/storage/store.js';
import { seededRandom } from '../../engine/index.js';
import { TODAY } from './fixed.js';
import { person, race } from './players.js';
import { mapAdapter } from './storage.js';

export const storeOn = (adapter) =>
  new Store(adapter, (problem) => {
    throw new Error(problem);
  });

/** Daily on weekdays and `sprints` Sprints a day, up to yesterday. Over the last month the player gets a third quicker. */
export async function playedFor(days, { sprints = 5, everyDay = false } = {}) {
  const adapter = mapAdapter();
  const store = storeOn(adapter);
  const history = new History(store);
  const random = seededRandom('history');
  for (let back = days; back > 0; back--) {
    const noon = new Date(Date.parse(`${TODAY}T12:00:00Z`) - back * 86_400_000);
    const player = person(random, { searchMs: 5000 + 100 * Math.min(back, 30) });
    for (let game = 0; game < sprints; game++) {
      const finds = race(random, '1-minute', [player]);
      const [id, at] = [`sprint${back}x${game}`, +noon + game * 90_000];
      const splits = finds.filter(({ isTaken }) => isTaken).map(({ atMs }) => atMs);
      const kind = { mode: 'sprint', variant: 'classic', goal: '1-minute' };
      await history.add({ ...kind, id, at, elapsedMs: 60_000, ranked: true, wrongClaims: 0, splits, isPaced: true });
      await takeIn(store, { id, endedOn: at, finds, player: 0, addsCards: false, isKnown: false });
    }
    if (!everyDay && noon.getUTCDay() % 6 === 0) continue;
    const solved = {
      date: noon.toISOString().slice(0, 10),
      elapsedMs: 90_000 + random(90_000),
      hints: 0,
      signs: '001021',
    };
    await history.add({ mode: 'daily', id: `daily${back}`, at: +noon, ranked: true, ...solved });
    if (back % 100 === 1) await keepForGood(store, await history.entries({ mode: 'daily' }));
  }
  return Object.fromEntries(adapter.map);
}
