import { html, nothing, type TemplateResult } from 'lit';
import { BUZZ_MS, hasBuzzers, type VersusState } from '../../../engine/versus.js';
import { playersText } from '../../locales/en/players.js';
import { versusText } from '../../locales/en/versus.js';
import type { Presses } from '../../services/presses.js';
import type { Words } from '../../services/words.js';
import { computerIcon, looksAt, playerBadge } from '../../widgets/players.js';

export function nameOf(words: Words, { people, plans }: VersusState, player: number): string {
  const t = words.of('players', playersText);
  if (player < people) return people > 1 ? t.person(player + 1) : t.you;
  return plans.length > 1 ? `${t.computer} ${player - people + 1}` : t.computer;
}

export function playerLabel(words: Words, state: VersusState, player: number): TemplateResult {
  return html`<span class="player"
    >${playerBadge(looksAt(player))}${player < state.people ? nothing : computerIcon()}<span class="player-name"
      >${nameOf(words, state, player)}</span
    ></span
  >`;
}

/** The counts of those who have no buzzer. */
export function counts(words: Words, state: VersusState): TemplateResult | typeof nothing {
  const players = [...state.race.racers.entries()].slice(hasBuzzers(state) ? state.people : 0);
  if (players.length === 0) return nothing;
  return html`<ul class="counts ${players.length > 2 ? 'many' : ''}">
    ${players.map(
      ([player, { sets }]) =>
        html`<li class="surface ${looksAt(player).color}" data-pile=${player} aria-current=${player === state.turn}>
          <span aria-hidden="true">${playerLabel(words, state, player)}</span>
          <span class="spoken">${nameOf(words, state, player)}</span> <b>${sets}</b>
        </li>`,
    )}
  </ul>`;
}

export interface BuzzerView {
  readonly state: VersusState;
  /** On the game's clock, or undefined while that stands. */
  readonly nowMs?: number;
  /** What is printed on each person's key. */
  readonly caps: readonly string[];
  readonly buzz: (player: number, event: Event) => unknown;
}

export function buzzers(
  { words, presses }: { words: Words; presses: Presses },
  { state, nowMs, caps, buzz }: BuzzerView,
): TemplateResult[] {
  const t = words.of('versus', versusText);
  const people = hasBuzzers(state) ? state.race.racers.slice(0, state.people) : [];
  return people.map(({ sets, lockedUntilMs }, player) => {
    const running = nowMs !== undefined;
    const holds = running && state.buzz?.player === player;
    const barred = running && nowMs < lockedUntilMs;
    const secondsLeft = holds && Math.max(1, Math.ceil((state.buzz.atMs + BUZZ_MS - nowMs) / 1000));
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      presses.use();
      buzz(player, event);
    };
    return html`<div class="buzzer side${player} ${looksAt(player).color}" part="buzzer" data-pile=${player}>
      <span class="buzzer-face" aria-hidden="true">
        ${playerLabel(words, state, player)}<b>${sets}</b>
        <span class="buzzer-note"
          >${secondsLeft ? '•'.repeat(secondsLeft) : barred ? t.barred : html`<kbd>${caps[player] || '–'}</kbd>`}</span
        >
      </span>
      <button
        data-repeats
        aria-label=${t.buzzer(nameOf(words, state, player))}
        aria-description=${words.t.sets(sets)}
        aria-keyshortcuts=${caps[player] || nothing}
        aria-pressed=${holds}
        aria-disabled=${!running || barred || (!!state.buzz && !holds)}
        @pointerdown=${press}
        @click=${(event: Event) => event.defaultPrevented || buzz(player, event)}
      ></button>
    </div>`;
  });
}
