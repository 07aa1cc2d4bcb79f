import { setVariant } from './set.js';

export const classic = setVariant('classic');
