// Every screen of the solo modes, each opened from a prepared game and a few presses.
import { readFileSync } from 'node:fs';
import { encodeChallenge } from '../../../engine/challenge.js';
import { lessonsOf } from '../../../engine/learn.js';
import { VARIANTS } from '../../../engine/variants/all.js';
import { card } from '../../support/deals.js';
import { TODAY } from '../../support/fixed.js';
import { puzzleGame, saved, sprintGame, standardGame, verifyGame, versusGame } from '../../support/games.js';
import { brokenIn, claimsAmong, groupsOf } from '../../support/labels.js';
import { record } from '../../support/storage.js';
import { act, button, claimQuickly, claimsOf, finishGame, labelsOf } from './play.js';
import { playedFor } from '../../support/history.js';

const { localStorage: fixture } = JSON.parse(readFileSync(new URL('../../fixtures/storage-v1.json', import.meta.url)));

/** So that the records have something to show. */
const HISTORY = Object.fromEntries(
  Object.entries(fixture).flatMap(([key, text]) => (key.startsWith('set-game:result:') ? [[key.slice(9), text]] : [])),
);
const RETURNING = { 'preferences#welcome': record({ goal: true }) };

/** Five weeks in which Sprints get better, with Daily on each weekday but today. */
export const A_MONTH = await playedFor(35);

const rightClaim = (variant) => async (page) => claimQuickly(page, (await claimsOf(page, variant))[0]);

/** The one that takes the longest to explain. */
const wrongClaim = (variant) => async (page) => {
  const groups = groupsOf(await labelsOf(page), VARIANTS[variant].claimSize).slice(0, 600);
  const wrong = groups.filter((cards) => claimsAmong(variant, cards).length === 0);
  await claimQuickly(page, wrong.sort((a, b) => brokenIn(b).length - brokenIn(a).length)[0]);
};

const check = (name) => (page) => page.getByLabel(name).check();
/** A step for something in the bar or the Menu. */
const menu = (name) => Object.assign((page) => act(page, name), { opens: name });
const shown = (text) => (page) => page.getByText(text).first().waitFor();

/** A mode with a stored game, or without one at its start. Each step is a button's name or a function of the page. */
const mode = (name, game?, ...steps) => ({ attributes: `mode="${name}"`, games: game && { [name]: game }, steps });
const relaxed = (...steps) => mode('relaxed', undefined, ...steps);
const lesson = (at, answer = null) => mode('learn', { lesson: at, answer, mistakes: 0 });
const challenge = (toBeat) => ({ hash: encodeChallenge({ seed: 'friend', ...toBeat }), steps: [shown('beat that?')] });

const OWN_CARDS = '1000 2111 3222 1111 1222 2000'.split(' ');
const ownCards = OWN_CARDS.map((digits) => card(`${digits[0] - 1}${digits.slice(1)}`));
const ownPuzzle = (claims?, ...steps) => ({
  attributes: `cards="${OWN_CARDS}"`,
  games: claims && { [`puzzle_own_${ownCards.join('-')}`]: puzzleGame({ cards: ownCards, claims }) },
  steps,
});

const FRIENDS_RUN = [1000, 2000, 3000, 4000, 5000];
const endedStandard = standardGame({ lastCard: 'face-down' });
const earlierSprint = { mode: 'sprint', variant: 'classic', goal: '5-sets', id: 'earlier', at: 1, elapsedMs: 50_000 };
const withBestRun = (screen) => ({
  ...screen,
  stored: {
    'result:sprint_5sets:old:1:earlier': record({
      ...earlierSprint,
      ranked: true,
      wrongClaims: 0,
      splits: FRIENDS_RUN.map((ms) => ms * 10),
    }),
  },
});

function variantScreens(variant, name) {
  const screen = (...steps) => ({ attributes: `variant="${variant}"`, steps });
  const claims = [rightClaim(variant), wrongClaim(variant)];
  return {
    [`${name}, with a right claim`]: screen(rightClaim(variant)),
    [`${name}, with a wrong claim`]: screen(...claims),
    [`${name}, Why?`]: screen(...claims, 'Why?'),
    [`${name}, How to play`]: screen(menu('How to play')),
  };
}

export const SCREENS = {
  'Relaxed, on a first visit': { isNew: true },
  'Ultra, on a first visit, with a wrong claim': {
    isNew: true,
    attributes: 'variant="ultra"',
    steps: [wrongClaim('ultra')],
  },
  'Relaxed, with a wrong claim and a banner': { ...relaxed(wrongClaim('classic')), stored: { preferences: '{' } },
  'Relaxed, with Reveal and Undo': relaxed(menu('New game'), menu('Reveal')),
  'Why?': relaxed(wrongClaim('classic'), 'Why?'),
  'How to play': relaxed(menu('How to play')),
  Preferences: relaxed(menu('Preferences'), check('Own colors')),
  'Export and import': relaxed(menu('Preferences'), 'Export and import'),
  Menu: relaxed('Menu'),
  Keys: relaxed(menu('Keys'), check('Key labels')),
  'Read out': relaxed(menu('Read out'), 'red'),
  Variant: relaxed(menu('Variant')),
  'Home, for a newcomer': { isNew: true, attributes: 'server="./"', steps: ['Home'] },
  'Home, after a month': {
    attributes: 'server="./"',
    games: { versus: { ...versusGame(), series: [5, 4] } },
    stored: A_MONTH,
    steps: [rightClaim('classic'), 'Home'],
  },

  'Standard, ready': mode('standard'),
  'Enter a challenge': mode('standard', undefined, menu('Enter a challenge')),
  'Standard, paused': mode('standard', standardGame({ claims: 3 })),
  'Standard, playing': mode('standard', standardGame({ claims: 3 }), 'Resume', menu('Hint')),
  'Standard, result': mode('standard', endedStandard, shown('personal best')),
  Review: mode('standard', endedStandard, 'Review'),
  'Challenge a friend': mode('standard', endedStandard, 'Challenge a friend'),
  Records: mode('standard', endedStandard, shown('personal best'), menu('Progress'), 'All records'),
  'Progress, before any game': { isNew: true, steps: [menu('Progress')] },
  'Progress, after a month': { stored: A_MONTH, steps: [menu('Progress')] },
  'A solved day': { stored: A_MONTH, steps: [menu('Progress'), 'December 23, 2026', shown('Copy result')] },
  'Practice, ready': mode('practice'),
  'Practice, with a hint': { ...mode('practice', undefined, 'Start', menu('Hint')), stored: A_MONTH },
  'Practice, result': {
    ...mode('practice', undefined, 'Start', finishGame, shown('within your pace')),
    stored: A_MONTH,
  },

  'Verify, ready': mode('verify'),
  'Verify, playing': mode('verify', verifyGame({ answered: 3 }), 'Resume', 'Not a set'),
  'Verify, statistics': mode('verify', verifyGame(), shown('Accuracy in recent')),

  'Daily, ready': mode('daily'),
  'Daily, playing': mode('daily', puzzleGame({ date: TODAY, claims: 2 }), 'Resume'),
  'Daily, solved': mode('daily', puzzleGame({ date: TODAY })),
  'Puzzle, ready': mode('puzzle'),
  'An earlier Daily': mode('puzzle', undefined, 'Cards: Random cards', shown('Deal that day')),
  'Puzzle, solved': mode('puzzle', puzzleGame()),
  'A page’s puzzle, ready': ownPuzzle(),
  'A page’s puzzle, playing': ownPuzzle(1, 'Resume'),
  'A page’s puzzle, solved': ownPuzzle(Infinity),

  'Sprint, ready': { ...mode('sprint'), stored: A_MONTH },
  'Sprint, time up': {
    ...mode('sprint', sprintGame({ goal: '1-minute', claims: 7, isTimeUp: true })),
    stored: A_MONTH,
  },
  'Sprint, playing': withBestRun(mode('sprint', sprintGame({ claims: 2 }), 'Resume')),
  'Sprint, result': withBestRun(mode('sprint', sprintGame(), shown('personal best'))),

  'Versus, ready': mode('versus'),
  'Versus, against computers': mode('versus', versusGame({ computers: 3, claims: 1 }), 'Resume'),
  'Versus, with buzzers': mode('versus', versusGame({ people: 4, computers: 0, claims: 1 }), 'Resume'),
  'Versus, result against the computer': {
    ...mode('versus', versusGame({ endedOn: Date.parse(`${TODAY}T11:59:00Z`) }), shown('your usual')),
    stored: A_MONTH,
  },
  'Versus, result': mode('versus', versusGame({ people: 4, computers: 0 })),

  'Learn, step 1': lesson(0),
  'Learn, answered': mode('learn', undefined, '3 red solid ellipses'),
  'Learn, step 4': lesson(3),
  'Learn, step 6': lesson(5),
  'Learn, done': lesson(lessonsOf(VARIANTS.classic).length),

  ...variantScreens('junior', 'Junior'),
  ...variantScreens('chain', 'Chain'),
  ...variantScreens('ultra', 'Ultra'),
  ...variantScreens('mega', 'Mega'),
  ...variantScreens('quad-chain', 'Quad Chain'),
  ...variantScreens('ghost', 'Ghost'),
  'All variants': { attributes: 'variant="big-quad"', steps: [menu('Variant')] },
  'Learn, for a child': { attributes: 'mode="learn" variant="mini"' },
  'Puzzle, solved in Ghost': {
    attributes: 'mode="puzzle" variant="ghost"',
    games: { puzzle_ghost: puzzleGame({ variant: 'ghost' }) },
  },
  'Learn, Ghost': { attributes: 'mode="learn" variant="ghost"' },
  'Versus, in turns': { attributes: 'mode="versus" variant="memory"', steps: ['Start'] },

  'A challenge to Standard, ready': challenge({ variant: 'junior', lastCard: 'face-up', score: 215 }),
  'A challenge to Standard, result': {
    attributes: 'mode="standard" variant="junior"',
    games: { standard_junior: standardGame({ variant: 'junior', toBeat: 215 }) },
  },
  'A challenge to Sprint, ready': challenge({ variant: 'ultra', goal: '5-sets', splits: FRIENDS_RUN }),
  'A challenge to Sprint, playing': {
    attributes: 'mode="sprint" variant="ultra"',
    games: { sprint_ultra: sprintGame({ variant: 'ultra', toBeat: FRIENDS_RUN, claims: 1 }) },
    steps: ['Resume'],
  },
  'A challenge to Sprint, result': {
    attributes: 'mode="sprint" variant="ultra"',
    games: { sprint_ultra: sprintGame({ variant: 'ultra', toBeat: FRIENDS_RUN }) },
  },
};

/** Buttons that open a dialog, whose code loads first. */
const DIALOGS =
  /^(Why\?|How to play|Preferences|Export and import|Enter a challenge|Review|Challenge a friend|Progress|Records|Menu|Keys|Read out|Variant|Home)$/;

/** Shows one of `SCREENS`, in English and with focus in the game, in place of whatever was stored before. */
export async function openScreen(page, site, name) {
  const { attributes = '', games = {}, stored = {}, hash, steps = [], isNew } = SCREENS[name];
  await page.goto(
    site.game(`id="k" ${attributes}`, { ...(!isNew && { ...HISTORY, ...RETURNING }), ...saved(games), ...stored }) +
      (hash ? `#${hash}` : ''),
  );
  await page.locator('set-game').evaluate((game) => game.updateComplete.then(() => game.focus()));
  for (const step of steps) {
    await (typeof step === 'string' ? button(page, step).click() : step(page));
    const name = step === 'All records' ? 'Records' : (step.opens ?? step);
    if (DIALOGS.test(name)) await page.getByRole('dialog', { name }).waitFor();
  }
}
