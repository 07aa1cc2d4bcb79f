import { css, html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../../../engine/network/protocol.js';
import { playersText } from '../../../locales/en/players.js';
import { scoringText } from '../../../locales/en/scoring.js';
import { timedText } from '../../../locales/en/timed.js';
import type { Words } from '../../../services/words.js';
import { clockText } from '../../../widgets/format.js';
import { resultPanel, type ResultScreen } from '../../../widgets/result-panel.js';
import { resultStyles } from '../../../widgets/result-styles.js';
import { standingsStyles, standingsTable } from '../../../widgets/standings.js';
import type { JoinedTable } from '../joined-table.js';
import { hasWon, headlineOf, placingsOf } from './results.js';

export { Coach } from '../../../host/coach.js';

export const styles = [
  ...resultStyles,
  standingsStyles,
  css`
    .summary > .net-standings {
      flex: 3 1 18em;
      max-height: 27cqh;
    }
    .board:not(:has(.grid .card)) ~ .result .net-standings {
      max-height: calc(100cqh - 13em - 12cqh);
      min-height: 6em;
    }
    .net .result h2 {
      overflow-wrap: anywhere;
    }
    .result .net-pips {
      justify-content: start;
    }
    @container game (max-height: 429px) and (min-width: 500px) {
      .summary > .net-standings {
        max-height: 40cqh;
      }
    }
    @container game (max-width: 599px) or (max-height: 429px) {
      .net-room:has(.result) .net-side {
        display: contents;
      }
      .net-room:has(.result) .net-people {
        display: none;
      }
      .result .net-next {
        position: absolute;
        clip-path: inset(50%);
      }
    }
  `,
];

/** How the table's last game ended. `onward` is what it takes to start the next. */
export function resultOf(
  words: Words,
  me: Player,
  { table, ending }: JoinedTable,
  onward: Pick<ResultScreen, 'details' | 'next' | 'others'>,
): TemplateResult {
  const withheld = table.withheld || table.isVeiled;
  const game = table.shown!;
  const { belowZero } = words.of('scoring', scoringText);
  const picture = html`<div
    class="net-scroll scrolls facts net-standings"
    tabindex="0"
    role="group"
    aria-label=${words.of('players', playersText).results}
  >
    ${standingsTable(words, placingsOf(words, me, game, withheld))}
    <p class="note">${words.of('timed', timedText).time} ${clockText(game.elapsedMs)}</p>
    ${game.players.some(({ score }) => score < 0) ? html`<p class="note">${belowZero}</p>` : nothing}
  </div>`;
  return resultPanel(
    {
      title: headlineOf(words, me, game),
      isLost: withheld || !hasWon(me, game),
      picture: game.players.length > 0 ? picture : nothing,
      ...onward,
    },
    ending,
  );
}
