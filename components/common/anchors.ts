/** After a `#` in a page's address, this leads the game on that page to Daily. */
export const DAILY_ANCHOR = 'set-daily';
