// Sound and motion are first needed three presses into a game, so they load after the first.
export { animateChange } from './motion.js';
export { Sound } from './sound.js';
export { effectStyles } from './styles.js';
