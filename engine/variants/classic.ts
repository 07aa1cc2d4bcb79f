import { CATALOGUE } from '../catalogue.js';
import { setVariant } from './set.js';

export const classic = setVariant({ name: 'classic', ...CATALOGUE.variants.classic });
