// What a class sees on the wall: first how to join, and then how everyone is getting on.
import { css, html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { endOf } from '../../../../engine/goals.js';
import type { GameView, Standing, TableView } from '../../../../engine/network/protocol.js';
import { claimsFor, type Variant } from '../../../../engine/variant.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Words } from '../../../services/words.js';
import { clockText } from '../../../widgets/format.js';
import type { TableState } from '../table-state.js';
import { nameOf, textOf } from '../words.js';
import type { Invitation } from './invitation.js';

export const projectorStyles = css`
  .net-between:has(.projector) {
    width: 100%;
    height: 100%;
  }
  .projector {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: safe center;
    justify-content: center;
    gap: 0.6em 2em;
    font-size: clamp(1em, 2.8cqmin, 1.6em);
    overflow-wrap: anywhere;
  }
  .projector > .stack {
    flex: 0 1 auto;
    max-width: 32em;
  }
  .projector .invitation {
    --qr: clamp(99px, min(36cqh, 24cqw), 380px);
  }
  .projector .table-code {
    font-size: clamp(1.5em, 5.5cqw, 3.6em);
  }
  .wall-code b {
    font:
      700 1.4em ui-monospace,
      monospace;
    letter-spacing: 0.08em;
  }
  .pupils {
    flex: 1 1 12em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    font-size: 0.85em;
  }
  .pupils:empty {
    display: none;
  }
  .pupils li {
    padding: 0.1em 0.7em;
    border-radius: var(--pill);
    background: var(--back);
  }
  .pupils .away {
    color: var(--soft);
    font-style: italic;
  }
  .progress {
    flex: 1 1 0;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 11em), 1fr));
    align-content: start;
    gap: 0.35em;
    padding: 6px;
    border-radius: var(--corner-large);
    color: var(--text);
    font-size: clamp(1em, 2.7cqmin, 1.6em);
  }
  .progress li {
    padding: 0.3em 0.6em 0.6em;
    border-radius: var(--corner);
    background:
      linear-gradient(var(--good) 0 0) 0 100% / calc(var(--share) * 100%) 0.3em no-repeat,
      var(--back);
    font-variant-numeric: tabular-nums;
  }
  .progress .net-name {
    flex: 1;
  }
`;

export function joining(words: Words, invitation: Invitation, { seats, host }: TableView): TemplateResult {
  const address = invitation.server.replace(/^https:\/\//, '');
  return html`<div
    class="projector net-scroll scrolls"
    tabindex="0"
    role="group"
    aria-label=${textOf(words).inviteFriends}
  >
    <div class="stack">
      ${invitation.warning()}${invitation.signs()}
      <p>${words.of('hosting', hostingText).goTo(address)}</p>
    </div>
    <ul class="net-list pupils" aria-label=${textOf(words).players}>
      ${seats.map((seat) => (seat.id === host ? nothing : html`<li class=${seat.away ? 'away' : ''}>${nameOf(words, seat)}</li>`))}
    </ul>
  </div>`;
}

export const codeLine = (words: Words, { code }: Invitation): TemplateResult =>
  html`<p class="wall-code">${textOf(words).code} <b translate="no">${code}</b></p>`;

/** In the order of joining, so that everyone's place on the wall stays the same. */
export function progress(
  words: Words,
  invitation: Invitation,
  { view, isVeiled }: TableState,
  game: GameView,
  variant: Variant,
): TemplateResult {
  const t = textOf(words);
  const { sets, limitMs } = endOf(game.goal ?? 'deck');
  const most =
    sets ??
    (limitMs ? Math.max(10, ...game.players.map((each) => each.sets)) : claimsFor(variant, variant.deck.length));
  const row = (player: Standing): TemplateResult => {
    const { finishedMs, left, id } = player;
    const isAway = view.seats.some((seat) => seat.id === id && seat.away);
    const note =
      finishedMs && !isVeiled ? `✓ ${clockText(finishedMs)}` : left ? t.roles.left : isAway ? t.roles.away : '';
    const fill = (item?: Element): void =>
      (item as HTMLElement | undefined)?.style.setProperty(
        '--share',
        `${isVeiled ? 0 : finishedMs ? 1 : player.sets / most}`,
      );
    return html`<li class="net-row" ${ref(fill)}>
      <span class="net-name" title=${player.name}>${nameOf(words, player)}</span> <span class="note">${note}</span>
      <b>${isVeiled ? '' : player.sets}</b>
    </li>`;
  };
  return html`${view.latecomers ? html`<div class="net-advice">${codeLine(words, invitation)}</div>` : nothing}
    <ul
      class="net-list net-scroll scrolls progress"
      tabindex="0"
      aria-label=${words.of('hosting', hostingText).progress}
      data-scrolls
      data-focus
    >
      ${repeat(game.players, ({ id }) => id, row)}
    </ul>`;
}
