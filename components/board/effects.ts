import { css } from 'lit';
import { FACE_DOWN, type Handle } from '../../engine/cards.js';
import { playerStyles } from '../widgets/player-styles.js';
import type { PlayerLooks } from '../widgets/players.js';
import { winStyles } from '../widgets/win-styles.js';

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
    border-radius: 1em;
    background: var(--ring);
    color: #fff;
    font-size: 18px;
  }
  .board .card.wrong {
    animation:
      shake 0.24s,
      flash 0.7s;
  }
  .card.wrong::after {
    animation: badge 0.7s;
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

export const effectStyles = [motionStyles, playerStyles, winStyles];

type Layout = readonly (Handle | null)[];

/** A set that has just been found. */
export interface Find {
  readonly cards: readonly Handle[];
  /** Where it goes: the value of a `data-pile` attribute. Without one, each card goes to where it lies now. */
  readonly pile?: string;
  /** At a shared table, the taker's. */
  readonly player?: PlayerLooks;
  /** The taker is not the one who presses here. */
  readonly byRival?: boolean;
}

/** What has happened on the board since it was drawn. */
export interface Change {
  readonly before: Layout;
  readonly after: Layout;
  readonly claimSize: number;
  readonly find?: Find;
}

/** The copy of a card that has been found, and where it lay. */
interface Leaving {
  readonly card: Handle;
  readonly copy: HTMLElement;
  readonly from: DOMRect;
}

const TIMING: KeyframeAnimationOptions = { duration: 200, easing: 'ease-out' };
const ARRIVING: Keyframe[] = [{ opacity: 0.3, transform: 'scale(.75)' }, {}];
const TRAVEL_MS = 240;
/** How long a set is lit where it lay. At a shared table that is long enough to see whose it is. */
const LIT_MS = { own: 70, shared: 230 };

function copyOf(place: HTMLElement, { player }: Find): HTMLElement {
  const copy = document.createElement('span');
  copy.className = `card ${place.matches('.back') ? 'back' : ''} ${player?.color ?? ''}`;
  copy.inert = true;
  copy.setAttribute('part', 'card');
  if (player) copy.dataset.mark = player.mark;
  copy.append(...[...place.children].map((face) => face.cloneNode(true)));
  copy.style.inset = `${place.offsetTop}px auto auto ${place.offsetLeft}px`;
  return copy;
}

/** Takes each copy from where it lay to the pile. */
function sendOff(grid: HTMLElement, leaving: readonly Leaving[], after: Layout, { pile, player }: Find): void {
  const root = grid.getRootNode() as ParentNode;
  const heap = pile && root.querySelector(`[data-pile="${CSS.escape(pile)}"]`)?.getBoundingClientRect();
  const litMs = player ? LIT_MS.shared : LIT_MS.own;
  const duration = litMs + TRAVEL_MS;
  for (const { card, copy, from } of leaving) {
    const to = pile ? heap : grid.children[after.indexOf(card)]?.getBoundingClientRect();
    const across = to ? to.x + to.width / 2 - from.x - from.width / 2 : 0;
    const down = to ? to.y + to.height / 2 - from.y - from.height / 2 : 0;
    const lit = { transform: 'scale(1.06)', opacity: 1, offset: litMs / duration, easing: 'ease-in-out' };
    const gone = { transform: `translate(${across}px,${down}px) scale(${pile ? 28 / from.width : 1})`, opacity: 0.5 };
    copy.animate([{ transform: 'none', opacity: 1 }, lit, gone], duration).onfinish = () => copy.remove();
  }
}

/**
 * Animates the difference between two layouts, whoever caused it, and takes a set that was found to its pile. Call it
 * while `grid` still shows `before`, and call what it returns once it shows `after`.
 */
export function animateChange(grid: HTMLElement, { before, after, claimSize, find }: Change): () => void {
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const placeAt = (at: number): HTMLElement => grid.children[at] as HTMLElement;
  const hasLeft = (card: Handle | null): boolean => card !== null && !after.includes(card);
  // More than a claim leaving is a new deal, where nothing of the old layout is worth showing.
  const isMove = before.filter(hasLeft).length <= claimSize;
  const origins = new Map<Handle, DOMRect>();
  const leaving: Leaving[] = [];

  before.forEach((card, at) => {
    if (!isMove || card === null) return;
    const place = placeAt(at);
    if (find && (find.cards.includes(card) || (card === FACE_DOWN && hasLeft(card))))
      leaving.push({ card, copy: copyOf(place, find), from: place.getBoundingClientRect() });
    else if (card !== after[at]) origins.set(card, place.getBoundingClientRect());
  });

  return () => {
    grid.nextElementSibling!.replaceChildren(...leaving.map(({ copy }) => copy));
    if (still) for (const { copy } of leaving) copy.onanimationend = () => copy.remove();
    // The set lights up in this frame. Starting its journey in the next leaves this one to the new cards.
    else if (find) requestAnimationFrame(() => requestAnimationFrame(() => sendOff(grid, leaving, after, find)));
    after.forEach((card, at) => {
      if (still || card === null || card === before[at]) return;
      const [place, from] = [placeAt(at), origins.get(card)];
      // A card that is dealt under a leaving set is uncovered by it.
      if (!from && leaving.length > 0) return;
      const now = from && place.getBoundingClientRect();
      const slide = now && [{ transform: `translate(${from.x - now.x}px,${from.y - now.y}px)` }, {}];
      place.animate(slide ?? ARRIVING, TIMING);
    });
  };
}
