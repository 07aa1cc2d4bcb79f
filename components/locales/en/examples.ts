export const examplesText = {
  sets: 'Sets',
  nearMisses: 'Near misses',
  twoAndOne: 'If you can say “two of this and one of that”, it is not a set.',
};
