// What the first table does without. It loads when a card first has focus, or a clock starts.
import type { Layout } from './effects.js';

export { animateChange, effectStyles } from './effects.js';
export { stepFrom } from './steps.js';

/** How long a hand that is on its way to a card may take to stop. */
const REACTION_MS = 400;

/** For the moment in which a rival takes a set: whether a press on a place must be meant for the card that has left it. */
export function overtaken(before: Layout, after: Layout): (place: number) => boolean {
  const at = performance.now();
  return (place) => performance.now() - at < REACTION_MS && before[place] !== after[place];
}
