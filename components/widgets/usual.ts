/** Two figures this close count as the same. */
const ABOUT = 0.04;

/** How a figure compares with another, where more is better. For times, pass the two the other way round. */
export function comparisonOf(own: number, usual: number): 'better' | 'same' | 'worse' {
  if (Math.abs(own - usual) <= ABOUT * Math.abs(usual)) return 'same';
  return own > usual ? 'better' : 'worse';
}
