// Apart from the variants themselves, so that a page can name them all and load only the one that is played.
export const VARIANT_NAMES = ['classic', 'junior', 'chain', 'ultra'] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

export const PUZZLE_VARIANTS: readonly VariantName[] = ['classic', 'junior', 'ultra'];

/** The name of something that each variant has one of. Classic's is the name that it had before there were others. */
export const nameFor = (base: string, variant: string = 'classic'): string =>
  variant === 'classic' ? base : `${base}_${variant}`;

export const isVariantName = (name: unknown): name is VariantName => VARIANT_NAMES.includes(name as VariantName);
