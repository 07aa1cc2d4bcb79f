import { readFileSync } from 'node:fs';

/**
 * Members that only the element's own code names. A minifier cannot know that, and leaves them as they are. None of
 * these may be a key that is stored, sent, shown to the page, looked up by text, or known to the browser or to Lit.
 */
const INNER_NAMES = `
  afterRender allSaved arrangement arrived askForCode beforeRender bindings board byColumn byRival canUndo capOf
  catchUp categoryOf choiceOf choose clearButton clubChanges connectionChanged covered dealOf dialogs dismiss drawFace
  endedEarlier explanation figures firstRows flight forget former geometry giveUp gotIt halt hasNewGame hidesGame
  holdsSelection hooks inBar inPlaceOf isBrief isCovered isFixed isFresh isGame isGuarded isLed isLocked isLost isOdd
  isOpen isOver isOwnPuzzle isProtected isReturning isShown isTyping isVeiled isWaiting isWorthUndo keepsWrong leadTo
  lifetime limits listen loader looksOf makeFinal markWrong mayReturn messages migrations moveAfterRender msSinceDeal
  nameIsSuggested newDeal nextDealMs noSetLeft noteGesture notSet offered onEnd paintFirst pausedNote playedBefore
  positional preferencesOf prepare presses problems reasons recorder redraw requests retract revealed runner runsGames
  scene screenStyles secondsToDeal seedOf serverIsFixed services setHome settings showFlight showLastSet
  showsSelection showWrong stageOf stamp standingsAction startAnother stats stepAcross tailoring takenKeys takesRoom
  timeOf timing uncover uncovered undone useChoices variantsAmong variantUI verdicts waitFor wakesAtMs warmUpBoard
  withdrawDrafts withdrawUndo withHints words writeDraft
`
  .trim()
  .split(/\s+/);

/** Options for esbuild that give each of them the same short name in every module: `A` to `Z`, then `Aa` and so on. */
export const SHORT_NAMES = {
  mangleProps: new RegExp(`^(${INNER_NAMES.join('|')})$`),
  mangleCache: Object.fromEntries(
    INNER_NAMES.map((name, at) => [
      name,
      String.fromCharCode(65 + (at % 26)) + ['', 'a', 'e', 'i', 'o', 'u'][Math.floor(at / 26)]!,
    ]),
  ),
};

const sourceOf = (path: string): string => readFileSync(new URL(`../components/${path}`, import.meta.url), 'utf8');

/** The custom properties that the first download's style sheets declare. No script or page names them. */
const TOKENS = [
  ...new Set(
    ['shell/theme.ts', 'shell/styles.ts', 'cards/styles.ts', 'board/styles.ts']
      .map(sourceOf)
      .join()
      .match(/--[\w-]+(?=:)/g),
  ),
];

/** Gives each of them the same short name in every style sheet. */
export const withShortTokens = (code: string): string =>
  code.replace(/--[a-z][\w-]*/g, (name) => (TOKENS.includes(name) ? `--${TOKENS.indexOf(name).toString(36)}` : name));
