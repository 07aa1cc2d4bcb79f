import type { Language } from '../../../../engine/languages.js';
import type { GameResult, GameView } from '../../../../engine/network/protocol.js';
import { hostingText } from '../../../locales/en/hosting.js';
import { playersText } from '../../../locales/en/players.js';
import { scoringText } from '../../../locales/en/scoring.js';
import type { Words } from '../../../services/words.js';
import { download } from '../../../widgets/download.js';
import { localDate } from '../../../widgets/format.js';
import { ranked } from '../screens/results.js';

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

/** With the separator and the byte-order mark that a spreadsheet in the host's language expects. */
export function resultsAsCsv(words: Words, game: GameView | GameResult): string {
  const { language } = words;
  const { columns } = words.of('hosting', hostingText);
  const { player, mistakes } = words.of('players', playersText);
  const { sets, score } = words.of('scoring', scoringText);
  const decimal = (0.5).toLocaleString(language)[1]!;
  const seconds = (ms: number): string => (ms / 1000).toFixed(2).replace('.', decimal);
  const head = [player, columns.rank, sets, mistakes, score, columns.seconds, columns.left].map(quoted);
  const rows = ranked(game).map((each) => [
    quoted(asText(each.name, language)),
    each.rank,
    each.sets,
    each.wrongClaims + each.wrongAdds,
    each.score,
    each.finishedMs ? seconds(each.finishedMs) : '',
    Number(each.left),
  ]);
  return `\ufeff${[head, ...rows].map((row) => `${row.join(decimal === ',' ? ';' : ',')}\r\n`).join('')}`;
}

export function saveResults(words: Words, tableName: string, game: GameView | GameResult): void {
  const name = tableName.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'set';
  download(`${name}-${localDate()}.csv`, 'text/csv;charset=utf-8', resultsAsCsv(words, game));
}
