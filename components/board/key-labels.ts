import { css, type CSSResult } from 'lit';
import type { Preferences } from '../common/preferences.js';
import { codeOf } from './places.js';

const styles = css`
  .card[data-key]::before {
    content: attr(data-key);
    position: absolute;
    z-index: 1;
    bottom: -3px;
    left: -3px;
    min-width: 1.4em;
    padding: 0 2px;
    border-radius: min(var(--corner), 4px);
    background: var(--text);
    color: var(--back);
    font: 600 11px/1.4 var(--font);
  }
`;

interface KeyboardNavigator {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

type OwnKeys = Preferences['keys'];

const SIGNS: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  Semicolon: ';',
  Slash: '/',
  BracketLeft: '[',
  BracketRight: ']',
  Quote: "'",
  Backquote: '`',
  Backslash: '\\',
  Minus: '-',
  Equal: '=',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** What is printed on the player's keys. */
export interface KeyLabels {
  readonly styles: CSSResult;
  /** For a key as the preference `keys` has it. */
  nameOf(stroke: string): string;
  /** For the card whose key is `key` on a US keyboard. `taken` is as in `BoardView`. */
  capOf(key: string | undefined, own: OwnKeys, taken?: Readonly<Record<string, string>>): string | undefined;
}

export async function keyLabels(): Promise<KeyLabels> {
  // Not every browser tells.
  const caps = await (navigator as KeyboardNavigator).keyboard?.getLayoutMap().catch(() => undefined);
  const nameOf: KeyLabels['nameOf'] = (stroke) =>
    stroke.replace(/\w+$/, (code) => caps?.get(code)?.toUpperCase() ?? SIGNS[code] ?? code.replace(/^(Key|Digit)/, ''));
  const capOf: KeyLabels['capOf'] = (key, own, taken) => {
    if (!key) return undefined;
    const usual = nameOf(codeOf(key));
    // P pauses, so the card whose key types it takes the key in P's usual place.
    const stroke = own?.[`card${key}`] ?? (usual === 'P' ? 'KeyP' : taken?.[usual]);
    return stroke === undefined ? usual : nameOf(stroke);
  };
  return { styles, nameOf, capOf };
}
