import type { Card, FACE_DOWN } from '../../engine/cards.js';
import type { Goal } from '../../engine/goals.js';
import type { ModeName, VariantName } from '../../engine/catalogue.js';
import type { Preferences } from './preferences.js';

/** A card as the player sees it. In Mega it also has a `border`, and in Quad each value can be one higher: see the engine's `Face`. */
export type VisibleCard = Card | typeof FACE_DOWN;

export type Status = 'ready' | 'playing' | 'paused' | 'ended';

/** What is being played. Every event's detail has it. */
export interface Playing {
  mode: ModeName;
  variant: VariantName;
}

/** A frozen snapshot of the game. */
export interface SetGameState extends Readonly<Playing> {
  readonly status: Status;
  /** The cards in sight, in the order in which they lie. Empty while they are covered. */
  readonly cards: readonly VisibleCard[];
  /** In Chain, the cards of the last set, which lie apart from `cards`. */
  readonly previous?: readonly VisibleCard[];
  readonly deckCount: number;
  readonly preferences: Preferences;
  readonly score?: number;
  readonly elapsedMs?: number;
  /** The id of the network table at which the player has a seat. */
  readonly table?: string;
}

/** How a game ended; `mode` tells which fields there are. */
export type EndDetail = Playing &
  (
    | { mode: 'relaxed'; sets: number }
    | {
        mode: 'standard';
        score: number;
        sets: number;
        wrongClaims: number;
        wrongAdds: number;
        hints: number;
        elapsedMs: number;
      }
    | { mode: 'verify'; answered: number; correct: number; elapsedMs: number }
    | { mode: 'daily'; date: string; hints: number; elapsedMs: number }
    | { mode: 'puzzle'; sets: number; hints: number; elapsedMs: number }
    | { mode: 'sprint'; goal: Goal; sets: number; wrongClaims: number; elapsedMs: number }
    | { mode: 'practice'; sets: number; elapsedMs: number }
    | { mode: 'learn'; mistakes: number }
    | { mode: 'network' | 'versus'; results: { name: string; rank: number; score: number }[] }
  );

export interface SetGameEventMap {
  'set-game-start': CustomEvent<Playing>;
  'set-game-claim': CustomEvent<Playing & { cards: VisibleCard[]; valid: boolean }>;
  'set-game-change': CustomEvent<Playing & { preferences: Preferences }>;
  'set-game-error': CustomEvent<Playing & { message: string }>;
  'set-game-end': CustomEvent<EndDetail>;
  'set-game-update': CustomEvent<Playing>;
}

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SetGameEventMap {}
}
