import { css } from 'lit';
import type { Handle } from '../../engine/cards.js';

export const effectStyles = css`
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
  @media (prefers-reduced-motion: reduce) {
    .board .card.wrong {
      animation: flash 0.7s;
    }
  }
  @keyframes celebrate {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .won {
      animation: celebrate 0.5s cubic-bezier(0.3, 1.8, 0.5, 1);
    }
  }
`;

type Layout = readonly (Handle | null)[];

const TIMING: KeyframeAnimationOptions = { duration: 200, easing: 'ease-out' };
const ARRIVING: Keyframe = { opacity: 0.3, transform: 'scale(.75)' };
const GONE: Keyframe = { ...ARRIVING, opacity: 0 };
const FULL: Keyframe = { opacity: 1, transform: 'none' };

/**
 * Animates the difference between two layouts, whoever caused it. Call it while `grid` still shows `before`,
 * and call what it returns once it shows `after`.
 */
export function animateChange(grid: HTMLElement, before: Layout, after: Layout): (() => void) | undefined {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
  const placeAt = (at: number): HTMLElement => grid.children[at] as HTMLElement;
  // More than a set leaving is a new deal, where nothing of the old layout is worth showing.
  const isMove = before.filter((card) => card !== null && !after.includes(card)).length <= 3;
  const origins = new Map<Handle, readonly [left: number, top: number]>();
  const leaving: HTMLElement[] = [];

  before.forEach((card, at) => {
    if (!isMove || card === null || card === after[at]) return;
    const place = placeAt(at);
    const replacement = after[at] ?? null;
    if (after.includes(card)) origins.set(card, [place.offsetLeft, place.offsetTop]);
    // Under a newly dealt card the old one would hardly be seen, and drawing both costs a slow device a frame.
    else if (replacement === null || before.includes(replacement)) {
      const copy = Object.assign(place.cloneNode(true) as HTMLElement, { inert: true, ariaHidden: 'true' });
      copy.style.inset = `${place.offsetTop}px auto auto ${place.offsetLeft}px`;
      leaving.push(copy);
    }
  });

  return () => {
    grid.nextElementSibling!.replaceChildren(...leaving);
    for (const copy of leaving) copy.animate([FULL, GONE], TIMING).onfinish = () => copy.remove();
    after.forEach((card, at) => {
      if (card === null || card === before[at]) return;
      const place = placeAt(at);
      const origin = origins.get(card);
      const slide = origin && `translate(${origin[0] - place.offsetLeft}px,${origin[1] - place.offsetTop}px)`;
      place.animate([slide ? { opacity: 1, transform: slide } : ARRIVING, FULL], TIMING);
    });
  };
}
