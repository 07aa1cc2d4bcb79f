export const optionsText = {
  lastCard: 'Last card',
  lastCards: { 'face-up': 'Face up', 'face-down': 'Face down' },
  roundLength: 'Triples in a round',
  goal: 'Goal',
  goals: { '1-minute': '1 minute', '3-minutes': '3 minutes', '5-sets': '5 sets', '10-sets': '10 sets', deck: 'Deck' },
};
