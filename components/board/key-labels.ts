import { css, type CSSResult } from 'lit';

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
  /** What is printed on the player's keys, where the browser tells. */
  readonly caps?: ReadonlyMap<string, string>;
}

export async function keyLabels(): Promise<KeyLabels> {
  return { styles, caps: await (navigator as KeyboardNavigator).keyboard?.getLayoutMap().catch(() => undefined) };
}
