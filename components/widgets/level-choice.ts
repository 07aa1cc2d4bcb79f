import { LEVELS, type Level } from '../../engine/levels.js';
import { playersText } from '../locales/en/players.js';
import type { Words } from '../services/words.js';
import { segments, type SegmentsOptions } from './controls.js';

export function levelChoice(
  words: Words,
  choice: Pick<SegmentsOptions<Level>, 'current' | 'choose' | 'allows'>,
): unknown {
  const t = words.of('players', playersText);
  const word = (level: Level): unknown => (level === 'match' ? t.match : level);
  return segments({ name: 'level', label: t.level, values: LEVELS, word, ...choice });
}
