// The builder keeps its form in its address, so that a reload, Back and a link all bring it up again.
import type { Values } from './form.js';

/** What the tab keeps beside the address. In a link, these two could make the snippet load a stranger's script. */
export interface Typed {
  readonly address?: string;
  readonly server?: string;
}

export function remember(values: Values, typed: Typed): void {
  const anchor = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  history.replaceState(typed, '', location.pathname + location.search + (anchor && `#${anchor}`));
}

export const recall = (): [values: Values, typed: Typed] => [
  Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
  (history.state ?? {}) as Typed,
];
