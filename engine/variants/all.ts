import { CATALOGUE, VARIANT_NAMES, type RuleOf, type VariantName } from '../catalogue.js';
import { chainVariant } from './chain.js';
import { setVariant } from './set.js';
import { ultraVariant } from './ultra.js';

const RULES = { set: setVariant, chain: chainVariant, ultra: ultraVariant };

export const VARIANTS = Object.fromEntries(
  VARIANT_NAMES.map((name) => [name, RULES[CATALOGUE.variants[name].rule](name)]),
) as { readonly [Name in VariantName]: ReturnType<(typeof RULES)[RuleOf<Name>]> };
