// Real input through the browser's own pipeline, with times of our choosing.

/** The time of day that input bears. `Date` has been moved to the tests' day, and the browser's input has not. */
export const inputTime = () => performance.timeOrigin + performance.now();

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fingers on the glass. Each has a name, and stays down until it is lifted. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map();
  let ids = 0;
  const send = (type, touchPoints = [...down.values()], timestamp = undefined) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  return {
    /** `atMs` is the time of day that the touch bears, if not the present. */
    async put(name, locator, atMs = undefined) {
      down.set(name, { ...(await middleOf(locator)), id: ids++ });
      await send('touchStart', undefined, atMs && atMs / 1000);
    },
    async slide(name, across, along) {
      for (let step = 0; step < 8; step++) {
        const point = down.get(name);
        Object.assign(point, { x: point.x + across / 8, y: point.y + along / 8 });
        await send('touchMove');
      }
    },
    async lift(name) {
      const point = down.get(name);
      down.delete(name);
      await send('touchEnd', [point]);
    },
  };
}

/**
 * Presses the middle of a control, and returns a function that presses the same spot again. That press bears a time
 * `gapMs` after the first, however long the test takes in between, so it meets whatever the first has brought about.
 */
export async function firstOfTwo(locator, { touch = false } = {}) {
  const point = await middleOf(locator);
  const devtools = await locator.page().context().newCDPSession(locator.page());
  const start = inputTime() / 1000;
  const press = async (timestamp, clickCount) => {
    if (touch) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      return devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount, timestamp });
    }
  };
  await press(start, 1);
  return (gapMs = 150) => press(start + gapMs / 1000, 2);
}
