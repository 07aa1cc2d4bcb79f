import { css, html, nothing, type TemplateResult } from 'lit';
import type { Ref } from 'lit/directives/ref.js';
import { nameColors } from '../cards/color-names.js';
import { contrastOn, LEAST_CONTRAST } from '../cards/paper.js';
import { isAllowed, type OwnColor } from '../common/preferences.js';
import { preferencesText } from '../locales/en/preferences.js';
import type { Context } from '../services/context.js';
import type { Settings } from '../services/settings.js';
import type { Format } from '../storage/format.js';
import type { Store } from '../storage/store.js';
import { checkbox } from '../widgets/controls.js';
import { valueOf } from '../widgets/fields.js';

export const ownColorStyles = css`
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
    border-radius: var(--corner);
    background: var(--card);
    cursor: pointer;
  }
`;

const PICKS_KEY = 'preferences#colors';
const PICKS: Format<readonly OwnColor[]> = {
  version: 1,
  is: (data): data is OwnColor[] => !!data && isAllowed('colors', data),
};

/** The three colors as the preview draws them, whatever the page's style sheet made of them. */
function drawnColors(preview: Element): string[] {
  const context = document.createElement('canvas').getContext('2d')!;
  return [...preview.querySelectorAll('svg')].map((face) => {
    context.fillStyle = getComputedStyle(face).color;
    // Any color that is not plain sRGB comes back in another notation.
    return /^#/.test(context.fillStyle) ? context.fillStyle : '#808080';
  });
}

/** Goes back to the palette, and keeps the player's own colors for the next time that they are wanted. */
export function putColorsAway(settings: Settings, store: Store): void {
  const { colors } = settings.preferences;
  if (colors) void store.write(PICKS_KEY, PICKS, colors);
  settings.choose({ colors: null });
}

/** The setting, with its three swatches. They start from what `preview` shows. */
export function ownColors({ words, settings, store }: Context, preview: Ref): TemplateResult {
  const t = words.of('preferences', preferencesText);
  const { colors } = settings.preferences;
  const use = (values: string[]): unknown => settings.choose({ colors: nameColors(values) });
  const turn = async (on: boolean): Promise<void> => {
    if (!on) return putColorsAway(settings, store);
    use(drawnColors(preview.value!));
    const picks = await store.read(PICKS_KEY, PICKS);
    if (picks) settings.choose({ colors: picks });
  };
  const values = colors?.map(({ value }) => value);
  const isFaint = !!colors && Math.max(contrastOn('light', colors), contrastOn('dark', colors)) < LEAST_CONTRAST;
  const warning = new Set(values).size < 3 ? t.sameColors : isFaint && t.faintColor;
  return html`${checkbox(t.ownColors, !!colors, (on) => void turn(on))}
  ${
    values
      ? html`<div class="setting">
          <span class="note ${warning ? 'bad' : ''}" role="status">${warning || t.ownColorsNote}</span>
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
