import { css, render } from 'lit';
import { FACE_DOWN, type Handle } from '../../engine/cards.js';
import { face } from '../cards/face.js';
import type { Context } from '../services/context.js';
import type { PlayerLooks } from '../widgets/players.js';
import { winStyles } from '../widgets/win-styles.js';
import { placeOf, TRAY_GAPS } from './fit.js';
import type { Geometry } from './sizer.js';

const motionStyles = css`
  .leaving,
  .leaving .card {
    position: absolute;
    z-index: 2;
    top: 0;
    left: 0;
  }
  .leaving .card {
    --ring: var(--player, var(--good));
    box-shadow: 0 0 0 4px var(--ring);
  }
  .leaving .card[data-mark]::before {
    content: attr(data-mark);
    position: absolute;
    z-index: 1;
    top: -10px;
    left: -10px;
    padding: 0 0.35em;
    border-radius: var(--pill);
    background: var(--ring);
    color: #fff;
    font-size: 18px;
  }
  .board .card.wrong {
    --ring: var(--bad);
    animation:
      shake 0.24s,
      flash 0.7s;
  }
  .board .card.wrong::after {
    visibility: inherit;
    border-width: 7px 3px;
    animation: badge 0.7s;
  }
  .card.wrong[aria-pressed='false']::after {
    opacity: 0;
  }
  @keyframes shake {
    25% {
      translate: -4px;
    }
    75% {
      translate: 4px;
    }
  }
  @keyframes flash {
    0%,
    70% {
      box-shadow: 0 0 0 3px var(--bad);
    }
  }
  @keyframes badge {
    0%,
    70% {
      opacity: 1;
    }
  }
  @keyframes fade {
    50% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .board .card.wrong {
      animation: flash 0.7s;
    }
    .leaving .card {
      animation: fade 0.4s forwards;
    }
  }
`;

export const effectStyles = [motionStyles, winStyles];

export type Layout = readonly (Handle | null)[];

/** The way of a set that has just been found. */
export interface Flight {
  readonly cards: readonly Handle[];
  /** Where it goes: the value of a `data-pile` attribute. */
  readonly pile: string;
  /** At a shared table, the taker's. */
  readonly player?: PlayerLooks;
  /** The taker is not the one who presses here. */
  readonly byRival?: boolean;
}

/** What has happened on the board since it was drawn. */
export interface LayoutChange {
  readonly before: Layout;
  readonly after: Layout;
  /** Where the places were before, and where they are now. */
  readonly from: Geometry;
  readonly to: Geometry;
  readonly claimSize: number;
  readonly flight?: Flight;
}

const TIMING: KeyframeAnimationOptions = { duration: 200, easing: 'ease-out' };
const ARRIVING: Keyframe[] = [{ opacity: 0.3, transform: 'scale(.75)' }, {}];
const TRAVEL_MS = 260;
/** A rival's set is first lit where it lay, for long enough to see whose it is. */
const LIT_MS = 230;
/** The player's own set is this far on its way when it appears, since the new cards have been painted by then. */
const HEAD_START = 0.2;
const PILE_CARD_PX = 28;

/** The top left corner of a place, in the board's box. */
function positionOf(
  place: number,
  { arrangement, width, height, stepAcross, stepDown, gap }: Geometry,
): [number, number] {
  const { rows, columns, apart, aside } = arrangement;
  const [row, column] = placeOf(place, arrangement);
  /** Along one axis. A tray that lies along it is line −1. */
  const offset = (line: number, lines: number, step: number, room: number, hasTray: unknown): number => {
    const tray = hasTray ? step + gap * TRAY_GAPS : 0;
    return (room + gap - lines * step - tray) / 2 + (line < 0 && hasTray ? 0 : tray + line * step);
  };
  return [offset(column, columns, stepAcross, width, aside), offset(row, rows, stepDown, height, apart && !aside)];
}

const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Puts a copy of each card of the set where it lay, and sends it on its way. */
function fly({ words }: Context, grid: HTMLElement, change: LayoutChange, leaving: readonly number[]): void {
  const { before, after, from, to } = change;
  // A set then goes to the tray, and not to its pile.
  const hasTray = !!to.arrangement.apart;
  const { pile, player, byRival } = change.flight!;
  const layer = grid.nextElementSibling!;
  const copies = leaving.map((place) => {
    const copy = document.createElement('span');
    const [x, y] = positionOf(place, from);
    copy.className = `card ${before[place] === FACE_DOWN ? 'back' : ''} ${player?.color ?? ''}`;
    copy.inert = true;
    copy.setAttribute('part', 'card');
    copy.style.inset = `${y}px auto auto ${x}px`;
    if (player) copy.dataset.mark = player.mark;
    copy.onanimationend = () => copy.remove();
    render(face(words, before[place]!), copy);
    return copy;
  });
  const heap = (grid.getRootNode() as ParentNode).querySelector(`[data-pile="${CSS.escape(pile)}"]`);
  // The pile lies outside the board, so its position cannot be worked out from the fit.
  const target = heap?.getBoundingClientRect();
  const origin = layer.getBoundingClientRect();
  layer.replaceChildren(...copies);
  if (isStill()) return;
  const width = to.stepAcross - to.gap;
  const height = to.stepDown - to.gap;
  const onPile = target && [
    target.x - origin.x + (target.width - width) / 2,
    target.y - origin.y + (target.height - height) / 2,
  ];
  leaving.forEach((place, at) => {
    const [x, y] = positionOf(place, from);
    const [endX = x, endY = y] = hasTray ? positionOf(after.indexOf(before[place]!), to) : (onPile ?? []);
    const shrink = hasTray ? 0 : 1 - PILE_CARD_PX / width;
    const step = (share: number): Keyframe => ({
      transform: `translate(${(endX - x) * share}px,${(endY - y) * share}px) scale(${1 - shrink * share})`,
      opacity: 1 - share / 2,
    });
    const lit = { transform: 'scale(1.06)', opacity: 1, offset: LIT_MS / (LIT_MS + TRAVEL_MS), easing: 'ease-in-out' };
    const steps = byRival ? [step(0), lit, step(1)] : [step(HEAD_START), step(1)];
    const copy = copies[at]!;
    copy.animate(steps, TRAVEL_MS + (byRival ? LIT_MS : 0)).onfinish = () => copy.remove();
  });
}

/** Animates the difference between two layouts, whoever caused it. Call it once `grid` shows the second. */
export function animateChange(context: Context, grid: HTMLElement, change: LayoutChange): void {
  const { before, after, from, to, claimSize, flight } = change;
  const hasLeft = (card: Handle | null): boolean => card !== null && !after.includes(card);
  // More than a claim leaving is a new deal, where nothing of the old layout is worth showing.
  const isMove = before.filter(hasLeft).length <= claimSize;
  const isFound = (card: Handle | null): boolean =>
    isMove && !!flight && (flight.cards.includes(card!) || (card === FACE_DOWN && hasLeft(card)));
  const leaving = before.flatMap((card, place) => (isFound(card) ? place : []));
  // The pile is drawn with the message. Finding it then forces a layout, which gets a task of its own.
  if (leaving.length > 0) context.display.later(() => setTimeout(() => fly(context, grid, change, leaving)));

  after.forEach((card, place) => {
    if (card === null || card === before[place] || isFound(card)) return;
    const origin = isMove ? before.indexOf(card) : -1;
    // A card that takes the place of a set is there at once.
    if ((origin < 0 && leaving.length > 0) || isStill()) return;
    const [x, y] = positionOf(origin, from);
    const [endX, endY] = positionOf(place, to);
    const slide = [{ transform: `translate(${x - endX}px,${y - endY}px)` }, {}];
    grid.children[place]!.animate(origin < 0 ? ARRIVING : slide, TIMING);
  });
}
