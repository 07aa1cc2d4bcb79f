import type { LitElement } from 'lit';
import { Dialogs } from '../services/dialogs.js';
import type { Display } from '../services/display.js';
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
import type { StorageKey, Store } from '../storage/store.js';
import type { Guide } from '../variants/guide.js';

/** One element's services. Only the shell knows them all: each mode, part and dialog names the few that it needs. */
export interface Services {
  readonly page: Page;
  readonly display: Display;
  readonly events: Events;
  readonly settings: Settings;
  readonly words: Words;
  readonly messages: Messages;
  readonly problems: Problems;
  readonly loader: Loader;
  readonly dialogs: Dialogs;
  readonly focus: Focus;
  readonly presses: Presses;
  readonly sound: Sound;
  readonly requests: Requests;
}

/** The same, once it is known where the element keeps its records. */
export interface OpenServices extends Services {
  readonly store: Store;
  readonly storageKey: StorageKey;
}

/** `guide` gives the variant on show, once a mode is running. */
export function buildServices(host: LitElement, page: Page, guide: () => Guide | undefined): Services {
  const display: Display = {
    redraw: () => host.requestUpdate(),
    isShown: () => host.getClientRects().length > 0,
    scrollIntoView: () => host.scrollIntoView({ block: 'center' }),
  };
  const events: Events = new Events(host, () => ({
    mode: settings.preferences.mode,
    variant: guide()?.name ?? settings.variant,
  }));
  const settings = new Settings(page, display, events);
  const words = new Words(
    () => settings.preferences,
    (lookUp) => guide()?.terms?.(lookUp),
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
    sound: new Sound(settings, loader),
    requests: new Requests(display),
  };
}
