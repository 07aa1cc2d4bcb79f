import { nextHint } from '../../engine/hint.js';
import type { Cards } from '../../engine/variant.js';
import { cardNames } from '../cards/words.js';
import { hintText } from '../locales/en/hint.js';
import type { Verdicts } from './verdicts.js';

/** Says what a hint marked among the `claims` that lie out or, without marks, that there was nothing to add. */
export function tellHint({ context, board }: Verdicts, claims: readonly Cards[], marked?: Cards, remark = ''): void {
  const { words, messages } = context;
  const t = (): typeof hintText => words.of('hint', hintText);
  if (!marked) return messages.say(() => t().noMore);
  // A selection that does not go with the marks would make a wrong claim of them.
  const together = [...marked, ...board.selected] as Cards;
  if (!claims.some((claim) => together.every((card) => claim.includes(card)))) board.clear();
  messages.say(
    () => `${t().marked(marked.length)} ${remark}`,
    'plain',
    () => cardNames(words, marked),
  );
}

/** A table of Classic on which the player needed help has got away. The game goes on without that note, so a failure goes unreported. */
export function noteHelp({ context, variantUI }: Verdicts, layout: Cards): void {
  if (variantUI.name !== 'classic') return;
  import('./progress.js').then(
    ({ keepTable }) => context.lifetime.over || keepTable(context.store, layout),
    () => undefined,
  );
}

interface Table {
  readonly cards: Cards;
  readonly previous?: Cards;
}

/** Says that Reveal has marked a whole claim. */
export function tellRevealed(verdicts: Verdicts, { cards, previous }: Table, claim: Cards): void {
  const { words, messages } = verdicts.context;
  noteHelp(verdicts, cards);
  messages.say(
    () => words.t.revealed,
    'plain',
    () => cardNames(words, claim),
    verdicts.variantUI.explain(words, claim, previous),
  );
}

/** A hint that no game keeps count of. Returns the marks to show from now on. */
export function freeHint(verdicts: Verdicts, { cards, previous }: Table, marked: Cards): Cards {
  const { words, messages } = verdicts.context;
  const claims = verdicts.variantUI.variant.findAll(cards, previous);
  noteHelp(verdicts, cards);
  if (marked.length === verdicts.variantUI.variant.claimSize) {
    messages.say(() => words.t.revealed);
    return marked;
  }
  const next = nextHint(claims, verdicts.board.selected, marked);
  tellHint(verdicts, claims, next);
  return next ?? marked;
}
