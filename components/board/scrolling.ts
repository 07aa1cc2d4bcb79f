/** Whether a finger that moves on `element` would scroll something. From inside a frame there is no telling. */
export function canScroll(element: Element): boolean {
  for (let box: Element | undefined = element; box;) {
    const overflows = box.scrollHeight > box.clientHeight + 1;
    if (overflows && (box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY))) {
      return true;
    }
    box = box.assignedSlot ?? box.parentElement ?? (box.parentNode as ShadowRoot | null)?.host;
  }
  return window !== top || visualViewport!.scale > 1;
}
