import { css, html, nothing, type TemplateResult } from 'lit';
import { nameColors } from '../cards/color-names.js';
import { preferencesText } from '../locales/en/preferences.js';
import { VALUES, type Language, type PreferenceName, type Preferences } from '../options.js';
import { smallCards } from '../screens/small-cards.js';
import type { Shell } from '../shell/shell.js';
import { transferButton } from '../transfer/button.js';
import { checkbox, controlStyles, segments } from './controls.js';
import { openDialog } from './dialog.js';

const styles = css`
  .preview {
    --small: min(96px, 25vw);
    display: flex;
    justify-content: center;
    padding: 0.7em;
    border-radius: 10px;
    background: var(--back);
  }
  .swatches {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .swatches input {
    width: 40px;
    height: 34px;
    padding: 2px;
    border: 1px solid var(--edge);
    border-radius: 8px;
    background: var(--card);
    cursor: pointer;
  }
  .setting [type='range'] {
    width: 11em;
    height: 24px;
  }
`;

/** Each in its own words, so that it can be found from any other. */
const LANGUAGES: Record<Language, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
};

/** A set in which everything differs, so that it shows every color, fill and shape. */
const PREVIEW = [6, 40, 74];

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** The three colors as they are drawn now, whatever the page's style sheet made of them. */
function drawnColors(shell: Shell): string[] {
  const context = document.createElement('canvas').getContext('2d')!;
  return [...shell.host.renderRoot.querySelectorAll('pattern')].map((pattern) => {
    context.fillStyle = getComputedStyle(pattern).color;
    // Any color that is not plain sRGB comes back in another notation.
    return /^#/.test(context.fillStyle) ? context.fillStyle : '#808080';
  });
}

function ownColors(shell: Shell): TemplateResult {
  const t = shell.text('preferences', preferencesText);
  const { colors } = shell.preferences;
  const use = (values: string[] | null): void => shell.choose({ colors: values && nameColors(values) });
  const values = colors?.map(({ value }) => value);
  return html`${checkbox(t.ownColors, !!colors, (on) => use(on ? drawnColors(shell) : null))}
  ${
    values
      ? html`<div class="setting">
          <span class="note ${new Set(values).size < 3 ? 'bad' : ''}" role="status"
            >${new Set(values).size < 3 ? t.sameColors : t.ownColorsNote}</span
          >
          <span class="swatches">
            ${values.map(
              (value, at) =>
                html`<input
                  type="color"
                  aria-label=${t.color(at + 1)}
                  .value=${value}
                  @change=${(event: Event) => use(values.with(at, valueOf(event)))}
                />`,
            )}
          </span>
        </div>`
      : nothing
  }`;
}

export const preferencesStyles = [controlStyles, styles];

/** The form without its dialog, which is also the extension's options page. */
export function preferencesForm(shell: Shell): TemplateResult {
  const t = shell.text('preferences', preferencesText);
  const { preferences, offered } = shell;
  const { modes } = shell.t;
  const choice = <Name extends PreferenceName & keyof typeof t>(
    name: Name,
    word: (value: Preferences[Name]) => unknown = String,
    also: Partial<Preferences> = {},
  ): TemplateResult => {
    const values = [...(VALUES[name] as readonly Preferences[Name][])].sort((a, b) =>
      typeof a === 'number' ? a - (b as number) : 0,
    );
    const choose = (value: Preferences[Name]): void => shell.choose({ [name]: value, ...also });
    return segments({ name, label: t[name], values, current: preferences[name], word, choose });
  };
  const toggle = (name: 'sound' | 'keyLabels'): TemplateResult =>
    checkbox(t[name], preferences[name] === 'on', (on) => shell.choose({ [name]: on ? 'on' : 'off' }));
  const section = (title: string, ...content: unknown[]): TemplateResult =>
    html`<div class="stack">
      <h3>${title}</h3>
      ${content}
    </div>`;
  const nextGame = html`<p class="note">${t.nextGame}</p>`;
  const setVolume = (event: Event): void => {
    shell.choose({ volume: Number(valueOf(event)) });
    shell.effects.play('set');
  };

  return html`
    ${section(
      t.looks,
      html`<div class="preview">${smallCards(shell, PREVIEW)}</div>`,
      choice('symbols', (value) => t.symbolSets[value]),
      choice('palette', (value) => t.palettes[value], { colors: null }),
      ownColors(shell),
      choice('theme', (value) => t.themes[value]),
      toggle('keyLabels'),
    )}
    ${offered.includes('relaxed') ? section(modes.relaxed, choice('rows'), choice('columns')) : nothing}
    ${
      offered.includes('standard')
        ? section(
            modes.standard,
            choice('lastCard', (value) => t.lastCards[value]),
            nextGame,
          )
        : nothing
    }
    ${offered.includes('verify') ? section(modes.verify, choice('roundLength'), nextGame) : nothing}
    ${section(
      t.general,
      toggle('sound'),
      html`<label class="setting">
        ${t.volume}
        <input
          type="range"
          min="0"
          max="100"
          step="10"
          .value=${`${preferences.volume}`}
          ?disabled=${preferences.sound === 'off'}
          @change=${setVolume}
        />
      </label>`,
      html`<div class="setting">
        <label for="language">${t.lang}</label>
        <select id="language" @change=${(event: Event) => shell.choose({ lang: valueOf(event) as Language })}>
          ${VALUES.lang.map((lang) => html`<option value=${lang} lang=${lang} .selected=${lang === preferences.lang}>${LANGUAGES[lang]}</option>`)}
        </select>
      </div>`,
    )}
    ${transferButton(shell)}
  `;
}

export function open(shell: Shell): void {
  openDialog(shell, {
    title: () => shell.t.preferences,
    body: () => preferencesForm(shell),
    styles: preferencesStyles,
  });
}
