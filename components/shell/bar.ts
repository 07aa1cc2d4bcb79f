import { html, nothing, type TemplateResult } from 'lit';
import type { Mode, Screen } from '../host/mode.js';
import type { Context } from '../services/context.js';
import { type Action, coverButton, icon, iconButton, MENU_ICON } from '../widgets/buttons.js';

const HOME_ICON = 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z';

/** With a single mode on offer there is no Home. */
export const openHome = (context: Context): Promise<void> | false =>
  context.settings.offered.length > 1 &&
  context.loader.load(
    () => import('./home/home.js'),
    ({ showHome }) => showHome(context),
  );

/** Runs something of the Menu's, which loads when it is first needed. */
export const withMenu = (context: Context, use: (menu: typeof import('./menu.js')) => unknown): unknown =>
  context.loader.load(() => import('./menu.js'), use);

const actionButton = ({ label, press, icon: path, inBar }: Action): TemplateResult =>
  html`<button part="button" class="${inBar!} ${path ? 'icon' : ''}" aria-label=${label} title=${label} @click=${press}>
    ${path && icon(path)}<span>${label}</span>
  </button>`;

/** One line: Home with the name of what is being played, the game's figures, its main actions and the Menu. */
export function bar(
  context: Context,
  mode: Mode | undefined,
  screen: Screen | undefined,
  dot: unknown,
): TemplateResult {
  const { words, settings } = context;
  const { t } = words;
  const variant = mode?.variantUI.name ?? settings.variant;
  const name = html`<b id="playing"
    >${screen?.title ?? t.modes[settings.preferences.mode]}
    <small>${variant === 'classic' ? nothing : t.variants[variant]}</small></b
  >`;
  const home = html`<div class="to-home surface" part="button" title=${t.home}>
    ${icon(HOME_ICON)}${name}${dot}${coverButton({ label: t.home, press: () => openHome(context) }, 'playing due')}
  </div>`;
  const menu = (): unknown => withMenu(context, ({ openMenu }) => openMenu(context, mode, () => openHome(context)));
  return html`<div class="bar" part="bar">
    <slot name="brand"></slot>${settings.offered.length > 1 ? home : name}
    <div class="stats">${screen?.stats}</div>
    <div class="actions" ?inert=${!mode}>
      ${mode?.actions().map((action) => (action && action.inBar ? actionButton(action) : nothing))}${screen?.tools}
      <slot name="tools"></slot>${iconButton(t.menu, MENU_ICON, menu, 'dialog')}
    </div>
  </div>`;
}
