/**
 * Members that only the element's own code names. A minifier cannot know that, and leaves them as they are. None of
 * these may be a key that is stored, sent, shown to the page, looked up by text, or known to the browser or to Lit.
 */
const INNER_NAMES = `
  afterRender arrangement arrived beforeRender bindings catchUp choiceOf clearButton dialogs endedEarlier
  figures geometry hasNewGame hidesGame hooks inBar isGuarded isLocked isOver isOwnPuzzle isReturning isWaiting
  isWorthUndo keepsWrong leadTo lifetime loader makeFinal markWrong messages moveAfterRender nextDealMs noteGesture
  offered onEnd paintFirst preferencesOf presses problems redraw requests seedOf services setHome settings showFlight
  showLastSet showsSelection showWrong stageOf takenKeys takesRoom timing useChoices variantUI verdicts waitFor
  withdrawDrafts withdrawUndo words writeDraft
`
  .trim()
  .split(/\s+/);

/** Options for esbuild that give each of them the same short name in every module: `A` to `Z`, then `Aa` and so on. */
export const SHORT_NAMES = {
  mangleProps: new RegExp(`^(${INNER_NAMES.join('|')})$`),
  mangleCache: Object.fromEntries(
    INNER_NAMES.map((name, at) => [
      name,
      String.fromCharCode(65 + (at % 26)) + ['', 'a', 'e', 'i'][Math.floor(at / 26)]!,
    ]),
  ),
};
