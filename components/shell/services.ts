import type { LitElement } from 'lit';
import { deckOf, type VariantName } from '../../engine/catalogue.js';
import type { Services } from '../services/context.js';
import { Dialogs } from '../services/dialogs.js';
import { Display } from '../services/display.js';
import { Events } from '../services/events.js';
import { Focus } from '../services/focus.js';
import { Loader } from '../services/loader.js';
import { Messages } from '../services/messages.js';
import type { Page } from '../services/page.js';
import { Presses } from '../services/presses.js';
import { Problems } from '../services/problems.js';
import { Requests } from '../services/requests.js';
import { Settings } from '../services/settings.js';
import { Sound } from '../services/sound.js';
import { Words } from '../services/words.js';
import type { VariantUI } from '../variants/variant-ui.js';

/** `variantUI` gives the variant on show, once a mode is running. */
export function buildServices(host: LitElement, page: Page, variantUI: () => VariantUI | undefined): Services {
  const display = new Display(host);
  const variant = (): VariantName => variantUI()?.name ?? settings.variant;
  const events: Events = new Events(host, display, () => ({
    mode: settings.preferences.mode,
    variant: variant(),
  }));
  const settings = new Settings(page, display, events);
  const words = new Words(
    () => {
      const looks = settings.limits?.looksOf(settings.preferences) ?? settings.preferences;
      return variantUI()?.dress?.(looks) ?? looks;
    },
    () => deckOf(variantUI()?.name),
    (lookUp, language) => variantUI()?.terms?.(lookUp, language),
  );
  const problems = new Problems(events, display);
  const loader = new Loader(problems, words, display);
  return {
    page,
    display,
    events,
    settings,
    words,
    problems,
    loader,
    messages: new Messages(display),
    dialogs: new Dialogs(display),
    focus: new Focus(host),
    presses: new Presses(),
    sound: new Sound(settings, display),
    requests: new Requests(display),
  };
}
