// How the players of a game are told apart, on one device or at a network table.
import { html, type TemplateResult } from 'lit';
import type { Level } from '../../engine/levels.js';
import { playersText } from '../locales/en/players.js';
import type { Words } from '../services/words.js';

export interface PlayerLooks {
  /** A class of `playerStyles`. */
  readonly color: string;
  readonly mark: string;
}

// The two counts share no factor, so 56 players each have a pair of their own.
const COLORS = 7;
const MARKS = ['●', '▲', '■', '◆', '★', '✚', '▼', '✖'];

const COMPUTER_ICON = 'M5 8h14v11H5zM12 8V4M9.5 12v2M14.5 12v2M2 12v3M22 12v3';

/** By the player's place in the game, which stays the same throughout. */
export function looksAt(place: number): PlayerLooks {
  return { color: `player${place % COLORS}`, mark: `${MARKS[place % MARKS.length]}\ufe0e` };
}

export function playerBadge({ color, mark }: PlayerLooks): TemplateResult {
  return html`<i class="badge ${color}" data-mark=${mark} aria-hidden="true"></i>`;
}

/** Goes beside a computer's name, which a person could also have. */
export function computerIcon(): TemplateResult {
  return html`<svg class="computer" viewBox="0 0 24 24" aria-hidden="true"><path d=${COMPUTER_ICON} /></svg>`;
}

export function levelText(words: Words, level: Level): string {
  const t = words.of('players', playersText);
  return level === 'match' ? t.matched : t.levelOf(level);
}

/** For a list of the levels. */
export function levelName(words: Words, level: Level): string {
  const t = words.of('players', playersText);
  return level === 'match' ? t.match : `${t.level} ${level}`;
}
