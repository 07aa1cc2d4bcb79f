/** The positions that games on this page hold. */
const taken = new Set<number>();

/**
 * Holds a position among the page's games, to name the saves of a game that has no other name. A game that is put in
 * later, or sits in a shadow root, takes the next free one. Returns it with a function to give it up.
 */
export function holdPosition(element: Element, earlier?: number): [position: number, release: () => void] {
  let position = earlier ?? Math.max(0, [...document.querySelectorAll(element.localName)].indexOf(element));
  while (taken.has(position)) position++;
  taken.add(position);
  return [position, () => taken.delete(position)];
}
