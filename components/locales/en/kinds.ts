export const kindsText = {
  kind: 'Kind',
  /** A set in which `count` of its deck's attributes differ. */
  differ: (count: number, isAll: boolean): string =>
    isAll ? `All ${count} differ` : `${count} ${count === 1 ? 'differs' : 'differ'}`,
};
