import { html, nothing, type TemplateResult } from 'lit';
import type { TimedModeName } from '../../../engine/catalogue.js';
import { puzzleRules, reducePuzzle, unfound, type PuzzleMove, type PuzzleView } from '../../../engine/puzzle.js';
import type { TimedDescription } from '../../host/timed-description.js';
import type { TimedHost } from '../../host/timing.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import type { Words } from '../../services/words.js';
import { clockText } from '../../widgets/format.js';
import { smallCards } from '../../widgets/small-cards.js';
import type { PuzzleGame } from './puzzle-game.js';
import { puzzleStyles } from './styles.js';

const MOST_IN_SIGHT = 6;

interface FoundList {
  readonly view: PuzzleView;
  readonly claimSize: number;
  readonly isCovered: boolean;
  /** The place of the set that was just claimed a second time. */
  readonly again?: number;
}

function foundList(words: Words, { view: { found, sets }, claimSize, isCovered, again }: FoundList): TemplateResult {
  const t = words.of('puzzle', puzzleText);
  const slot = (at: number): TemplateResult => {
    const set = isCovered ? undefined : found[at]?.toSorted((a, b) => a - b);
    return html`<li data-pile=${at} class=${at === again ? 'again' : ''}>
      ${set ? smallCards(words, set) : html`<span class="spoken">${t.notFound}</span>`}
    </li>`;
  };
  // A list that has to scroll has the next place at its top, and no other empty ones.
  const isLong = sets > MOST_IN_SIGHT;
  const places = [...Array(isLong ? Math.min(sets, found.length + 1) : sets).keys()];
  return html`<ol
    class="found of${claimSize} ${isLong ? 'long' : ''}"
    tabindex=${isLong ? 0 : nothing}
    data-scrolls
    aria-label=${t.foundSets}
    ?inert=${isCovered}
  >
    ${(isLong ? places.toReversed() : places).map(slot)}
  </ol>`;
}

/**
 * The game that Daily, Puzzle and a page's puzzle all are: find every set among cards that stay. Each adds where its
 * cards come from and how it is saved, and builds on this start screen and result. If it `isOne`, any one set solves it.
 */
export function findAll<Game extends PuzzleGame, Mode extends TimedModeName>(
  host: TimedHost<Game, Mode>,
  isOne = false,
): Omit<TimedDescription<Game>, 'name' | 'isGame' | 'deal' | 'records'> {
  const { words, messages } = host.context;
  const { variant } = host.variantUI;
  const t = (): typeof puzzleText => words.of('puzzle', puzzleText);
  const view = (): PuzzleView => ({ ...puzzleRules(variant).view(host.game.state), ...(isOne && { sets: 1 }) });
  let again: number | undefined;

  function play(move: PuzzleMove): void {
    const { game, timing, verdicts } = host;
    const { found, marked, sets } = view();
    const { state, outcome } = reducePuzzle(variant, game.state, move);
    if (outcome.type === 'refused') return;
    again = outcome.type === 'found-before' ? outcome.index : undefined;
    if (outcome.type === 'set') {
      const find = { atMs: timing.elapsedMs, hinted: marked.length > 0 && state.marked.length === 0 };
      verdicts.set(outcome, () => `${t().found(found.length + 1, sets)}.`, { pile: `${found.length}` });
      const finds = { ...game.finds, [found.length]: find };
      return host.move({ ...game, state, finds }, state.found.length === sets ? find.atMs : undefined);
    }
    if (outcome.type === 'not-set') verdicts.notSet(outcome);
    else if (outcome.type === 'found-before') messages.say(() => t().foundBefore);
    else {
      const marked = outcome.type === 'hint' ? outcome.marked : undefined;
      host.withHints(({ tellHint }) => tellHint(verdicts, unfound(variant, state), marked));
    }
    host.move({ ...game, state });
  }

  return {
    styles: [puzzleStyles],
    scene() {
      const { layout, marked } = host.game.state;
      return { layout, marked, variant: { ...variant, layoutSize: layout.length } };
    },
    claim: (cards) => play({ type: 'claim', cards }),
    hint: () => play({ type: 'hint', selected: host.board.selected }),
    arrived: () => (again = undefined),
    figures: () =>
      html`<span>${isOne ? t().findOne : t().found(view().found.length, view().sets)}</span>${host.timing.figure()}`,
    stage(board, result) {
      const { isCovered } = host;
      if (isOne) return [board, result];
      const list = foundList(words, { view: view(), claimSize: variant.claimSize, isCovered, again });
      return html`<div class="puzzle">${board}${list}</div>
        ${result}`;
    },
    startScreen() {
      const { layout, sets } = view();
      return { intro: isOne ? t().findOne : sets === 1 ? t().one(layout.length) : t().intro(layout.length, sets) };
    },
    result: () => ({ title: isOne ? t().foundOne : t().solved, figure: clockText(host.game.elapsedMs) }),
    outcome: () => ({ sets: view().sets, hints: view().hints, elapsedMs: host.game.elapsedMs }),
  };
}
