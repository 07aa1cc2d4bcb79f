import { css, html, type TemplateResult } from 'lit';
import { FACE_DOWN, valueOf, type DeckAttribute, type Handle, type Value } from '../../engine/cards.js';
import { varyingIn } from '../cards/varying.js';
import { placeOf } from '../board/fit.js';
import type { KeyedTable } from '../board/keys.js';
import { traitOf } from '../cards/traits.js';
import { cardName } from '../cards/words.js';
import { openDialog } from '../dialogs/dialog.js';
import type { Mode } from '../host/mode.js';
import { menuText } from '../locales/en/menu.js';
import type { Context } from '../services/context.js';
import type { Words } from '../services/words.js';
import { findingsText } from '../locales/en/findings.js';

const styles = css`
  .reader {
    padding: var(--space-2);
  }
  .reader .values {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-1);
  }
  .reader button {
    padding: 0 var(--space-1);
    font-size: var(--text-small);
  }
  .reader [aria-pressed='true'] {
    border-color: var(--accent);
  }
  .reader p {
    min-height: 6em;
  }
`;

/** Without one, the whole table is read. */
interface Filter {
  readonly attribute: DeckAttribute;
  readonly value: Value;
}

/** The cards in reading order, each row under its number. With a filter, each card also says its column. */
function readOut(words: Words, { places, contents, arrangement }: KeyedTable, filter?: Filter): string {
  const t = words.of('menu', menuText);
  const fits = (card: Handle): boolean =>
    !filter || (card !== FACE_DOWN && valueOf(words.deck, card, filter.attribute) === filter.value);
  const cards = places
    .filter((place) => fits(contents[place]!))
    .map((place) => {
      const [row, column] = place < (arrangement.apart ?? 0) ? [-1, place] : placeOf(place, arrangement);
      return { row, column, name: cardName(words, contents[place]!) };
    })
    .sort((a, b) => a.row - b.row || a.column - b.column);
  const sentences = cards.map(({ row, column, name }, at) => {
    if (filter) return `${name}, ${row < 0 ? words.t.previous : words.t.place(row + 1, column + 1)}.`;
    return row === cards[at - 1]?.row ? `${name}.` : `${row < 0 ? words.t.tray : t.row(row + 1)}: ${name}.`;
  });
  return [t.cardCount(cards.length), ...sentences].join(' ');
}

/** Reads the table out, whole or by one value, while the game goes on. */
export function openReader(context: Context, mode: Mode): void {
  const { words, display } = context;
  let text = '';
  let chosen: string | undefined;
  const choice = (label: string, filter?: Filter): TemplateResult => {
    const read = (): void => {
      const { table } = mode.keys();
      const said = table ? readOut(words, table, filter) : '';
      // A screen reader passes over a text that reads the same as the last.
      text = said === text ? `${said}\u00a0` : said;
      chosen = label;
      display.redraw();
    };
    return html`<button part="button" data-repeats aria-pressed=${label === chosen} @click=${read}>${label}</button>`;
  };
  const row = (attribute: DeckAttribute): TemplateResult =>
    html`<div class="values" role="group" aria-label=${words.of('findings', findingsText).attributes[attribute]}>
      ${Array.from({ length: words.deck.values }, (_, at) => {
        const value = at as Value;
        return choice(words.of('menu', menuText).those(traitOf(attribute, value, words.looks)), { attribute, value });
      })}
    </div>`;
  openDialog(context, {
    title: () => words.of('menu', menuText).read,
    body: () =>
      html`<div class="stack reader">
        ${choice(words.of('menu', menuText).wholeTable)}${varyingIn(words.deck).map(row)}
        <p class="note" role="status">${text}</p>
      </div>`,
    styles: [styles],
    isPopover: true,
    returnsToGame: true,
  });
}
