import { html } from 'lit';
import { CardTextError, readCards, writeCard } from '../../../engine/card-text.js';
import { OWN_PUZZLE, puzzleRules } from '../../../engine/puzzle.js';
import { seededRandom } from '../../../engine/random.js';
import type { Cards } from '../../../engine/variant.js';
import { deckOf, nameFor } from '../../../engine/catalogue.js';
import { Board } from '../../board/board.js';
import { freeGrid } from '../../board/free-grid.js';
import { NO_GAME, type CreateMode, type Mode } from '../../host/mode.js';
import { newTimedGame } from '../../host/timed-game.js';
import { timed } from '../../host/timing.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import { timedText } from '../../locales/en/timed.js';
import type { Context } from '../../services/context.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { widgetStyles } from '../../widgets/styles.js';
import { findAll } from './find-all.js';
import { isOwnPuzzleGame, type PuzzleGame } from './puzzle-game.js';
import { puzzleStyles } from './styles.js';

/** @throws CardTextError */
function pagesCards({ page, settings, words, lifetime }: Context, { name, variant }: VariantUI): Cards {
  const deck = deckOf(name);
  const { cards, ...looks } = readCards(page.cards, {
    ...page.preferences,
    ...OWN_PUZZLE,
    deck,
    shapes: words.looks.shapes,
  });
  const stranger = cards.find((card) => !variant.deck.includes(card));
  if (stranger !== undefined)
    throw new CardTextError(`The variant ${name} has no card "${writeCard(stranger, { ...looks, deck })}".`);
  settings.imply(looks);
  lifetime.onEnd(() => settings.imply({}));
  return cards;
}

/** It counts for no record. */
const ownPuzzle = (cards: Cards): CreateMode =>
  timed<PuzzleGame>((host) => {
    const { name, variant } = host.variantUI;
    const isOne = host.context.page.preferences.goal === '1-set';
    const shared = findAll(host, isOne);
    return {
      ...shared,
      // Two puzzles may well be given one storage key.
      name: `${nameFor(isOne ? 'puzzle_own_one' : 'puzzle_own', name)}_${cards.join('-')}`,
      isGame: (data) => isOwnPuzzleGame(host.variantUI, data, isOne),
      deal: (seed) => ({ ...newTimedGame(), state: puzzleRules(variant).deal(seededRandom(seed), { cards }) }),
      hasNewGame: false,
      result: () => ({
        ...shared.result(),
        next: { label: host.context.words.of('timed', timedText).again, press: host.timing.startAnother },
      }),
    };
  });

/** In place of a game, where the page's cards make none. */
const notice = (variantUI: VariantUI, stage: () => unknown, cards: Cards = [], board?: Board): Mode => ({
  variantUI,
  styles: [widgetStyles, puzzleStyles],
  hooks: board ? [board] : [],
  reloadable: true,
  start: () => Promise.resolve(),
  configure: () => undefined,
  state: () => ({ ...NO_GAME, cards }),
  keys: () => board?.keys() ?? {},
  actions: () => [],
  render: () => ({ stage: stage() }),
});

/** The page's own puzzle. Its cards may hold no set, or may not be readable. */
export default function create(context: Context, variantUI: VariantUI): Mode {
  let layout: Cards;
  try {
    layout = pagesCards(context, variantUI);
  } catch (error) {
    if (!(error instanceof CardTextError)) throw error;
    const { message } = error;
    console.warn(`<set-game>: cards: ${message}`);
    context.events.emit('set-game-error', { message });
    return notice(
      variantUI,
      () =>
        html`<div class="veil"><p class="panel scrolls bad" part="problem" role="alert" lang="en">${message}</p></div>`,
    );
  }
  if (variantUI.variant.find(layout)) return ownPuzzle(layout)(context, variantUI);
  const grid = freeGrid(context.settings);
  const board = new Board(context, () => ({
    grid,
    variant: { ...variantUI.variant, layoutSize: layout.length },
    layout,
  }));
  const stage = (): unknown =>
    html`<div class="setless">
      <p role="status">${context.words.of('puzzle', puzzleText).noSet(layout.length)}</p>
      ${board.element}
    </div>`;
  return notice(variantUI, stage, layout, board);
}
