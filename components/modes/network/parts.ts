// Small pieces that several network screens share.
import type { Shell } from '../../shell/shell.js';

/**
 * Gives each item of a changing list a place of its own, with gaps for those that have gone. A row then keeps its
 * element, so a focused button never comes to stand for something else.
 */
export function keepPlaces<Item extends { id: string }>(): (items: readonly Item[]) => (Item | undefined)[] {
  let places: (Item | undefined)[] = [];
  return (items) => {
    const next = places.map((old) => items.find(({ id }) => id === old?.id));
    let free = 0;
    for (const item of items.filter((each) => !next.includes(each))) {
      while (places[free]) free++;
      next[free++] = item;
    }
    return (places = next);
  };
}

/** Takes a field's text and renders, so that Lit knows the value when it next has to clear the field. */
export const bind =
  (shell: Shell, take: (text: string) => unknown) =>
  (event: Event): void => {
    take((event.target as HTMLInputElement).value);
    shell.update();
  };

/** Stands in for a `<form>`, which cannot be submitted in a sandboxed frame. */
export const submitOnEnter =
  (submit: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target as Element).matches('input')) return;
    event.preventDefault();
    if (!event.repeat) submit();
  };

/** For a list that scrolls: keeps its keys from moving between the cards instead. */
export function keepScrollKeys(event: KeyboardEvent): void {
  if (/^(Arrow|Home|End)/.test(event.key)) event.stopPropagation();
}
