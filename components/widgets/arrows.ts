const STEPS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The buttons and links in `scope` that are in sight, the page's own included. */
const controlsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll('button, slot')]
    .flatMap(
      (each) => (each instanceof HTMLSlotElement ? each.assignedElements() : each) as HTMLElement | HTMLElement[],
    )
    .filter((each) => each.getClientRects().length > 0);

/** For `keydown`: an arrow moves focus to the nearest button that way, and at the edge goes on in reading order. */
export function stepAmongButtons(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [across, down] = step;
  const controls = controlsIn(event.currentTarget as Element);
  const target = event.target as HTMLElement;
  const from = target.getBoundingClientRect();
  const distance = (control: Element): number => {
    const to = control.getBoundingClientRect();
    const gaps = [to.left - from.right, from.left - to.right, to.top - from.bottom, from.top - to.bottom];
    const ahead = gaps[across > 0 ? 0 : across < 0 ? 1 : down > 0 ? 2 : 3]!;
    const aside = Math.max(0, ...(across ? gaps.slice(2) : gaps.slice(0, 2)).map((gap) => gap + 1));
    return ahead < -1 ? Infinity : ahead + 999 * aside;
  };
  const [nearest] = controls
    .filter((control) => distance(control) < Infinity)
    .sort((a, b) => distance(a) - distance(b));
  (nearest ?? controls.at((controls.indexOf(target) + across + down) % controls.length))?.focus();
}
