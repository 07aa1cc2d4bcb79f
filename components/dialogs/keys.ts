import { css, html, nothing, type TemplateResult } from 'lit';
import { placeOf, type Arrangement } from '../board/fit.js';
import { arrange } from '../board/free-grid.js';
import { keyLabels, type KeyLabels } from '../board/key-labels.js';
import { isKey, KEYS, strokeOf, type KeyedTable } from '../board/keys.js';
import { codeOf, keyOf } from '../board/places.js';
import { keysText } from '../locales/en/keys.js';
import type { Context } from '../services/context.js';
import { BUZZER_KEYS } from '../widgets/buzzer-keys.js';
import { checkbox, controlStyles } from '../widgets/controls.js';
import { section } from '../widgets/section.js';
import { links } from '../widgets/panel.js';
import { openDialog } from './dialog.js';

const styles = css`
  .key {
    min-width: var(--target);
    padding: 0 var(--space-2);
    border-color: var(--edge);
    border-bottom-width: 3px;
    border-radius: var(--corner);
    white-space: nowrap;
  }
  .key[aria-pressed='true'] {
    border-color: var(--accent);
  }
  .key-rows {
    display: grid;
    justify-content: center;
    gap: var(--space-1);
  }
  .key-rows > div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .key-list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
    gap: var(--space-1) 1.5em;
  }
  .key-list .setting {
    flex-wrap: nowrap;
  }
  .key-news {
    position: sticky;
    z-index: 1;
    top: calc(-1 * var(--space-2));
    min-height: 2.7em;
    background: var(--card);
  }
`;

/** Something that has a key. */
interface KeyUse {
  /** As in the preference `keys`. */
  readonly name: string;
  readonly label: string;
  /** Its usual key, as it is printed. */
  readonly cap: string;
  readonly isUsual: (event: KeyboardEvent) => boolean;
  /** Two that never apply in one game can share a key. It applies in every game if left out. */
  readonly among?: 'cards' | 'answers' | 'buzzers';
}

const ACTIONS = ['pause', 'add', 'hint', 'newGame', 'clear', 'home', 'read', 'sheet'] as const;
const ANSWERS = ['answerSet', 'answerNotSet'] as const;
/** These move among controls and press them, or are only held with another key. */
const RESERVED = /^(Tab|Enter|Escape| |Shift|Control|Meta|Alt.*|CapsLock)$/;

/** Every key, and a way to change each. */
class KeySheet {
  readonly #context: Context;
  readonly #labels: KeyLabels;
  readonly #arrangement: Arrangement;
  readonly #count: number;
  /** The name of what is waiting for its new key. */
  #asking?: string;
  #news?: string;

  constructor(context: Context, labels: KeyLabels, table?: KeyedTable) {
    const { across } = context.settings.preferences;
    this.#context = context;
    this.#labels = labels;
    this.#arrangement = table?.arrangement ?? (across === 'auto' ? arrange(12, true) : arrange(12, false, across));
    this.#count = table?.contents.length ?? 12;
  }

  render(): unknown {
    const { settings } = this.#context;
    const t = this.#t;
    const { keys, keyLabels: labelled } = settings.preferences;
    const line = (use: KeyUse): TemplateResult =>
      html`<div class="setting"><span>${use.label}</span>${this.#key(use)}</div>`;
    const rows = this.#cardRows().map((row) => html`<div>${row.map((use) => this.#key(use))}</div>`);
    return [
      html`<p class="note key-news" role="status">${this.#news ?? t.how}</p>`,
      section(
        this.#context.words.t.cards,
        html`<div class="key-rows">${rows}</div>
          <p class="note">${t.cardsHow}</p>`,
        checkbox(t.labels, labelled === 'on', (on) => settings.choose({ keyLabels: on ? 'on' : 'off' })),
      ),
      html`<div class="key-list">${this.#actions().map(line)}</div>`,
      keys ? html`<div class="buttons">${links([{ label: t.reset, press: this.#reset }])}</div>` : nothing,
    ];
  }

  get #t(): typeof keysText {
    return this.#context.words.of('keys', keysText);
  }

  #actions(): KeyUse[] {
    const t = this.#t;
    const { offered } = this.#context.settings;
    const action = (name: keyof typeof t.actions, among?: KeyUse['among']): KeyUse => ({
      name,
      label: t.actions[name],
      cap: KEYS[name].replace(/Arrow\w+/, (arrow) => this.#labels.nameOf(arrow)),
      isUsual: (event) => isKey(event, KEYS[name]),
      among,
    });
    const buzzer = (cap: string, at: number): KeyUse => ({
      name: `buzzer${at + 1}`,
      label: t.buzzer(at + 1),
      cap,
      isUsual: (event) => isKey(event, cap),
      among: 'buzzers',
    });
    return [
      ...ACTIONS.map((name) => action(name)),
      ...ANSWERS.map((name) => action(name, 'answers')),
      ...(offered.includes('versus') ? BUZZER_KEYS.map(buzzer) : []),
    ];
  }

  /** As the cards lie, with those that lie apart first. */
  #cardRows(): KeyUse[][] {
    const { t } = this.#context.words;
    const rows: KeyUse[][] = [];
    for (let place = 0; place < this.#count; place++) {
      const key = keyOf(place, this.#arrangement);
      const isApart = place < (this.#arrangement.apart ?? 0);
      const [row, column] = placeOf(place, this.#arrangement);
      if (!key) continue;
      (rows[isApart ? 0 : row + 1] ??= []).push({
        name: `card${key}`,
        label: isApart ? `${t.tray} ${place + 1}` : t.place(row + 1, column + 1),
        cap: this.#labels.capOf(key, null)!,
        isUsual: (event) => strokeOf(event) === codeOf(key),
        among: 'cards',
      });
    }
    return rows.filter(Boolean);
  }

  #key(use: KeyUse): TemplateResult {
    const { settings, display } = this.#context;
    const stroke = settings.preferences.keys?.[use.name];
    const cap = stroke === undefined ? use.cap : this.#labels.nameOf(stroke);
    const isAsking = this.#asking === use.name;
    const ask = (on: boolean): void => {
      this.#asking = on ? use.name : undefined;
      this.#news = on ? this.#t.ask(use.label) : undefined;
      display.redraw();
    };
    const keydown = (event: KeyboardEvent): void => {
      if (!isAsking) return;
      if (event.key === 'Escape') ask(false);
      else if (event.altKey || (RESERVED.test(event.key) && strokeOf(event) !== 'Ctrl+Enter')) return;
      else this.#assign(use, event);
      event.preventDefault();
      event.stopPropagation();
    };
    // Safari gives a button no focus when it is clicked.
    const click = ({ currentTarget }: Event): void => {
      (currentTarget as HTMLElement).focus();
      ask(!isAsking);
    };
    return html`<button
      part="button"
      class="key"
      aria-label="${use.label}: ${cap || this.#t.none}"
      aria-pressed=${isAsking}
      @click=${click}
      @blur=${() => this.#asking === use.name && ask(false)}
      @keydown=${keydown}
    >
      ${isAsking ? '…' : cap || '–'}
    </button>`;
  }

  /** Whatever had the key, and could be meant at the same time, is left without one. */
  #assign(use: KeyUse, event: KeyboardEvent): void {
    const { settings, display } = this.#context;
    const stroke = strokeOf(event);
    const own = settings.preferences.keys ?? {};
    const isApart = (other: KeyUse): boolean =>
      !!use.among && !!other.among && (use.among === 'answers') !== (other.among === 'answers');
    const displaced = [...this.#actions(), ...this.#cardRows().flat()].filter(
      (other) =>
        other.name !== use.name &&
        !isApart(other) &&
        (other.name in own ? own[other.name] === stroke : other.isUsual(event)),
    );
    const keys = { ...own, ...Object.fromEntries(displaced.map(({ name }) => [name, ''])), [use.name]: stroke };
    settings.choose({ keys });
    this.#asking = undefined;
    const cap = this.#labels.nameOf(stroke);
    this.#news = [this.#t.assigned(use.label, cap), ...displaced.map(({ label }) => this.#t.displaced(label))].join(
      ' ',
    );
    display.redraw();
  }

  readonly #reset = (): void => {
    this.#news = this.#t.restored;
    this.#context.settings.choose({ keys: null });
  };
}

/** `table` is the one on show, if there is one. */
export async function openKeySheet(context: Context, table?: KeyedTable): Promise<void> {
  const sheet = new KeySheet(context, await keyLabels(), table);
  openDialog(context, {
    title: () => context.words.of('keys', keysText).title,
    body: () => sheet.render(),
    styles: [controlStyles, styles],
  });
}
