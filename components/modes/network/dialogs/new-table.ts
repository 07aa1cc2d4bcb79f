import { html, nothing } from 'lit';
import { GOAL_NAMES, type Goal } from '../../../../engine/goals.js';
import { cleanText, featuresFor, LIMITS } from '../../../../engine/network/limits.js';
import type { VariantName } from '../../../../engine/variants/names.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { optionsText } from '../../../locales/en/options.js';
import type { Display } from '../../../services/display.js';
import type { Settings } from '../../../services/settings.js';
import type { Words } from '../../../services/words.js';
import { checkbox, controlStyles, segments } from '../../../widgets/controls.js';
import { submitOnEnter, valueOf } from '../../../widgets/fields.js';
import { choiceStyles, variantChoices } from '../../../widgets/variant-choices.js';
import type { Client } from '../client.js';
import { textOf } from '../words.js';

/** Asks for a table's options. It closes when the player is seated there. */
export function newTableDialog(
  { words, settings, display }: { words: Words; settings: Settings; display: Display },
  client: Client,
): DialogContent {
  const suggested = textOf(words).defaultTableName(client.me.name);
  const { seatsPerTable } = client.session.hello!;
  const most = Math.min(LIMITS.enough, seatsPerTable);
  const serverHas = (variant: VariantName): boolean => client.serverHas(...featuresFor({ variant }));
  const { lastCard, variant: preferred } = settings.preferences;
  const options = {
    name: '',
    variant: serverHas(preferred) ? preferred : 'classic',
    enough: Math.min(2, most),
    goal: null as Goal | null,
    lastCard,
    listed: true,
  };
  const choose = (variant: VariantName): void => {
    options.variant = variant;
    display.redraw();
  };
  const chooseGoal = (goal: Goal | null): void => {
    options.goal = goal;
    display.redraw();
  };
  const rules = (): unknown => {
    const [t, { goal, goals }] = [textOf(words), words.of('options', optionsText)];
    return [
      segments({
        name: 'rules',
        label: t.rules,
        values: [false, true],
        current: !!options.goal,
        word: (race) => (race ? t.race : words.t.modes.standard),
        choose: (race) => chooseGoal(race ? '5-sets' : null),
      }),
      options.goal &&
        segments({
          name: 'goal',
          label: goal,
          values: GOAL_NAMES,
          current: options.goal,
          word: (each) => goals[each],
          choose: chooseGoal,
        }),
    ];
  };
  const create = (): unknown => client.ask({ type: 'create', ...options, name: cleanText(options.name) || suggested });
  const body = (): unknown => {
    const t = textOf(words);
    const counts = Array.from({ length: most }, (_, index) => index + 1);
    return html`<div class="stack" @keydown=${submitOnEnter(create)}>
      <div class="net-field">
        <label for="net-table">${t.tableName}</label>
        <input
          id="net-table"
          class="field"
          autocomplete="off"
          autofocus
          placeholder=${suggested}
          @input=${(event: Event) => (options.name = valueOf(event))}
        />
      </div>
      ${variantChoices(words, { current: options.variant, choose, refusal: (each) => (serverHas(each) ? undefined : t.notOnServer) })}
      ${client.serverHas('race') ? rules() : nothing}
      <label class="setting">
        ${t.enough}
        <select @change=${(event: Event) => (options.enough = Number(valueOf(event)))}>
          ${counts.map((count) => html`<option ?selected=${count === options.enough}>${count}</option>`)}
        </select>
      </label>
      ${options.variant === 'classic' && !options.goal ? checkbox(t.faceDown, options.lastCard === 'face-down', (on) => (options.lastCard = on ? 'face-down' : 'face-up')) : nothing}
      ${checkbox(t.inviteOnly, !options.listed, (on) => (options.listed = !on))}
      <div class="buttons"><button class="primary large" @click=${create}>${t.create}</button></div>
    </div>`;
  };
  return { title: () => textOf(words).newTable, body, styles: [controlStyles, choiceStyles] };
}
