import type { Variant } from '../variant.js';
import { chain } from './chain.js';
import { classic } from './classic.js';
import { junior } from './junior.js';
import type { VariantName } from './names.js';
import { ultra } from './ultra.js';

export const VARIANTS = { classic, junior, chain, ultra } as const satisfies Record<VariantName, Variant>;
