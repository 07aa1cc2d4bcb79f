// The public face of `set-game/engine`. Whatever is listed here must keep working in later releases.
export { ATTRIBUTES, cardOf, DECK_SIZE, FACE_DOWN, fullDeck, idOf } from './cards.js';
export type { Attribute, Card, CardId, Handle, Triple, Value } from './cards.js';
export type { Step } from './move.js';
export { seededRandom, shuffle, shuffledDeck, type Random } from './random.js';
export { newRelaxed, reduceRelaxed, viewRelaxed } from './relaxed.js';
export type { Grid, GridSize, RelaxedMove, RelaxedOutcome, RelaxedState, RelaxedView } from './relaxed.js';
export { explain, findSet, findSets, isSet, thirdCard, type Finding } from './sets.js';
export { newStandard, reduceStandard, scoreOf, viewStandard } from './standard.js';
export type { StandardMove, StandardOptions, StandardOutcome, StandardState, StandardView, Tally } from './standard.js';
