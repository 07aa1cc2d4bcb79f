import { html, nothing } from 'lit';
import { newDaily } from '../../../engine/daily.js';
import { puzzleRules } from '../../../engine/puzzle.js';
import { seededRandom } from '../../../engine/random.js';
import { nameFor } from '../../../engine/catalogue.js';
import { newTimedGame } from '../../host/timed-game.js';
import { timed } from '../../host/timing.js';
import { puzzleText } from '../../locales/en/puzzle.js';
import { timedText } from '../../locales/en/timed.js';
import { valueOf } from '../../widgets/fields.js';
import { dateText, localDate } from '../../widgets/format.js';
import { findAll } from './find-all.js';
import { isPuzzleGame, puzzleDeal, puzzleResult, type PuzzleGame } from './puzzle-game.js';

/** A year that is still being typed lies before this. */
const FIRST_DAY = '1900-01-01';

/** Daily at any time: a random puzzle, or that of an earlier day. */
export default timed<PuzzleGame, 'puzzle'>((host) => {
  const { words, messages, requests } = host.context;
  const { name, variant } = host.variantUI;
  const t = (): typeof puzzleText => words.of('puzzle', puzzleText);
  const shared = findAll(host);

  function pickDay(event: Event): void {
    const date = valueOf(event);
    if (date < FIRST_DAY) return;
    if (date.length > FIRST_DAY.length || date >= localDate()) return messages.say(() => t().notEarlier, 'bad');
    host.saved.replace({ ...newTimedGame(), state: newDaily(date) });
    messages.say(() => t().noStreak);
  }

  return {
    ...shared,
    name: nameFor('puzzle', name),
    isGame: (data) => isPuzzleGame(host.variantUI, data),
    // With the seed alone, a page could deal tomorrow's Daily.
    deal: (seed) => ({ ...newTimedGame(), state: puzzleRules(variant).deal(seededRandom(`puzzle ${seed}`)) }),
    records: {
      categoryOf: () => ({ mode: 'puzzle', variant: name }),
      dealOf: puzzleDeal,
      resultOf: (game, at) => puzzleResult(game, name, at),
    },

    startScreen() {
      const { date = '' } = host.game.state;
      const earlier = html`<label class="stack earlier note">
        ${t().earlier}
        <input class="field" type="date" min=${FIRST_DAY} max=${localDate(-1)} .value=${date} @change=${pickDay} />
      </label>`;
      return {
        ...shared.startScreen(),
        ...(date && { title: dateText(words.language, date) }),
        extras: name === 'classic' ? earlier : nothing,
      };
    },
    result() {
      const { date, hints } = host.game.state;
      const note = date ? t().noStreak : hints > 0 ? words.of('timed', timedText).hintsNoRecord : nothing;
      return {
        ...shared.result(),
        details: html`<p class="note">${note}</p>`,
        next: [t().next, host.timing.startAnother],
      };
    },
    configure: () => requests.take('unplayed') && host.status === 'ended' && host.saved.newGame(false),
  };
});
