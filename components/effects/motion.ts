import type { Handle } from '../../engine/cards.js';

type Layout = readonly (Handle | null)[];

const TIMING: KeyframeAnimationOptions = { duration: 200, easing: 'ease-out' };
const SMALL: Keyframe = { opacity: 0, transform: 'scale(.75)' };

/**
 * Animates the difference between two layouts, whoever caused it. Call it while `grid` still shows `before`,
 * and call what it returns once it shows `after`.
 */
export function animateChange(grid: HTMLElement, before: Layout, after: Layout): (() => void) | undefined {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
  const places = (): HTMLElement[] => [...grid.children] as HTMLElement[];
  const old = places();
  const from = old.map((place) => [place.offsetLeft, place.offsetTop] as const);
  const gone = old.flatMap((place, at) =>
    before[at] === null || after.includes(before[at]!) ? [] : { copy: place.cloneNode(true) as HTMLElement, at },
  );
  // More than a set leaving is a new deal, where the old cards would only be clutter.
  const isMove = gone.length <= 3;

  return () => {
    const layer = grid.nextElementSibling!;
    layer.replaceChildren();
    for (const { copy, at } of isMove ? gone : []) {
      copy.inert = true;
      copy.ariaHidden = 'true';
      copy.style.translate = from[at]!.map((pixels) => `${pixels}px`).join(' ');
      layer.append(copy);
      copy.animate([SMALL], TIMING).onfinish = () => copy.remove();
    }
    places().forEach((place, at) => {
      if (after[at] === null || after[at] === before[at]) return;
      const origin = isMove && from[before.indexOf(after[at]!)];
      const start = origin
        ? { transform: `translate(${origin[0] - place.offsetLeft}px,${origin[1] - place.offsetTop}px)` }
        : SMALL;
      place.animate([{ ...start, offset: 0 }], TIMING);
    });
  };
}
