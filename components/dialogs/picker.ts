import { css, html, nothing, type TemplateResult } from 'lit';
import { CATALOGUE, type ModeName } from '../../engine/catalogue.js';
import type { Preferences } from '../common/preferences.js';
import { pickerText } from '../locales/en/picker.js';
import type { Context } from '../services/context.js';
import { section } from '../widgets/controls.js';
import { playFriend } from '../widgets/play-friend.js';
import { choiceStyles, variantChoices } from '../widgets/variant-choices.js';
import { openDialog } from './dialog.js';

const styles = css`
  dialog[open]:has(.picker) {
    width: min(54em, 100vw - 16px);
  }
  .picker {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9em 1.4em;
  }
  .picker > * {
    flex: 2 1 16em;
    min-width: 0;
  }
  .picker > .modes {
    --least: 9em;
    flex: 3 1 19em;
    gap: 0.5em;
  }
  .picker .stack .stack,
  .picker > .stack:not(.modes) {
    gap: 0.2em;
  }
  .due::after {
    content: '';
    position: absolute;
    top: -4px;
    right: -4px;
    pointer-events: none;
    border: 6px solid var(--mark);
    border-radius: 50%;
  }
  .mode-head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.4em;
  }
  .modes .choice {
    padding: 0.3em 0.5em;
  }
  .modes .note {
    font-size: 0.86em;
    line-height: 1.15;
  }
`;

type Group = keyof typeof pickerText.groups;

/** How long a game usually takes, where that can be said. */
const MINUTES: Partial<Record<ModeName, string>> = {
  sprint: '1–3',
  daily: '2–5',
  puzzle: '2–5',
  standard: '5–10',
  versus: '1–2',
  network: '5',
  learn: '1',
  verify: '1–3',
};

type Choose = (change: Partial<Preferences>) => void;

function friendChoice(context: Context): TemplateResult {
  const { words, dialogs } = context;
  const choose = (): void => {
    dialogs.close();
    playFriend(context);
  };
  return html`<div class="choice">
    <span aria-hidden="true"
      ><b>${words.t.playFriend}</b
      ><span id="about-friend" class="note">${words.of('picker', pickerText).friend}</span></span
    >
    <button aria-label=${words.t.playFriend} aria-describedby="about-friend" @click=${choose}></button>
  </div>`;
}

function modeChoices(context: Context, choose: Choose, dailyIsOpen: boolean): unknown {
  const { words, settings } = context;
  const t = words.of('picker', pickerText);
  const minutesOf = (mode: ModeName): string => MINUTES[mode] ?? '';
  const offered = settings.offered.toSorted((a, b) =>
    minutesOf(a).localeCompare(minutesOf(b), 'en', { numeric: true }),
  );
  const choice = (mode: ModeName): TemplateResult => {
    const minutes = minutesOf(mode);
    const isCurrent = mode === settings.preferences.mode;
    const isDue = mode === 'daily' && dailyIsOpen;
    return html`<div class="choice ${isDue ? 'due' : ''}">
      <span aria-hidden="true">
        <span class="mode-head">
          <b id="mode-${mode}">${words.t.modes[mode]}</b>
          <span id="length-${mode}" class="note">${minutes ? t.minutes(minutes) : t.anyLength}</span>
        </span>
        <span id="about-${mode}" class="note"
          >${t.purposes[mode]}<span class="spoken">${isDue ? `. ${t.unsolved}` : ''}</span></span
        >
      </span>
      <button
        title=${isDue ? t.unsolved : nothing}
        aria-label=${words.t.modes[mode]}
        aria-describedby="about-${mode} length-${mode}"
        aria-pressed=${isCurrent}
        ?autofocus=${isCurrent}
        @click=${() => choose({ mode })}
      ></button>
    </div>`;
  };
  const groups = (Object.keys(t.groups) as Group[]).map((group) => {
    const modes = offered.filter((mode) => CATALOGUE.modes[mode].group === group);
    return modes.length > 0
      ? section(
          t.groups[group],
          html`<div class="choice-list">
            ${modes.map((mode) => [mode === 'network' && context.page.server ? friendChoice(context) : nothing, choice(mode)])}
          </div>`,
        )
      : nothing;
  });
  return offered.length > 1 ? html`<div class="stack modes">${groups}</div>` : nothing;
}

function variants({ words, settings }: Context, choose: Choose): unknown {
  const t = words.of('picker', pickerText);
  const { mode } = settings.preferences;
  if (mode === 'network') return html`<p class="note">${t.perTable}</p>`;
  return variantChoices(words, {
    current: settings.variant,
    choose: (variant) => choose({ variant }),
    refusal: (variant) => (settings.variants.includes(variant) ? undefined : t.notIn(words.t.modes[mode])),
  });
}

/** The modes on offer, and beside them the variants. One press chooses and closes. */
export function openPicker(context: Context): void {
  const { words, settings } = context;
  let dailyIsOpen = false;
  const choose: Choose = (change) => {
    close();
    settings.choose(change);
  };
  const close = openDialog(context, {
    title: () => words.of('picker', pickerText).title,
    body: () =>
      html`<div class="picker">
        ${modeChoices(context, choose, dailyIsOpen)}${section(words.t.variant, variants(context, choose))}
      </div>`,
    styles: [choiceStyles, styles],
    returnsToGame: true,
  });
  // The picker is whole without this mark, so it neither waits for it nor reports a failure.
  import('./daily-status.js')
    .then(async ({ isSolvedToday }) => (dailyIsOpen = !(await isSolvedToday(context.store))))
    .then(context.display.redraw, () => undefined);
}
