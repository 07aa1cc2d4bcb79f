import type { Card, FACE_DOWN } from '../../engine/cards.js';
import type { ModeName, Preferences } from './preferences.js';

/** A card as the player sees it. */
export type VisibleCard = Card | typeof FACE_DOWN;

export type Status = 'ready' | 'playing' | 'paused' | 'ended';

/** A frozen snapshot of the game. */
export interface SetGameState {
  readonly mode: ModeName;
  readonly status: Status;
  /** The cards in sight, in the order in which they lie. Empty while they are covered. */
  readonly cards: readonly VisibleCard[];
  readonly deckCount: number;
  readonly preferences: Preferences;
  readonly score?: number;
  readonly elapsedMs?: number;
  /** The id of the network table at which the player has a seat. */
  readonly table?: string;
}

/** How a game ended; `mode` tells which fields there are. */
export type EndDetail =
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
  | { mode: 'network'; results: { name: string; rank: number; score: number }[] };

export interface SetGameEventMap {
  'set-game-start': CustomEvent<{ mode: ModeName }>;
  'set-game-claim': CustomEvent<{ mode: ModeName; cards: VisibleCard[]; valid: boolean }>;
  'set-game-change': CustomEvent<{ mode: ModeName; preferences: Preferences }>;
  'set-game-error': CustomEvent<{ mode: ModeName; message: string }>;
  'set-game-end': CustomEvent<EndDetail>;
  'set-game-update': CustomEvent<{ mode: ModeName }>;
}

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SetGameEventMap {}
}
