import { html, nothing, type TemplateResult } from 'lit';
import type { GameResult, Player } from '../../../../engine/network/protocol.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import type { Words } from '../../../services/words.js';
import { button } from '../../../widgets/buttons.js';
import { clockText, dateText } from '../../../widgets/format.js';
import { standingsStyles, standingsTable } from '../../../widgets/standings.js';
import { saveResults } from '../hosting/csv.js';
import { placingsOf } from '../screens/results.js';
import { raceText, textOf } from '../words.js';

export function myResultsDialog(words: Words, me: Player, results: readonly GameResult[]): DialogContent {
  const factsOf = ({ variant = 'classic', goal, endedAt, elapsedMs }: GameResult): unknown[] => [
    variant !== 'classic' && (words.t.variants[variant] ?? variant),
    goal && raceText(words, goal, variant),
    dateText(words.language, endedAt),
    clockText(elapsedMs),
  ];
  const isOfClass = ({ ownCopies, withheld, players }: GameResult): boolean =>
    !withheld && (!!ownCopies || !players.some(({ id }) => id === me.id));
  const entry = (result: GameResult): TemplateResult =>
    html`<div class="stack">
      <h3 class="net-text">
        <bdi>${result.tableName}</bdi>
        <span class="note">${factsOf(result).filter(Boolean).join(' · ')}</span>
      </h3>
      ${result.abandoned ? html`<p class="note">${textOf(words).abandoned}</p>` : nothing}
      ${standingsTable(words, placingsOf(words, me, result, result.withheld))}
      ${isOfClass(result) ? html`<div class="buttons">${button(textOf(words).saveResults, () => saveResults(words, result.tableName, result))}</div>` : nothing}
    </div>`;
  return {
    styles: [standingsStyles],
    title: () => textOf(words).myResults,
    body: () => (results.length > 0 ? results.map(entry) : textOf(words).noResults),
  };
}
