import { test as base, expect } from '@playwright/test';
import { DATE_OFFSET_MS, restartChance, SEED } from '../../support/fixed-node.js';
import { fixChance, sequenceOf, shiftDate } from '../../support/fixed.js';
import { recordEvents } from './play.js';
import { startSite } from './site.js';

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */

/** Runs in a page. Each document needs numbers of its own, or two games would get one id, so a cookie counts them. */
function documentNumber() {
  try {
    const number = Number(/documents=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `documents=${number}; path=/`;
    return number;
  } catch {
    // A sandboxed frame has no cookies, and no storage in which ids could meet.
    return 0;
  }
}

/** Playwright's `test`, with the date and the deals fixed in every page. It also fails a test whose pages throw. */
export const test = base.extend({
  /** Does the above for a browser context. */
  prepare: [
    async ({}, use) => {
      const errors = [];
      let contexts = 0;
      restartChance();
      await use(async (context) => {
        const seed = `${JSON.stringify(`${SEED} ${++contexts} `)} + location.hostname + (${documentNumber})()`;
        await context.addInitScript(`(${shiftDate})(${DATE_OFFSET_MS}); (${fixChance})((${sequenceOf})(${seed}));`);
        return context.on('weberror', (error) => errors.push(error.error().stack));
      });
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  context: async ({ context, prepare }, use) => use(await prepare(context)),

  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },

  /** Opens an address, if given, in a browser context of its own. The page gets `heard(type)`, for the game's events. */
  visitor: async ({ browser, prepare }, use) => {
    const contexts = [];
    await use(async (url?, options = {}) => {
      const context = await prepare(await browser.newContext(options));
      contexts.push(context);
      const page = await context.newPage();
      const heard = await recordEvents(page);
      if (url) await page.goto(url);
      return Object.assign(page, { heard });
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
