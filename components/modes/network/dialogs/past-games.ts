import { html, nothing, type TemplateResult } from 'lit';
import type { Done, GameResult, Totals } from '../../../../engine/network/protocol.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { clubText } from '../../../locales/en/club.js';
import { scoringText } from '../../../locales/en/scoring.js';
import { standardText } from '../../../locales/en/standard.js';
import type { Context } from '../../../services/context.js';
import type { Words } from '../../../services/words.js';
import { button } from '../../../widgets/buttons.js';
import { clockText, countText, dateText } from '../../../widgets/format.js';
import { links } from '../../../widgets/panel.js';
import { standingsStyles, standingsTable } from '../../../widgets/standings.js';
import type { Client } from '../client.js';
import { saveResults } from '../hosting/csv.js';
import { placingsOf } from '../screens/results.js';
import { raceText, textOf } from '../words.js';

export const reviewGame = (context: Context, client: Client, game: string): unknown =>
  context.loader.load(
    () => import('./review.js'),
    ({ reviewKeptGame }) => reviewKeptGame(context, client, game),
  );

function totalsTable(words: Words, totals: readonly Totals[]): TemplateResult {
  const t = words.of('club', clubText);
  const row = ({ variant, games, wins, sets }: Totals): TemplateResult =>
    html`<tr>
      <th scope="row">${words.t.variants[variant] ?? variant}</th>
      ${[games, wins, sets].map((count) => html`<td>${countText(words.language, count)}</td>`)}
    </tr>`;
  const head = [t.allTime, t.games, t.wins, words.of('scoring', scoringText).sets];
  return html`<table class="facts" aria-label=${t.allTime}>
    <tr>
      ${head.map((label) => html`<th scope="col" class="note">${label}</th>`)}
    </tr>
    ${totals.map(row)}
  </table>`;
}

/** A player's own games or a club's, from the server's first answer. A club's earlier ones come a page at a time. */
export function pastGamesDialog(context: Context, client: Client, title: () => string, first: Done): DialogContent {
  const { words, display } = context;
  const { me } = client;
  const { totals = [] } = first;
  let { results = [], before } = first;
  const showEarlier = async (): Promise<void> => {
    const page = await client.ask({ type: 'club-games', before });
    if (page) [results, before] = [[...results, ...page.results!], page.before];
    display.redraw();
  };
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
      <div class="buttons">
        ${links([
          client.serverHas('clubs') && {
            label: words.of('standard', standardText).review,
            press: () => reviewGame(context, client, result.game),
          },
          isOfClass(result) && {
            label: textOf(words).saveResults,
            press: () => saveResults(words, result.tableName, result),
          },
        ])}
      </div>
    </div>`;
  return {
    styles: [standingsStyles],
    title,
    body: () => [
      totals.length > 0 ? totalsTable(words, totals) : nothing,
      results.length > 0 ? results.map(entry) : textOf(words).noResults,
      before === undefined
        ? nothing
        : html`<div class="buttons">${button(words.of('club', clubText).earlierGames, showEarlier)}</div>`,
    ],
  };
}
