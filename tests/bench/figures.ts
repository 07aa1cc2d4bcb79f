import { resolve } from 'node:path';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

/** Prints a figure beside its baseline and target. A miss fails the run. */
export function report(measure, { figure, baseline, target, holds }) {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${measure}: ${figure}; baseline ${baseline}; target ${target}`);
  if (!holds) process.exitCode = 1;
}

/** Prints a figure that has no target, in line with those that have. */
export const note = (text) => console.log(`     ${text}`);

/** Another checkout, built with `npm run build`, whose product is measured in the same run. */
export const BESIDE = process.env.BESIDE && resolve(process.env.BESIDE);
