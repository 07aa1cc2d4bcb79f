import * as v from 'valibot';
import type { Deck } from '../../../engine/cards.js';
import { deckOf } from '../../../engine/catalogue.js';
import type { Take } from '../../../engine/finds.js';
import { seededRandom } from '../../../engine/random.js';
import { standardSchema, takesSchema } from '../../../engine/schemas.js';
import { standardRules, type StandardOptions, type StandardState } from '../../../engine/standard.js';
import { areCardsOf, type Variant } from '../../../engine/variant.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { newTimedGame, TimedEntries, type TimedGame } from '../../host/timed-game.js';

/** A solo game of Standard, as it is saved. */
export interface StandardGame extends TimedGame {
  /** What the deck was shuffled with, for challenges. */
  readonly seed: string;
  /** The score of the friend who sent this deal. */
  readonly toBeat?: number;
  readonly state: StandardState;
  readonly picks: readonly Take[];
}

const schemaFor = (deck: Deck): v.GenericSchema<StandardGame> =>
  v.object({
    ...TimedEntries,
    seed: v.string(),
    toBeat: v.optional(v.number()),
    state: standardSchema(deck),
    picks: takesSchema(deck),
  });

export function isStandardGame({ name, variant }: VariantUI, data: unknown): data is StandardGame {
  if (!v.is(schemaFor(deckOf(name)), data)) return false;
  const { state, picks, phase } = data;
  const taken = picks.flatMap(({ cards, previous }) => cards.filter((card) => !previous?.includes(card)));
  const all = [...state.layout, ...state.deck, ...taken];
  return (
    state.tallies.length === 1 &&
    areCardsOf(variant, all) &&
    all.length === variant.deck.length &&
    state.previous?.join() === (variant.links ? picks.at(-1)?.cards.join() : undefined) &&
    state.ended === (phase === 'ended') &&
    picks.every(({ cards, previous }) => variant.isClaim(cards, previous))
  );
}

export function newStandardGame(
  variant: Variant,
  seed: string,
  lastCard: StandardOptions['lastCard'],
  toBeat?: number,
): StandardGame {
  const state = standardRules(variant).deal(seededRandom(seed), { lastCard });
  return { ...newTimedGame(), seed, toBeat, state, picks: [] };
}

export const lastCardOf = ({ state }: StandardGame): 'face-up' | 'face-down' =>
  state.faceDown === null ? 'face-up' : 'face-down';
