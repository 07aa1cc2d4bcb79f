/**
 * Members that only the element's own code names. A minifier cannot know that, and leaves them as they are. None of
 * these may be a key that is stored, sent, shown to the page, looked up by text, or known to the browser or to Lit.
 */
const INNER_NAMES = `
  afterRender arrangement arrived beforeRender bindings byColumn canUndo catchUp choiceOf clearButton dialogs
  endedEarlier figures firstRows forget geometry giveUp hasNewGame hidesGame hooks inBar isFresh isGame isGuarded
  isLocked isOdd isOver isOwnPuzzle isPractice isProtected isReturning isShown isWaiting isWorthUndo keepsWrong leadTo
  lifetime listen loader makeFinal markWrong menuButton messages moveAfterRender nextDealMs noteGesture offered onEnd
  paintFirst positional preferencesOf prepare presses problems reasons redraw requests retract runner seedOf services
  setHome settings showFlight showLastSet showsSelection showWrong stageOf stepAcross takenKeys takesRoom
  timing uncover useChoices variantUI verdicts waitFor withdrawDrafts withdrawUndo words writeDraft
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
