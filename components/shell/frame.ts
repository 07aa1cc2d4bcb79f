import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { CATALOGUE } from '../../engine/catalogue.js';
import { stripes } from '../cards/face.js';
import type { Mode } from '../host/mode.js';
import type { Context } from '../services/context.js';
import type { Problem } from '../services/problems.js';
import { button } from '../widgets/buttons.js';
import { bar } from './bar.js';
import { routeKey } from './keyboard.js';
import type { Welcome } from './welcome.js';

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

/** What the first table does without. It loads at the first press, and for a returning player once the table is there. */
export type Extras = typeof import('./extras.js');

function messageLine(context: Context, offers: unknown, welcome: unknown, extras?: Extras): TemplateResult {
  const { text, tone = 'plain', spoken, explanation, isOdd } = context.messages.current;
  // The picture beside the message shows every reason, so only the first is spelled out.
  const [reason = '', ...more] = (explanation && extras?.reasonsIn(context.words, explanation)) ?? [];
  return html`<div class="line" part="message">
    ${welcome}
    <div class="said">
      <p role="status" class=${tone}>
        ${`${text?.() ?? ''} ${reason}`}<span class="spoken"
          >${` ${more.join(' ')} ${spoken?.() ?? ''}${isOdd ? '\u00a0' : ''}`}</span
        >
      </p>
      ${extras?.whyButton(context)}${offers}${extras?.pile(context)}
    </div>
  </div>`;
}

export const prefersDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

/** What both views share: the colors, the language, the dialog, and a first look at every press and key. */
function surround(context: Context, content: unknown, extras?: Extras, mode?: Mode): TemplateResult {
  const { settings, words, dialogs, presses } = context;
  const { theme: chosen, palette, colors, orientation } = settings.preferences;
  const theme = chosen === 'auto' ? (prefersDark().matches ? 'dark' : 'light') : chosen;
  const key = (event: KeyboardEvent): void => routeKey(event, context, mode);
  return html`<div
    class="game ${theme} ${extras?.paperFor(theme, colors) ?? theme}-cards ${palette} turn-${orientation} ${mode ? '' : 'bare'}"
    part="game"
    data-door=${CATALOGUE.modes[settings.preferences.mode].door}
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
    ${stripes}${dialogs.home?.render()}${content}${dialogs.current?.render()}
  </div>`;
}

/** The bar, the stage and the messages that every mode shares. */
export function gameFrame(
  context: Context,
  mode: Mode | undefined,
  welcome: Welcome,
  extras?: Extras,
  dot?: unknown,
): TemplateResult {
  const screen = mode?.render();
  const content = html`${bar(context, mode, screen, dot)}${banners(context, !!mode)}
    <div class="stage">${screen?.stage ?? html`<p class="veil loading">${context.words.t.loading}</p>`}</div>
    <div class="foot ${welcome.takesRoom ? 'newcomer' : ''}">
      ${messageLine(context, screen?.offers, mode && welcome.render(mode), extras)}
    </div>`;
  return surround(context, content, extras, mode);
}

export interface Form {
  readonly styles: readonly CSSResult[];
  readonly body: () => unknown;
}

/** A form in place of a game, once it has loaded. */
export function formFrame(context: Context, form?: Form, extras?: Extras): TemplateResult {
  return surround(context, [banners(context, !!form), form?.body()], extras);
}
