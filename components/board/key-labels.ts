import { css, type CSSResult } from 'lit';
import type { Arrangement } from './fit.js';
import { codeOf, keyOf } from './places.js';

const styles = css`
  .card[data-key]::before {
    content: attr(data-key);
    position: absolute;
    z-index: 1;
    bottom: -3px;
    left: -3px;
    min-width: 1.4em;
    border-radius: 4px;
    background: var(--text);
    color: var(--back);
    font: 600 11px/1.4 var(--font);
    text-transform: uppercase;
  }
`;

interface KeyboardNavigator {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What it takes to show each card's key on it. */
export interface KeyLabels {
  readonly styles: CSSResult;
  /** What to print on a card, if it has a key. */
  capAt(place: number, arrangement: Arrangement): string | undefined;
}

export async function keyLabels(): Promise<KeyLabels> {
  // What is printed on the player's keys, where the browser tells.
  const caps = await (navigator as KeyboardNavigator).keyboard?.getLayoutMap().catch(() => undefined);
  const capAt: KeyLabels['capAt'] = (place, arrangement) => {
    const key = keyOf(place, arrangement);
    const cap = key && caps?.get(codeOf(key));
    // P pauses, so the card whose key types it takes the key in P's usual place.
    return (cap === 'p' ? caps!.get('KeyP') : cap) ?? key;
  };
  return { styles, capAt };
}
