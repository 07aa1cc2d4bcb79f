const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** A wait in the unit that suits it, rounded up, so that whoever waits that long gets in. */
export function roundedUp(ms: number): [count: number, unit: Intl.RelativeTimeFormatUnit] {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  const [unit, length] = UNITS.find(([, each]) => seconds >= 1.5 * each) ?? ['second', 1];
  return [Math.ceil(seconds / length), unit];
}
