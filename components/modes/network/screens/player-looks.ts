import { html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../../../engine/network/protocol.js';
import type { Find } from '../../../board/effects.js';

// The two counts share no factor, so 56 players each have a pair of their own.
const COLORS = 7;
const MARKS = ['●', '▲', '■', '◆', '★', '✚', '▼', '✖'];

/** A player's color and mark, by their place among a game's players, which stays the same throughout. */
export function looksOf(players: readonly Player[], id: string): Find['player'] {
  const at = players.findIndex((player) => player.id === id);
  return at < 0 ? undefined : { color: `player${at % COLORS}`, mark: `${MARKS[at % MARKS.length]}\ufe0e` };
}

export function playerBadge(players: readonly Player[], id: string): TemplateResult | typeof nothing {
  const looks = looksOf(players, id);
  return looks ? html`<i class="net-badge ${looks.color}" data-mark=${looks.mark} aria-hidden="true"></i>` : nothing;
}
