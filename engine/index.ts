// The public face of `set-game/engine`. Whatever is listed here must keep working in later releases.
import { relaxedRules } from './relaxed.js';
import { standardRules } from './standard.js';
import { classic } from './variants/classic.js';

export { CardTextError, readCards, writeCard } from './card-text.js';
export type { CardLooks, ReadCards, ReadOptions } from './card-text.js';
export { ATTRIBUTES, cardOf, DECK_SIZE, FACE_DOWN, fullDeck, idOf } from './cards.js';
export type { Attribute, Card, CardId, Handle, Triple, Value } from './cards.js';
export { computerMove, type ComputerMove, type ComputerView } from './computer.js';
export { newDaily, reduceDaily, viewDaily } from './daily.js';
export type { DailyMove, DailyOutcome, DailyState, DailyView } from './daily.js';
export type { Goal } from './goals.js';
export { kindOf, type Kind } from './kinds.js';
export type { Rules, Step } from './move.js';
export { puzzleRules } from './puzzle.js';
export type { PuzzleMove, PuzzleOptions, PuzzleOutcome, PuzzleState, PuzzleView } from './puzzle.js';
export { raceRules } from './race.js';
export type { RaceMove, RaceOptions, RaceOutcome, Racer, RaceState, RaceView } from './race.js';
export { seededRandom, shuffle, shuffledDeck, type Random } from './random.js';
export { relaxedRules } from './relaxed.js';
export type { Grid, GridSize, RelaxedMove, RelaxedOutcome, RelaxedState, RelaxedView } from './relaxed.js';
export { scoreOf, type Tally } from './score.js';
export { explain, findSet, findSets, isSet, thirdCard, type Finding } from './sets.js';
export { standardRules } from './standard.js';
export type { StandardMove, StandardOptions, StandardOutcome, StandardState, StandardView } from './standard.js';
export type { Variant } from './variant.js';
export { VARIANTS } from './variants/all.js';
export type { ChainReason } from './variants/chain.js';
export type { VariantName } from './variants/names.js';
export type { Quadruple, UltraReason } from './variants/ultra.js';
export { nextEventMs, versusRules } from './versus.js';
export type { VersusEvent, VersusMove, VersusOptions, VersusState, VersusView } from './versus.js';
export { newVerify, reduceVerify, viewVerify } from './verify.js';
export type { VerifyMove, VerifyOptions, VerifyOutcome, VerifyState, VerifyView, Weights } from './verify.js';

export const { deal: newRelaxed, reduce: reduceRelaxed, view: viewRelaxed } = relaxedRules(classic);
export const { deal: newStandard, reduce: reduceStandard, view: viewStandard } = standardRules(classic);
