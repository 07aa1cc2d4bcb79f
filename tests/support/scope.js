/** Whether this is `npm run test:all`, which also runs the full matrices and the slow tests. */
export const IS_FULL_RUN = process.env.TEST_ALL === '1';

/** How many cases a sampling test tries: all of `count` in a full run, and a fifth otherwise. */
export const cases = (count) => (IS_FULL_RUN ? count : Math.ceil(count / 5));
