import type { Language } from '../../../../engine/languages.js';
import type { GameResult } from '../../../../engine/network/protocol.js';
import { hostingText } from '../../../locales/en/hosting.js';
import { playersText } from '../../../locales/en/players.js';
import { scoringText } from '../../../locales/en/scoring.js';
import type { Words } from '../../../services/words.js';
import { download } from '../../../widgets/download.js';
import { localDate } from '../../../widgets/format.js';
import { ranked, type Ended } from '../screens/results.js';

const TRUTH = /^(true|false|wahr|falsch|verdadero|falso|vrai|faux)$/i;

function isDate(name: string, language: Language): boolean {
  const word = /^(\p{L}{3,})\P{L}*\d\P{L}*$/u.exec(name)?.[1]?.toLowerCase();
  const months = ['en', language].flatMap((each) =>
    Array.from({ length: 12 }, (_, month) => new Date(2000, month).toLocaleDateString(each, { month: 'long' })),
  );
  return !!word && months.some((month) => month.toLowerCase().startsWith(word));
}

/** An apostrophe keeps a spreadsheet from taking a name for a formula, a number, a date or a truth value. */
export function asText(name: string, language: Language): string {
  const isPlain = /^\p{L}/u.test(name) && !TRUTH.test(name) && !isDate(name, language);
  return isPlain ? name : `'${name}`;
}

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

const numberOf = (game: Ended): string => ('phase' in game ? game.id : game.game).split('.')[1] ?? '';

/** A spreadsheet goes by the region of its system, whatever the language of the game. */
function separatorsIn(locale: string): { decimal: string; list: string } {
  const decimal = (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  return { decimal, list: decimal === ',' || /-(CH|LI)\b/.test(locale) ? ';' : ',' };
}

/** One game, or a list of them with the number and time of each. It has the byte-order mark that spreadsheets expect. */
export function resultsAsCsv(words: Words, games: Ended | GameResult[], locale: string): string {
  const { columns } = words.of('hosting', hostingText);
  const { player, mistakes } = words.of('players', playersText);
  const { sets, score } = words.of('scoring', scoringText);
  const { decimal, list } = separatorsIn(locale);
  const seconds = (ms: number): string => (ms / 1000).toFixed(2).replace('.', decimal);
  const head = [player, columns.rank, sets, mistakes, score, columns.seconds, columns.left, columns.late].map(quoted);
  const rowsOf = (game: Ended): unknown[][] =>
    ranked(game).map((each) => [
      quoted(asText(each.name, words.language)),
      each.rank,
      each.sets,
      each.wrongClaims + each.wrongAdds,
      each.score,
      each.finishedMs ? seconds(each.finishedMs) : '',
      Number(each.left),
      Number(!!each.late),
    ]);
  const timeOf = ({ endedAt }: GameResult): string => new Date(endedAt).toLocaleString('sv').slice(0, 16);
  const lines = Array.isArray(games)
    ? [
        [quoted(columns.game), quoted(columns.date), ...head],
        ...games.flatMap((game) => rowsOf(game).map((row) => [numberOf(game), timeOf(game), ...row])),
      ]
    : [head, ...rowsOf(games)];
  return `\ufeff${lines.map((row) => `${row.join(list)}\r\n`).join('')}`;
}

export function saveResults(words: Words, tableName: string, games: Ended | GameResult[]): void {
  const table = tableName.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'set';
  const date = localDate(0, 'endedAt' in games ? new Date(games.endedAt) : undefined);
  const name = [table, date, ...(Array.isArray(games) ? [] : [numberOf(games)])].join('-');
  download(`${name}.csv`, 'text/csv;charset=utf-8', resultsAsCsv(words, games, navigator.language));
}
