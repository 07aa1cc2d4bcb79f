import { css, type CSSResult } from 'lit';
import { codeOf } from './places.js';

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
  /** What to print on the card that has this key on a US keyboard. */
  capOf(key: string): string;
}

export async function keyLabels(): Promise<KeyLabels> {
  // What is printed on the player's keys, where the browser tells.
  const caps = await (navigator as KeyboardNavigator).keyboard?.getLayoutMap().catch(() => undefined);
  const capOf = (key: string): string => {
    const cap = caps?.get(codeOf(key));
    // P pauses, so the card whose key types it takes the key in P's usual place.
    return (cap === 'p' ? caps!.get('KeyP') : cap) ?? key;
  };
  return { styles, capOf };
}
