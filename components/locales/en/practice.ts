export const practiceText = {
  intro: 'Five tables. Find one set on each.',
  returning: (tables: number): string =>
    `${tables} got away from you, and ${tables === 1 ? 'is' : 'are'} back in disguise.`,
  fresh: (differing: number): string =>
    `New tables hold one set, in which ${differing === 4 ? 'all four attributes differ' : `${differing} of the four attributes ${differing === 1 ? 'differs' : 'differ'}`}.`,
  nearMisses: (attribute: string): string => `Beware of near misses in ${attribute.toLowerCase()}.`,
  clue: (attribute: string, isSame: boolean): string =>
    `Look for three cards whose ${attribute.toLowerCase()} is ${isSame ? 'the same' : 'all different'}.`,
  solved: 'All five in',
  withinPace: (tables: number, pace: string): string => `${tables} of 5 within your pace of ${pace}`,
  stillDue: (tables: number): string => `${tables} ${tables === 1 ? 'table is' : 'tables are'} still due.`,
};
