// What must hold on every screen: nothing is cut off, axe finds nothing, and focus is in the game.
import { expect } from '@playwright/test';
import axe from 'axe-core';
import { VALUES } from '../../../components/common/preferences.js';
import { IS_FULL_RUN } from '../../support/scope.js';

export const LANGUAGES = VALUES.lang;

export const PHONE = { width: 320, height: 568, isTouch: true };
export const PHONE_ON_ITS_SIDE = { width: 640, height: 360, isTouch: true };
export const POPUP = { width: 640, height: 480 };
export const LOW_PHONE = { width: 667, height: 330, isTouch: true };
export const DESKTOP = { width: 1280, height: 760 };

/** The sizes of the contact sheet. */
export const SIZES = [PHONE, { width: 375, height: 667, isTouch: true }, LOW_PHONE, POPUP, DESKTOP];

const sessions = new WeakMap();

/** Gives the page a size. On a touch screen the targets are larger. */
export async function showIn(page, { width, height, isTouch = false }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await page.setViewportSize({ width, height });
  await sessions.get(page).send('Emulation.setTouchEmulationEnabled', { enabled: isTouch });
}

/** Each has the languages in which its fit is checked, and the theme, if any, in which axe looks at it. */
const VIEWS = IS_FULL_RUN
  ? [
      { size: DESKTOP, languages: LANGUAGES, theme: 'light' },
      { size: PHONE, languages: LANGUAGES, theme: 'dark' },
      { size: PHONE_ON_ITS_SIDE, languages: LANGUAGES, theme: 'light' },
      { size: LOW_PHONE, languages: LANGUAGES },
      { size: POPUP, languages: LANGUAGES, theme: 'dark' },
    ]
  : [
      { size: PHONE, languages: ['en', 'de'], theme: 'light' },
      { size: PHONE_ON_ITS_SIDE, languages: ['fr'] },
      { size: LOW_PHONE, languages: ['en'] },
    ];

/**
 * Runs in the page. Gives the text that is cut off or leaves its box, the main controls that are out of sight, and what
 * breaks a rule of the look: one line in the bar, one filled button, nine controls on a start screen, 44 px on touch.
 */
export async function misfits(game, lang?) {
  if (lang) game.lang = lang;
  await new Promise(requestAnimationFrame);
  await game.updateComplete;
  await new Promise(requestAnimationFrame);
  const root = game.shadowRoot;
  const scope = root.querySelector('dialog') ?? root;
  const found = new Set();
  if (lang && root.querySelector('[part~=game]').lang !== lang) found.add('the language did not change');

  const ancestorsOf = (element) =>
    element ? [element, ...ancestorsOf(element.matches('dialog') ? null : element.parentElement)] : [];
  const sticksOut = (rect, box, axis) => {
    const [start, end] = axis === 'x' ? ['left', 'right'] : ['top', 'bottom'];
    // A line's box is a little taller than its letters.
    const slack = axis === 'x' ? 1 : 3;
    return rect[start] < box[start] - slack || rect[end] > box[end] + slack;
  };
  /** Scrolling counts where shadows at the edges show that there is more. */
  const mayScroll = (style, axis) => axis === 'y' && style.backgroundAttachment.includes('local');
  const check = (element, rect, name, needsSight = false) => {
    const scrolled = new Set();
    for (const box of ancestorsOf(element)) {
      const style = getComputedStyle(box);
      if (style.display === 'contents') continue;
      for (const [axis, overflow] of Object.entries({ x: style.overflowX, y: style.overflowY })) {
        if (scrolled.has(axis) || !sticksOut(rect, box.getBoundingClientRect(), axis)) continue;
        if (overflow === 'auto' && !needsSight && mayScroll(style, axis)) scrolled.add(axis);
        else if (overflow !== 'visible' || box.matches('button, [part~=message], [part~=bar]'))
          found.add(`${name} in <${box.localName} class="${box.className}">`);
      }
    }
  };

  const inBar = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    const text = node.data.trim().slice(0, 40);
    if (!text || !parent?.checkVisibility() || parent.closest('option, svg')) continue;
    const isOnlySpoken = ancestorsOf(parent).some((box) => getComputedStyle(box).clipPath !== 'none');
    if (isOnlySpoken) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < 11) found.add(`${text} is tiny`);
    const range = new Range();
    range.selectNode(node);
    // A name that someone has typed may end in an ellipsis, if pointing at it shows the whole.
    if (getComputedStyle(parent).textOverflow === 'ellipsis' && parent.title) continue;
    for (const rect of range.getClientRects()) {
      check(parent, rect, text);
      if (parent.closest('[part~=bar]') && !parent.closest('button, #playing')) inBar.push({ rect, text });
    }
  }
  for (const control of scope.querySelectorAll('[part~=bar] button')) {
    const box = control.getBoundingClientRect();
    const overlap = (rect) =>
      Math.min(rect.right - box.left, box.right - rect.left, rect.bottom - box.top, box.bottom - rect.top);
    for (const { rect, text } of inBar) if (overlap(rect) > 3) found.add(`${text} lies on a button`);
  }
  for (const main of scope === root ? root.querySelectorAll('[part~=primary], [aria-current] td') : []) {
    if (main.checkVisibility())
      check(main, main.getBoundingClientRect(), `${main.textContent.trim()} out of sight`, true);
  }
  const inSight = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('[inert], .spoken'),
    );
  const middleOf = ({ top, height }) => Math.round(top + height / 2);
  if (new Set(inSight('[part~=bar] button').map((each) => middleOf(each.getBoundingClientRect()))).size > 1)
    found.add('the bar has a second line');
  const controls = inSight('button, select, input');
  if (scope.querySelector('[part~=start]') && controls.length > 9) found.add(`${controls.length} controls`);
  if (inSight('[part~=primary]').length > 1) found.add('two filled buttons');
  for (const control of matchMedia('(pointer: coarse)').matches ? inSight('button:not([part~=card]), select') : []) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44)
      found.add(`${control.ariaLabel ?? control.textContent.trim()} is a small target`);
  }
  const context = document.createElement('canvas').getContext('2d');
  for (const field of inSight('[readonly], [placeholder]')) {
    context.font = getComputedStyle(field).font;
    const tooWide = context.measureText(field.placeholder).width > field.clientWidth - 16;
    if (tooWide || field.scrollHeight > field.clientHeight + 1) found.add(`the field ${field.ariaLabel}`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.add('the page scrolls');
  return [...found];
}

/** What axe finds wrong within `scope`, best practices included, or by the rules in `only`. */
export async function violationsOf(page, { scope = 'html', only = undefined } = {}) {
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(axe.source);
  return page.evaluate(
    async ([context, runOnly]) => {
      const options = runOnly ? { runOnly } : { rules: { 'target-size': { enabled: true } } };
      const { violations, passes } = await window.axe.run(context, { ...options, resultTypes: ['violations'] });
      if (violations.length + passes.length === 0) return ['axe found nothing to look at'];
      // A control that has partly scrolled under a dialog's buttons is as large as ever.
      const body = document.querySelector('set-game')?.shadowRoot?.querySelector('dialog [role=group]');
      const isScrolledAway = ({ any }) =>
        body?.scrollHeight > body?.clientHeight && any.some(({ data }) => data?.messageKey === 'partiallyObscured');
      return violations.flatMap(({ id, nodes }) =>
        nodes.filter((node) => !isScrolledAway(node)).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    },
    [scope, only],
  );
}

/** Checks the screen on show, and leaves it in English. */
export async function inspect(page, screen) {
  const game = page.locator('set-game');
  const found = (await game.evaluate((element) => !!element.shadowRoot.activeElement)) ? [] : ['focus is lost'];
  for (const { size, languages, theme } of VIEWS) {
    const note = (faults, detail) =>
      found.push(...faults.map((fault) => `${size.width} × ${size.height}, ${detail}: ${fault}`));
    await showIn(page, size);
    if (theme) await page.emulateMedia({ colorScheme: theme });
    for (const lang of languages) note(await game.evaluate(misfits, lang), lang);
    if (theme) note(await violationsOf(page, { scope: 'set-game' }), theme);
  }
  await game.evaluate((element) => Object.assign(element, { lang: 'en' }).updateComplete);
  expect.soft(found, screen).toEqual([]);
}
