// The game ignores a second press at the same spot within 250 ms, as the echo of a double click. A test can find its
// next target far sooner than a person can, so its clicks and taps wait that moment out. `dblclick` does not.
import { setTimeout as rest } from 'node:timers/promises';

const ECHO_MS = 260;
const SAME_SPOT_PX = 24;

const lastPresses = new WeakMap();

/** Runs `press` at `point`, once that can no longer be taken for an echo of the last one in `place`. */
export async function paced(place, point, press) {
  const last = lastPresses.get(place);
  if (last && Math.hypot(point.x - last.x, point.y - last.y) < SAME_SPOT_PX) {
    await rest(Math.max(0, last.at + ECHO_MS - performance.now()));
  }
  await press();
  lastPresses.set(place, { ...point, at: performance.now() });
}

const isPaced = Symbol();

/** Paces every locator from now on. Playwright does not export their class, so it takes one of them. */
export function paceLocators(locator) {
  const Locator = Object.getPrototypeOf(locator);
  if (Locator[isPaced]) return locator;
  Locator[isPaced] = true;
  for (const method of ['click', 'tap', 'check', 'uncheck']) {
    const press = Locator[method];
    Locator[method] = async function (options) {
      const { x, y, width, height } = (await this.boundingBox()) ?? {};
      return paced(this.page(), { x: x + width / 2, y: y + height / 2 }, () => press.call(this, options));
    };
  }
  return locator;
}
