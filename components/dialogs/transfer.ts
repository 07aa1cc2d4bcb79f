import { css, html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { CATEGORIES } from '../../engine/results.js';
import { dialogText } from '../locales/en/dialog.js';
import { transferText } from '../locales/en/transfer.js';
import type { Display } from '../services/display.js';
import type { Settings } from '../services/settings.js';
import {
  decodeText,
  LARGEST_FILE,
  LARGEST_FILE_MB,
  PORTABLE,
  readBackup,
  writeBackup,
} from '../storage/export-file.js';
import type { Backup, FileFault } from '../storage/export-file.js';
import { History } from '../storage/history.js';
import type { Store } from '../storage/store.js';
import { download } from '../widgets/download.js';
import { localDate } from '../widgets/format.js';
import { openDialog, type DialogNeeds } from './dialog.js';

export interface TransferNeeds extends DialogNeeds {
  readonly settings: Settings;
  readonly display: Display;
  readonly store: Store;
}

type TransferText = typeof transferText;

const styles = css`
  .paste summary {
    padding: 0.3em 0;
    cursor: pointer;
  }
`;

function causeOf(t: TransferText, refusal: FileFault): string {
  if (refusal.fault === 'invalid') return t.invalid(refusal.where);
  return refusal.fault === 'tooLarge' ? t.tooLarge(LARGEST_FILE_MB) : t[refusal.fault];
}

/** Export and import of the player's preferences and records. */
class Transfer {
  readonly #needs: TransferNeeds;
  readonly #history: History;
  readonly #file = createRef<HTMLInputElement>();
  readonly #pasted = createRef<HTMLTextAreaElement>();
  /** It is put into words when it is shown, since an import may bring another language. */
  #outcome?: { text: (t: TransferText) => string; tone: 'good' | 'bad' };

  constructor(needs: TransferNeeds) {
    this.#needs = needs;
    this.#history = new History(needs.store);
  }

  render(): TemplateResult {
    const t = this.#needs.words.of('transfer', transferText);
    const importPasted = (): unknown => this.#import(readBackup(this.#pasted.value!.value));
    return html`<p>${t.explanation}</p>
      <div class="buttons">
        <button class="primary" part="primary" @click=${() => this.#export()}>${t.export}</button>
        <button @click=${() => this.#file.value!.click()}>${t.import}</button>
        <input type="file" hidden accept=".json,.txt,application/json" ${ref(this.#file)} @change=${this.#onFile} />
      </div>
      <p role="status" class=${this.#outcome?.tone ?? ''}>${this.#outcome?.text(t)}</p>
      <details class="paste">
        <summary>${t.paste}</summary>
        <div class="stack">
          <p class="note">${t.pasteWhy}</p>
          <textarea class="field" rows="3" spellcheck="false" aria-label=${t.fileText} ${ref(this.#pasted)}></textarea>
          <div class="buttons"><button @click=${importPasted}>${t.importText}</button></div>
        </div>
      </details>`;
  }

  async #export(): Promise<void> {
    const { settings } = this.#needs;
    const chosen = PORTABLE.filter((name) => settings.hasChosen(name)).map(
      (name) => [name, settings.preferences[name]] as const,
    );
    const records = (await Promise.all(CATEGORIES.map((category) => this.#history.entries(category)))).flat();
    const text = writeBackup({ preferences: Object.fromEntries(chosen), records });
    const name = `set-game-${localDate()}.json`;
    download(name, 'application/json', text);
    this.#tell((t) => t.exported(name), 'good');
  }

  readonly #onFile = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) await this.#import({ fault: 'tooLarge' });
    else {
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (bytes) await this.#import(readBackup(decodeText(new Uint8Array(bytes))));
      else this.#tell((t) => `${t.unreadable} ${t.unchanged}`, 'bad');
    }
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
  };

  async #import(backup: Backup | FileFault): Promise<void> {
    const { settings } = this.#needs;
    if ('fault' in backup) return this.#tell((t) => `${causeOf(t, backup)} ${t.unchanged}`, 'bad');
    let games = 0;
    for (const category of CATEGORIES) {
      const added = await this.#history.merge(category, backup.records);
      if (added === undefined) return this.#tell((t) => t.noRoom, 'bad');
      games += added;
    }
    const before = settings.preferences;
    settings.choose(backup.preferences);
    const changed = settings.preferences !== before;
    this.#tell((t) => (games > 0 || changed ? t.imported(games, changed) : t.nothingNew), 'good');
  }

  #tell(text: (t: TransferText) => string, tone: 'good' | 'bad'): void {
    this.#outcome = { text, tone };
    this.#needs.display.redraw();
  }
}

export function openTransfer(needs: TransferNeeds): void {
  const transfer = new Transfer(needs);
  openDialog(needs, {
    title: () => needs.words.of('dialog', dialogText).transfer,
    body: () => transfer.render(),
    styles: [styles],
  });
}
