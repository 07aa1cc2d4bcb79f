// What keeps the tests from depending on chance or on today's date. These functions are also sent to browsers as text,
// so each stands alone.

/** Every run of the tests begins at noon on this day, and time passes as usual from there. */
export const TODAY = '2026-12-25';

export const offsetToToday = () => Date.parse(`${TODAY}T12:00:00`) - Date.now();

export function shiftDate(offsetMs) {
  const RealDate = Date;
  globalThis.Date = class Date extends RealDate {
    constructor(...time) {
      super(...(time.length > 0 ? time : [RealDate.now() + offsetMs]));
    }
    // A method, since Playwright's clock would copy a field over its own.
    static now() {
      return RealDate.now() + offsetMs;
    }
    static [Symbol.hasInstance] = (value) => value instanceof RealDate;
  };
}

/** A stand-in for `Math.random` that gives the same numbers for the same text. */
export function sequenceOf(seed) {
  let state = [...seed].reduce((hash, sign) => Math.imul(hash ^ sign.charCodeAt(0), 16_777_619), 1);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Makes a page's deals and ids follow from `sequence`. */
export function fixChance(sequence) {
  Math.random = sequence;
  crypto.getRandomValues = (bytes) => {
    bytes.set(bytes.map(() => sequence() * 256));
    return bytes;
  };
}
