import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { createRef, ref, type Ref } from 'lit/directives/ref.js';
import { CLASSIC_DECK } from '../../engine/cards.js';
import type { Language } from '../../engine/languages.js';
import { VALUES, type PreferenceName, type Preferences } from '../common/preferences.js';
import { optionsText } from '../locales/en/options.js';
import { preferencesText } from '../locales/en/preferences.js';
import { OWN_NAMES } from '../locales/own-names.js';
import type { Context } from '../services/context.js';
import { button } from '../widgets/buttons.js';
import { checkbox, controlStyles, segments } from '../widgets/controls.js';
import { section } from '../widgets/section.js';
import { valueOf } from '../widgets/fields.js';
import { preferenceChoice } from '../widgets/preference-choices.js';
import { smallCards } from '../widgets/small-cards.js';
import { widgetStyles } from '../widgets/styles.js';
import { openDialog } from './dialog.js';
import { ownColors, ownColorStyles, putColorsAway } from './own-colors.js';
import { transferButton } from './transfer-button.js';

const styles = css`
  .preview {
    --small: min(96px, 25vw);
    display: flex;
    justify-content: center;
    padding: 0.7em;
    border-radius: var(--corner-large);
    background: var(--back);
  }
  .setting [type='range'] {
    width: 11em;
    height: 24px;
  }
`;

/** A set in which everything differs, so that it shows every color, fill and shape. */
const PREVIEW = [6, 40, 74];

function form(context: Context, preview: Ref): TemplateResult {
  const { words, settings, sound, loader } = context;
  const t = words.of('preferences', preferencesText);
  const { preferences, offered } = settings;
  const { modes } = words.t;
  const choice = <Name extends PreferenceName & keyof typeof t>(
    name: Name,
    word?: (value: Preferences[Name]) => unknown,
    choosing?: () => void,
  ): unknown => {
    const given = preferenceChoice(settings, name, t[name], word);
    return segments({ ...given, name, choose: (value) => (choosing?.(), given.choose(value)) });
  };
  const keys = (): unknown =>
    loader.load(
      () => import('./keys.js'),
      ({ openKeySheet }) => openKeySheet(context),
    );
  const setVolume = (event: Event): void => {
    settings.choose({ volume: Number(valueOf(event)) });
    sound.play('set');
  };

  return html`
    ${section(
      t.looks,
      html`<div class="preview" ${ref(preview)}>${smallCards(words.about(CLASSIC_DECK), PREVIEW)}</div>`,
      choice('symbols', (value) => t.symbolSets[value]),
      choice(
        'palette',
        (value) => t.palettes[value],
        () => putColorsAway(settings, context.store),
      ),
      ownColors(context, preview),
      choice('theme', (value) => t.themes[value]),
    )}
    ${section(
      t.table,
      choice('orientation', (value) => t.orientations[value]),
      choice('across', (value) => (value === 'auto' ? t.orientations.auto : value)),
    )}
    ${offered.includes('relaxed') ? section(modes.relaxed, choice('rows'), choice('columns')) : nothing}
    ${section(
      t.general,
      checkbox(t.sound, preferences.sound === 'on', (on) => settings.choose({ sound: on ? 'on' : 'off' })),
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
      settings.limits?.fixed.includes('lang')
        ? nothing
        : html`<div class="setting">
            <label for="language">${t.lang}</label>
            <select id="language" @change=${(event: Event) => settings.choose({ lang: valueOf(event) as Language })}>
              ${VALUES.lang.map((lang) => html`<option value=${lang} lang=${lang} .selected=${lang === preferences.lang}>${OWN_NAMES[lang]}</option>`)}
            </select>
          </div>`,
    )}
    <div class="buttons">${button(t.keys, keys)}${transferButton(context)}</div>
  `;
}

/** The form without its dialog, for a page that shows nothing else. */
export function preferencesForm(context: Context): { body: () => unknown; styles: CSSResult[] } {
  const preview = createRef();
  return { body: () => form(context, preview), styles: [widgetStyles, controlStyles, ownColorStyles, styles] };
}

export function openPreferences(context: Context): void {
  openDialog(context, {
    title: () => context.words.of('options', optionsText).preferences,
    ...preferencesForm(context),
  });
}
