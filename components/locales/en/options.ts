import type { Goal } from '../../../engine/goals.js';
import type { VariantName } from '../../../engine/catalogue.js';

/** The goals that a variant words in its own way. */
type GoalsIn = Partial<Record<VariantName, Partial<Record<Goal, string>>>>;

export const optionsText = {
  lastCard: 'Last card',
  lastCards: { 'face-up': 'Face up', 'face-down': 'Face down' },
  roundLength: 'Triples in a round',
  goal: 'Goal',
  goals: {
    '1-minute': '1 minute',
    '3-minutes': '3 minutes',
    '5-sets': '5 sets',
    '10-sets': '10 sets',
    deck: 'Deck',
    '1-set': '1 set',
  },
  goalsIn: { ultra: { '5-sets': '5 Ultras', '10-sets': '10 Ultras' } } as GoalsIn,
  lastCardChips: { 'face-up': 'Last card face up', 'face-down': 'Last card face down' },
  mode: 'Mode',
  help: 'How to play',
  preferences: 'Preferences',
  variant: 'Variant',
  playFriend: 'Play a friend',
  joinWithCode: 'Join with a code',
};
