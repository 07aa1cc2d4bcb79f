/** After a `#` in a page's address, this leads the game on that page to Daily. */
export const DAILY_ANCHOR = 'set-daily';

/** Follows an anchor on a page of several games, before the number of the one that is meant. */
export const PLACE_SIGN = '@';
