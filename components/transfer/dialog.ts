import { css, html, type TemplateResult } from 'lit';
import { TIMED_MODES } from '../../engine/results.js';
import { openDialog } from '../dialogs/dialog.js';
import { dialogText } from '../locales/en/dialog.js';
import { transferText } from '../locales/en/transfer.js';
import { History } from '../records/history.js';
import { localDate } from '../screens/format.js';
import type { Shell } from '../shell/shell.js';
import { decodeText, LARGEST_FILE, LARGEST_FILE_MB, PORTABLE, readBackup, writeBackup } from './file.js';
import type { Backup, FileFault } from './file.js';

const styles = css`
  summary {
    padding: 0.3em 0;
    cursor: pointer;
  }
`;

/** Export and import of the player's preferences and records. */
class Transfer {
  readonly #shell: Shell;
  readonly #history: History;
  #outcome?: { text: string; tone: 'good' | 'bad' };

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#history = new History(shell.store);
  }

  get #t(): typeof transferText {
    return this.#shell.text('transfer', transferText);
  }

  render(): TemplateResult {
    const t = this.#t;
    const choose = (event: Event): void => (event.target as Element).parentElement!.querySelector('input')!.click();
    return html`<p>${t.explanation}</p>
      <div class="buttons">
        <button class="primary" @click=${() => this.#export()}>${t.export}</button>
        <button @click=${choose}>${t.import}</button>
        <input type="file" hidden accept=".json,.txt,application/json" @change=${this.#onFile} />
      </div>
      <p role="status" class=${this.#outcome?.tone ?? ''}>${this.#outcome?.text}</p>
      <details>
        <summary>${t.paste}</summary>
        <form class="stack" @submit=${this.#onPaste}>
          <p class="note">${t.pasteWhy}</p>
          <textarea class="field" rows="3" spellcheck="false" aria-label=${t.fileText}></textarea>
          <div class="buttons"><button>${t.importText}</button></div>
        </form>
      </details>`;
  }

  async #export(): Promise<void> {
    const shell = this.#shell;
    const chosen = PORTABLE.filter((name) => shell.hasChosen(name)).map(
      (name) => [name, shell.preferences[name]] as const,
    );
    const records = (await Promise.all(TIMED_MODES.map((mode) => this.#history.entries(mode)))).flat();
    const text = writeBackup({ preferences: Object.fromEntries(chosen), records });
    const link = document.createElement('a');
    link.download = `set-game-${localDate()}.json`;
    // A blob address would die with a toolbar popup, which closes as the download begins.
    link.href = `data:application/json,${encodeURIComponent(text)}`;
    link.click();
    this.#tell(this.#t.exported(link.download), 'good');
  }

  readonly #onFile = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) await this.#import({ fault: 'tooLarge' });
    else {
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (bytes) await this.#import(readBackup(decodeText(new Uint8Array(bytes))));
      else this.#tell(`${this.#t.unreadable} ${this.#t.unchanged}`, 'bad');
    }
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
  };

  readonly #onPaste = (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    return this.#import(readBackup((event.target as HTMLFormElement).querySelector('textarea')!.value));
  };

  async #import(backup: Backup | FileFault): Promise<void> {
    const t = this.#t;
    if ('fault' in backup) return this.#tell(`${this.#cause(backup)} ${t.unchanged}`, 'bad');
    let games = 0;
    for (const mode of TIMED_MODES) {
      const added = await this.#history.merge(
        mode,
        backup.records.filter((entry) => entry.mode === mode),
      );
      if (added === undefined) return this.#tell(t.noRoom, 'bad');
      games += added;
    }
    const before = this.#shell.preferences;
    this.#shell.choose(backup.preferences);
    const changed = this.#shell.preferences !== before;
    // The preferences may have brought another language.
    await this.#shell.settled;
    this.#tell(games > 0 || changed ? this.#t.imported(games, changed) : t.nothingNew, 'good');
  }

  #cause(refusal: FileFault): string {
    const t = this.#t;
    if (refusal.fault === 'invalid') return t.invalid(refusal.where);
    return refusal.fault === 'tooLarge' ? t.tooLarge(LARGEST_FILE_MB) : t[refusal.fault];
  }

  #tell(text: string, tone: 'good' | 'bad'): void {
    this.#outcome = { text, tone };
    this.#shell.update();
  }
}

export function open(shell: Shell): void {
  const transfer = new Transfer(shell);
  openDialog(shell, {
    title: () => shell.text('dialog', dialogText).transfer,
    body: () => transfer.render(),
    styles: [styles],
  });
}
