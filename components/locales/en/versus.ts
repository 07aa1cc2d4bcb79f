export const versusText = {
  people: 'People',
  computers: 'Computers',
  alone: 'Spot a set before the computer does.',
  together: 'When you see a set, press your buzzer or key. You then have five seconds for its cards.',
  buzzer: (name: string): string => `Buzzer of ${name}`,
  buzzFirst: 'Press your buzzer first.',
  buzzed: (name: string): string => `${name}, press the cards.`,
  silent: (name: string): string => `${name} ran out of time.`,
  barred: 'Wait',
  peopleCount: (count: number): string => (count === 1 ? 'Just you' : `${count} people`),
  computerCount: (count: number): string => `${count || 'No'} ${count > 1 ? 'computers' : 'computer'}`,
};
