import { css, html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { CATEGORIES } from '../../engine/results.js';
import { VARIANT_NAMES } from '../../engine/catalogue.js';
import type { PreferenceName, Preferences } from '../common/preferences.js';
import { dialogText } from '../locales/en/dialog.js';
import { transferText } from '../locales/en/transfer.js';
import type { Context } from '../services/context.js';
import { ownerOf, type GameKind } from '../storage/choices.js';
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
import { download } from '../widgets/download.js';
import { localDate } from '../widgets/format.js';
import { openDialog } from './dialog.js';
import { Days } from '../storage/days.js';
import { MissedTables } from '../storage/missed-tables.js';

type TransferText = typeof transferText;

/** Sprint stands for every mode here, since only Versus has an option in common with another: its goal. */
const CLASSIC: GameKind = { mode: 'sprint', variant: 'classic' };
const KINDS = VARIANT_NAMES.flatMap((variant): GameKind[] => [
  { mode: 'sprint', variant },
  { mode: 'versus', variant },
]);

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
  readonly #context: Context;
  readonly #history: History;
  readonly #file = createRef<HTMLInputElement>();
  readonly #pasted = createRef<HTMLTextAreaElement>();
  /** It is put into words when it is shown, since an import may bring another language. */
  #outcome?: { text: (t: TransferText) => string; tone: 'good' | 'bad' };

  constructor(context: Context) {
    this.#context = context;
    this.#history = new History(context.store);
  }

  render(): TemplateResult {
    const t = this.#context.words.of('transfer', transferText);
    const importPasted = (): unknown => this.#import(readBackup(this.#pasted.value!.value));
    return html`<p>${t.explanation}</p>
      <div class="buttons">
        <button class="primary" part="button primary" @click=${() => this.#export()}>${t.export}</button>
        <button part="button" @click=${() => this.#file.value!.click()}>${t.import}</button>
        <input type="file" hidden accept=".json,.txt,application/json" ${ref(this.#file)} @change=${this.#onFile} />
      </div>
      <p role="status" class=${this.#outcome?.tone ?? ''}>${this.#outcome?.text(t)}</p>
      <details class="paste">
        <summary>${t.paste}</summary>
        <div class="stack">
          <p class="note">${t.pasteWhy}</p>
          <textarea class="field" rows="3" spellcheck="false" aria-label=${t.fileText} ${ref(this.#pasted)}></textarea>
          <div class="buttons"><button part="button" @click=${importPasted}>${t.importText}</button></div>
        </div>
      </details>`;
  }

  async #export(): Promise<void> {
    const { settings, store } = this.#context;
    const chosenIn = (kind: GameKind, names: readonly PreferenceName[]): Partial<Preferences> =>
      Object.fromEntries(
        names.map((name) => [name, settings.choiceOf(name, kind)] as const).filter(([, value]) => value !== undefined),
      );
    const options = KINDS.map((kind) => {
      const names = kind.mode === 'versus' ? (['goal'] as const) : PORTABLE.filter((name) => ownerOf(name, kind));
      return { ...kind, preferences: chosenIn(kind, names) };
    }).filter(({ preferences }) => Object.keys(preferences).length > 0);
    const records = (await this.#history.played()).flatMap(({ entries }) => entries);
    const [days, missed] = await Promise.all([new Days(store).entries(), new MissedTables(store).read()]);
    const text = writeBackup({ preferences: chosenIn(CLASSIC, PORTABLE), options, records, days, missed });
    const name = `set-game-${localDate()}.json`;
    download(name, 'application/json', text);
    // A sandboxed frame may drop the file without a word.
    if (origin !== 'null' || window === top) return this.#tell((t) => t.exported(name), 'good');
    const field = this.#pasted.value!;
    field.value = text;
    field.closest('details')!.open = true;
    field.select();
    this.#tell((t) => t.sandboxed, 'good');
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
    const { settings, store } = this.#context;
    if ('fault' in backup) return this.#tell((t) => `${causeOf(t, backup)} ${t.unchanged}`, 'bad');
    let games = 0;
    for (const category of CATEGORIES) {
      const added = await this.#history.merge(category, backup.records);
      if (added === undefined) return this.#tell((t) => t.noRoom, 'bad');
      games += added;
    }
    const news = [await new Days(store).merge(backup.days), await new MissedTables(store).merge(backup.missed)];
    if (news.includes(undefined)) return this.#tell((t) => t.noRoom, 'bad');
    const changed = [{ ...CLASSIC, preferences: backup.preferences }, ...backup.options]
      .map(({ preferences, ...kind }) => settings.choose(preferences, kind))
      .includes(true);
    this.#tell(
      (t) =>
        games > 0 || changed ? t.imported(games, changed) : news.includes(true) ? t.importedProgress : t.nothingNew,
      'good',
    );
  }

  #tell(text: (t: TransferText) => string, tone: 'good' | 'bad'): void {
    this.#outcome = { text, tone };
    this.#context.display.redraw();
  }
}

export function openTransfer(context: Context): void {
  const transfer = new Transfer(context);
  openDialog(context, {
    title: () => context.words.of('dialog', dialogText).transfer,
    body: () => transfer.render(),
    styles: [styles],
  });
}
