// The public face of `set-game/engine`. Whatever is listed here must keep working in later releases.
export { ATTRIBUTES, cardOf, DECK_SIZE, FACE_DOWN, fullDeck, idOf } from './cards.js';
export type { Attribute, Card, CardId, Handle, Triple, Value } from './cards.js';
export { newDaily, reduceDaily, viewDaily } from './daily.js';
export type { DailyMove, DailyOutcome, DailyState, DailyView } from './daily.js';
export { kindOf, type Kind } from './kinds.js';
export type { Step } from './move.js';
export { seededRandom, shuffle, shuffledDeck, type Random } from './random.js';
export { newRelaxed, reduceRelaxed, viewRelaxed } from './relaxed.js';
export type { Grid, GridSize, RelaxedMove, RelaxedOutcome, RelaxedState, RelaxedView } from './relaxed.js';
export { explain, findSet, findSets, isSet, thirdCard, type Finding } from './sets.js';
export { newStandard, reduceStandard, scoreOf, viewStandard } from './standard.js';
export type { StandardMove, StandardOptions, StandardOutcome, StandardState, StandardView, Tally } from './standard.js';
export { newVerify, reduceVerify, viewVerify } from './verify.js';
export type { VerifyMove, VerifyOptions, VerifyOutcome, VerifyState, VerifyView, Weights } from './verify.js';
