import { CATALOGUE, VARIANT_NAMES, type EntryOf, type VariantName } from '../catalogue.js';
import type { ExplainedVariant } from '../variant.js';
import { withChain, type Linked } from './chain.js';
import { ghostVariant } from './ghost.js';
import { quadVariant } from './quad.js';
import { setVariant } from './set.js';
import { withHiddenFaces, withShuffle } from './twists.js';
import { ultraVariant } from './ultra.js';

const RULES = { set: setVariant, ultra: ultraVariant, quad: quadVariant, ghost: ghostVariant };

type Plain<Name extends VariantName> = ReturnType<(typeof RULES)[EntryOf<Name>['rule']]>;
type Chained<Given> =
  Given extends ExplainedVariant<infer Claim, infer Reason> ? ExplainedVariant<Claim, Linked<Reason>> : never;

function compose(name: VariantName): ExplainedVariant {
  const entry = CATALOGUE.variants[name];
  let variant: ExplainedVariant = RULES[entry.rule]({ name, ...entry });
  if (entry.links) variant = withChain(variant, entry.links);
  if (entry.shuffles) variant = withShuffle(variant);
  return entry.hidesFaces ? withHiddenFaces(variant) : variant;
}

export const VARIANTS = Object.fromEntries(VARIANT_NAMES.map((name) => [name, compose(name)])) as {
  readonly [Name in VariantName]: EntryOf<Name> extends { links: number } ? Chained<Plain<Name>> : Plain<Name>;
};
