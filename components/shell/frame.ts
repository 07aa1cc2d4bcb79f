import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { stripes } from '../cards/face.js';
import { paperFor } from '../cards/paper.js';
import type { Mode } from '../host/mode.js';
import type { Context } from '../services/context.js';
import type { Problem } from '../services/problems.js';
import { classicUI } from '../variants/set.js';
import { button, iconButton } from '../widgets/buttons.js';
import { routeKey } from './keyboard.js';
import type { Welcome } from './welcome.js';

const HELP_ICON = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.3q-1.1.6-1.1 1.7M12 16.8v.1';
const PREFERENCES_ICON = 'M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0';

/** Says what is being played, and opens the picker. */
function modeButton(context: Context, mode?: Mode): TemplateResult {
  const { words, settings, loader } = context;
  const { offered, preferences } = settings;
  const variant = mode?.variantUI.name ?? settings.variant;
  const names = [words.t.modes[preferences.mode], ...(variant === 'classic' ? [] : [words.t.variants[variant]])];
  if (offered.length < 2 && settings.variants.length < 2) return html`<b>${names[0]}</b>`;
  const pick = (): unknown =>
    loader.load(
      () => import('../dialogs/picker.js'),
      ({ openPicker }) => openPicker(context),
    );
  return html`<button
    class="mode"
    aria-haspopup="dialog"
    aria-label="${words.t.mode}: ${names.join(', ')}"
    @click=${pick}
  >
    ${names[0]} <small>${names[1]}</small>
  </button>`;
}

function dialogButtons(context: Context, mode?: Mode): TemplateResult[] {
  const { words, loader } = context;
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
  return [iconButton(words.t.help, HELP_ICON, help), iconButton(words.t.preferences, PREFERENCES_ICON, preferences)];
}

/** With nothing else on show, Retry is the only way on, so a problem that has one cannot be dismissed. */
function banners({ words: { t }, problems }: Context, hasContent: boolean): TemplateResult[] {
  const banner = (problem: Problem): TemplateResult => {
    const canRetry = problem.retries.length > 0;
    // Some browsers never fetch a module again once it has failed, and after an upgrade it may be gone.
    const remedies = [button(t.retry, () => problems.retry(problem)), button(t.reload, () => location.reload())];
    return html`<div class="problem" part="problem">
      <p role="alert">${problem.text()}</p>
      ${canRetry ? remedies : nothing}
      ${canRetry && !hasContent ? nothing : button(t.dismiss, () => problems.dismiss(problem.name))}
    </div>`;
  };
  return problems.open.map(banner);
}

/** The pictures under the table. They load after the first press. */
export type Pictures = typeof import('./pictures.js');

function messageLine(context: Context, offers: unknown, welcome?: Welcome, pictures?: Pictures): TemplateResult {
  const { text, tone = 'plain', spoken, explanation, isOdd } = context.messages.current;
  // The picture beside the message shows every reason, so only the first is spelled out.
  const [reason = '', ...more] = explanation?.reasons() ?? [];
  return html`<div class="line" part="message">
    ${welcome?.goal()}
    <p role="status" class=${tone}>
      ${`${text?.() ?? ''} ${reason}`}<span class="spoken"
        >${` ${more.join(' ')} ${spoken?.() ?? ''}${isOdd ? '\u00a0' : ''}`}</span
      >
    </p>
    <div class="offers">${pictures?.whyButton(context)}${welcome?.buttons()}${offers}${pictures?.pile(context)}</div>
  </div>`;
}

export const prefersDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

/** What both views share: the colors, the language, the dialog, and a first look at every press and key. */
function surround(context: Context, content: unknown, mode?: Mode): TemplateResult {
  const { settings, words, dialogs, presses } = context;
  const { theme: chosen, palette, colors, orientation } = settings.preferences;
  const theme = chosen === 'auto' ? (prefersDark().matches ? 'dark' : 'light') : chosen;
  const key = (event: KeyboardEvent): void => routeKey(event, mode);
  return html`<div
    class="game ${theme} ${paperFor(theme, colors)}-cards ${palette} turn-${orientation} ${mode ? '' : 'bare'}"
    part="game"
    lang=${words.language}
    tabindex="-1"
    data-focus="frame"
    @pointerdown=${presses}
    @pointerup=${presses}
    @mousedown=${presses}
    @click=${presses}
    @contextmenu=${presses}
    @keydown=${key}
    @keypress=${key}
    @keyup=${key}
    @input=${(event: Event) => event.stopPropagation()}
  >
    ${stripes}${mode?.variantUI.art}${content}${dialogs.current?.render()}
  </div>`;
}

/** The bar, the stage and the message line that every mode shares. */
export function gameFrame(
  context: Context,
  mode: Mode | undefined,
  welcome: Welcome,
  pictures?: Pictures,
): TemplateResult {
  const screen = mode?.render();
  const content = html`<div class="bar" part="bar">
      <div class="main">
        ${modeButton(context, mode)}
        <div class="stats">${screen?.stats}</div>
        <div class="actions">${screen?.actions}</div>
      </div>
      <div class="tools">${screen?.tools}${dialogButtons(context, mode)}<slot name="tools"></slot></div>
    </div>
    ${banners(context, !!mode)}
    <div class="stage">${screen?.stage ?? html`<p class="veil loading">${context.words.t.loading}</p>`}</div>
    ${messageLine(context, screen?.offers, mode && welcome, pictures)}`;
  return surround(context, content, mode);
}

export interface Form {
  readonly styles: readonly CSSResult[];
  readonly body: () => unknown;
}

/** A form in place of a game, once it has loaded. */
export function formFrame(context: Context, form?: Form): TemplateResult {
  return surround(context, [banners(context, !!form), form?.body()]);
}
