import { html, nothing } from 'lit';
import { newDaily } from '../../../engine/daily.js';
import { puzzleRules } from '../../../engine/puzzle.js';
import { seededRandom } from '../../../engine/random.js';
import { nameFor } from '../../../engine/catalogue.js';
import { newTimedGame } from '../../host/timed-game.js';
import { timed } from '../../host/timing.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import { timedText } from '../../locales/en/timed.js';
import { dialogChip } from '../../widgets/chips.js';
import { dateText } from '../../widgets/format.js';
import { findAll } from './find-all.js';
import { isPuzzleGame, puzzleDeal, puzzleResult, type PuzzleGame } from './puzzle-game.js';

/** Daily at any time: a random puzzle, or that of an earlier day. */
export default timed<PuzzleGame, 'puzzle'>((host) => {
  const { words, requests, loader } = host.context;
  const { name, variant } = host.variantUI;
  const t = (): typeof puzzleText => words.of('puzzle', puzzleText);
  const isOne = host.context.page.preferences.goal === '1-set';
  const shared = findAll(host, isOne);

  const deal = (date?: string): void =>
    date ? host.saved.replace({ ...newTimedGame(), state: newDaily(date) }) : host.saved.newGame();
  const pickDay = (): unknown =>
    loader.load(
      () => import('./earlier-daily.js'),
      ({ openEarlierDaily }) => openEarlierDaily(host.context, host.game.state.date, deal),
    );

  return {
    ...shared,
    name: nameFor(isOne ? 'puzzle_one' : 'puzzle', name),
    isGame: (data) => isPuzzleGame(host.variantUI, data, isOne),
    // With the seed alone, a page could deal tomorrow's Daily.
    deal: (seed) => ({ ...newTimedGame(), state: puzzleRules(variant).deal(seededRandom(`puzzle ${seed}`)) }),
    records: () =>
      isOne
        ? undefined
        : {
            categoryOf: () => ({ mode: 'puzzle', variant: name }),
            dealOf: puzzleDeal,
            resultOf: (game, at) => puzzleResult(game, name, at),
          },

    startScreen() {
      const { date } = host.game.state;
      const day = dialogChip(t().cards, date ? dateText(words.language, date) : t().randomCards, pickDay);
      return {
        ...shared.startScreen(),
        options: name === 'classic' && !isOne ? [day] : [],
        ...(date && { note: t().noStreak }),
      };
    },
    result() {
      const { date, hints } = host.game.state;
      const note = date ? t().noStreak : hints > 0 ? words.of('timed', timedText).hintsNoRecord : nothing;
      return {
        ...shared.result(),
        details: html`<p class="note">${note}</p>`,
        next: { label: t().next, press: host.timing.startAnother },
      };
    },
    configure() {
      const day = requests.take('day');
      if (day && day !== host.game.state.date) deal(day);
      if (requests.take('unplayed') && host.status === 'ended') host.saved.newGame(false);
    },
  };
});
