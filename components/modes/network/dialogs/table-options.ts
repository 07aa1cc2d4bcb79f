import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_GOALS } from '../../../../engine/goals.js';
import { CLASS_OPTIONS, cleanText, featuresFor, LIMITS, TABLE_VARIANTS } from '../../../../engine/network/limits.js';
import type { TableSettings, TableView } from '../../../../engine/network/protocol.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { hostingText } from '../../../locales/en/hosting.js';
import { optionsText } from '../../../locales/en/options.js';
import type { Context } from '../../../services/context.js';
import { checkbox, controlStyles, segments } from '../../../widgets/controls.js';
import { submitOnEnter, valueOf } from '../../../widgets/fields.js';
import { goalName } from '../../../widgets/goal-name.js';
import { choiceStyles, variantChoices } from '../../../widgets/variant-choices.js';
import type { Client } from '../client.js';
import { timeZone } from '../time-zone.js';
import { textOf } from '../words.js';

const classOptions = (on: boolean): TableSettings => Object.fromEntries(CLASS_OPTIONS.map((name) => [name, on]));

/** What each answer to "For" sets. */
const KINDS = {
  friends: { ...classOptions(false), suggestedNames: null, goal: null, enough: 2, listed: true, autoWait: false },
  class: { ...classOptions(true), goal: '3-minutes', enough: 1, listed: false, autoWait: true },
} satisfies Record<string, TableSettings>;

/** A table's options, but for its name. */
class OptionsForm {
  readonly #context: Context;
  readonly #client: Client;
  #kind: keyof typeof KINDS;

  constructor(
    context: Context,
    client: Client,
    public options: TableSettings,
    readonly isClub = false,
  ) {
    this.#context = context;
    this.#client = client;
    this.#kind = CLASS_OPTIONS.some((name) => options[name]) ? 'class' : 'friends';
  }

  render(): TemplateResult {
    const { words } = this.#context;
    const client = this.#client;
    const t = words.of('hosting', hostingText);
    const { variant = 'classic', goal, enough, lastCard, listed } = this.options;
    const most = Math.min(LIMITS.enough, client.session.hello!.seatsPerTable);
    const counts = Array.from({ length: most }, (_, index) => index + 1);
    return html`${client.serverHas('class') ? this.#kinds() : nothing}
      ${variantChoices(words, {
        among: this.#context.settings.limits?.variantsAmong(TABLE_VARIANTS) ?? TABLE_VARIANTS,
        current: variant,
        choose: (chosen) => this.#set({ variant: chosen }),
        refusal: (each) => (client.serverHas(...featuresFor({ variant: each })) ? undefined : t.notOnServer),
      })}
      ${client.serverHas('race') ? this.#rules() : nothing}
      <label class="setting">
        ${t.enough}
        <select @change=${(event: Event) => this.#set({ enough: Number(valueOf(event)) })}>
          ${counts.map((count) => html`<option .selected=${count === Math.min(enough!, most)}>${count}</option>`)}
        </select>
      </label>
      ${variant === 'classic' && !goal ? checkbox(textOf(words).faceDown, lastCard === 'face-down', (on) => this.#set({ lastCard: on ? 'face-down' : 'face-up' })) : nothing}
      ${this.isClub || this.becomesClub ? nothing : checkbox(t.inviteOnly, !listed, (on) => this.#set({ listed: !on }))}
      ${this.#kind === 'class' ? CLASS_OPTIONS.map((name) => checkbox(t.classOptions[name], !!this.options[name], (on) => this.#set({ [name]: on }))) : nothing}
      ${this.#kind === 'class' && client.serverHas('clubs') ? checkbox(t.suggestedNames, !!this.options.suggestedNames, (on) => this.#set({ suggestedNames: on ? words.language : null })) : nothing}`;
  }

  /** A class is a club from the start. */
  get becomesClub(): boolean {
    return !!(this.options.hostRuns || this.options.ownResults) && this.#client.serverHas('clubs');
  }

  #set(change: TableSettings): void {
    this.options = { ...this.options, ...change };
    this.#context.display.redraw();
  }

  #kinds(): unknown {
    const t = this.#context.words.of('hosting', hostingText);
    return segments({
      name: 'kind',
      label: t.kind,
      values: ['friends', 'class'] as const,
      current: this.#kind,
      word: (kind) => t.kinds[kind],
      choose: (kind) => this.#set(KINDS[(this.#kind = kind)]),
    });
  }

  #rules(): unknown {
    const { words } = this.#context;
    const { goal, variant } = this.options;
    const rules = segments({
      name: 'rules',
      label: words.of('hosting', hostingText).rules,
      values: [false, true],
      current: !!goal,
      word: (race) => (race ? textOf(words).race : words.t.modes.standard),
      choose: (race) => this.#set({ goal: race ? '5-sets' : null }),
    });
    return [
      rules,
      goal &&
        segments({
          name: 'goal',
          label: words.of('options', optionsText).goal,
          values: CONTEST_GOALS,
          current: goal,
          word: (each) => goalName(words, each, variant),
          choose: (each) => this.#set({ goal: each }),
        }),
    ];
  }
}

const styles = [controlStyles, choiceStyles];

const mainButton = (label: string, press: () => unknown): TemplateResult =>
  html`<div class="buttons net-submit">
    <button class="primary large" part="button primary" @click=${press}>${label}</button>
  </div>`;

/** It closes when the player is seated at the new table. */
export function newTableDialog(context: Context, client: Client): DialogContent {
  const { words, settings } = context;
  const suggested = textOf(words).defaultTableName(client.me.name);
  const { lastCard, variant } = settings.preferences;
  const form = new OptionsForm(context, client, {
    ...KINDS.friends,
    variant: client.serverHas(...featuresFor({ variant })) ? variant : 'classic',
    lastCard,
  });
  let name = '';
  const create = (): unknown =>
    client.ask({ type: 'create', ...form.options, name: cleanText(name) || suggested, timeZone: timeZone() });
  const body = (): unknown => {
    const t = words.of('hosting', hostingText);
    return html`<div class="stack" @keydown=${submitOnEnter(create)}>
      <div class="net-field">
        <label for="net-table">${t.tableName}</label>
        <input
          id="net-table"
          class="field"
          autocomplete="off"
          autofocus
          placeholder=${suggested}
          @input=${(event: Event) => (name = valueOf(event))}
        />
      </div>
      ${form.render()} ${mainButton(t.create, create)}
    </div>`;
  };
  return { title: () => textOf(words).newTable, body, styles };
}

/** For the host, between games. */
export function tableOptionsDialog(context: Context, client: Client, view: TableView): DialogContent {
  const { words, dialogs } = context;
  const { variant, goal, lastCard, enough, listed, autoWait, suggestedNames, club } = view;
  const ofClass = Object.fromEntries(CLASS_OPTIONS.map((name) => [name, view[name]]));
  const form = new OptionsForm(
    context,
    client,
    { ...ofClass, variant, goal, lastCard, enough, listed, autoWait, suggestedNames },
    !!club,
  );
  const save = async (): Promise<void> => {
    if (!(await client.ask({ type: 'configure', ...form.options }, view.id))) return;
    if (club || !form.becomesClub || (await client.ask({ type: 'keep', timeZone: timeZone() }, view.id)))
      dialogs.close();
  };
  return {
    title: () => textOf(words).tableOptions,
    body: () =>
      html`<div class="stack" @keydown=${submitOnEnter(save)}>
        ${form.render()} ${mainButton(words.of('hosting', hostingText).save, save)}
      </div>`,
    styles,
  };
}
