export const kindsText = {
  kind: 'Kind',
  /** Sets, by how many attributes differ. */
  sets: { 'set-1': '1 differs', 'set-2': '2 differ', 'set-3': '3 differ', 'set-4': 'All 4 differ' },
};
