/** Douglas Crockford's base 32, which has no letters that look like digits. */
export const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The values of digits in capitals, with O read as 0, and I and L as 1. Any other sign gives -1. */
export const readDigits = (text: string): number[] =>
  [...text.replace(/O/g, '0').replace(/[IL]/g, '1')].map((character) => DIGITS.indexOf(character));
