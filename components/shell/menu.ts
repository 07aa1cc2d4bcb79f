import { css, html, nothing, type TemplateResult } from 'lit';
import type { ModeName } from '../../engine/catalogue.js';
import { openDialog } from '../dialogs/dialog.js';
import type { Mode } from '../host/mode.js';
import { menuText } from '../locales/en/menu.js';
import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import { classicUI } from '../variants/classic.js';
import type { Action, Actions } from '../widgets/buttons.js';
import { friendActions } from '../widgets/play-friend.js';
import { openReader } from './reader.js';

export { openReader };

const styles = css`
  .menu button,
  .menu ::slotted(*) {
    box-sizing: border-box;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    width: 100%;
    min-height: var(--target);
    padding: 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--corner);
    outline-offset: -2px;
    background: none;
    color: var(--text);
    font: inherit;
    text-align: left;
    text-decoration: none;
    cursor: pointer;
  }
  @media (hover: hover) {
    .menu button:not(.card):hover,
    .menu ::slotted(:hover) {
      border-color: transparent;
      background: var(--back);
    }
  }
  .menu hr {
    margin: var(--space-1) var(--space-3);
    border: 0;
    border-top: 1px solid var(--edge);
  }
  .menu hr:first-child,
  .menu .in-compact {
    display: none;
  }
  .menu [aria-pressed]::after {
    content: '';
    width: 34px;
    height: 20px;
    border: 1px solid transparent;
    border-radius: var(--pill);
    background: radial-gradient(circle at var(--knob, 30%), var(--card) 7px, transparent 8px) var(--track, var(--soft));
    forced-color-adjust: none;
  }
  .menu [aria-pressed='true'] {
    --knob: 70%;
    --track: var(--accent);
  }
  @container game (min-width: 600px) {
    .menu .wide {
      display: none;
    }
  }
  /* A low window has room for two columns, and not for one long one. */
  @media (max-height: 419px) and (min-width: 500px) {
    dialog[part~='dialog'][open].popover:has(.menu) {
      max-width: none;
    }
    .menu {
      display: grid;
      grid-template-columns: auto auto;
    }
    .menu hr {
      grid-column: 1 / -1;
    }
  }
`;

export const openKeys = (context: Context, mode?: Mode): unknown =>
  context.loader.load(
    () => import('../dialogs/keys.js'),
    ({ openKeySheet }) => openKeySheet(context, mode?.keys().table),
  );

export const openProgress = (context: Context): unknown =>
  context.loader.load(
    () => import('./progress/progress.js'),
    ({ showProgress }) => showProgress(context),
  );

/** These modes keep nothing that Progress could show. */
const UNMEASURED: readonly ModeName[] = ['relaxed', 'learn', 'practice'];

/** What can be done with the game on show, beyond what the bar always has. */
function gameActions(context: Context, mode: Mode): Actions {
  const { words, settings, loader } = context;
  const variants = (): unknown =>
    loader.load(
      () => import('../dialogs/variants.js'),
      ({ openVariants }) => openVariants(context),
    );
  return [
    ...mode.actions().filter((action) => action && action.inBar !== 'always'),
    settings.variants.length > 1 && { label: words.of('options', optionsText).variant, press: variants },
    ...(settings.preferences.mode === 'network' ? [] : friendActions(context)),
    settings.offered.some((each) => !UNMEASURED.includes(each)) && {
      label: words.of('menu', menuText).progress,
      press: () => openProgress(context),
    },
  ];
}

function helpActions(context: Context, mode?: Mode): Actions {
  const { words, loader } = context;
  const t = words.of('menu', menuText);
  const help = (): unknown =>
    loader.load(
      () => import('../dialogs/help.js'),
      ({ openHelp }) => openHelp(context, mode?.variantUI ?? classicUI),
    );
  const preferences = (): unknown =>
    loader.load(
      () => import('../dialogs/preferences.js'),
      ({ openPreferences }) => openPreferences(context),
    );
  return [
    { label: words.of('options', optionsText).help, press: help },
    mode?.keys().table && { label: t.read, press: () => openReader(context, mode) },
    { label: t.keys, press: () => openKeys(context, mode) },
    { label: words.of('options', optionsText).preferences, press: preferences },
  ];
}

/** Over Home there is no `mode`, and the Menu has only what holds for all. */
export function openMenu(context: Context, mode?: Mode, goHome: () => unknown = () => undefined): void {
  const { words, settings, focus } = context;
  const item = (action: Action | false | undefined, className = ''): TemplateResult | typeof nothing => {
    if (!action) return nothing;
    const press = (): void => {
      close();
      focus.moveAfterRender();
      action.press();
    };
    return html`<button part="button" class=${action.inBar ?? className} @click=${press}>${action.label}</button>`;
  };
  const sound = (): TemplateResult => {
    const isOn = settings.preferences.sound === 'on';
    return html`<button
      part="button"
      aria-pressed=${isOn}
      @click=${() => settings.choose({ sound: isOn ? 'off' : 'on' })}
    >
      ${words.of('menu', menuText).sound}
    </button>`;
  };
  const close = openDialog(context, {
    title: () => words.t.menu,
    body: () =>
      html`<div class="menu">
        ${mode && settings.offered.length > 1 ? item({ label: words.t.home, press: goHome }, 'in-compact') : nothing}${mode && gameActions(context, mode).map((action) => item(action))}
        <hr />
        ${sound()}${helpActions(context, mode).map((action) => item(action))}<slot
          name="menu"
          @click=${() => close()}
        ></slot>
      </div>`,
    styles: [styles],
    isPopover: true,
  });
}
