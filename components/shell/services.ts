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

export function buildServices(host: LitElement, page: Page): Services {
  const display: Display = { redraw: () => host.requestUpdate(), isShown: () => host.getClientRects().length > 0 };
  const events: Events = new Events(host, () => settings.preferences.mode);
  const settings = new Settings(page, display, events);
  const words = new Words(() => settings.preferences);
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
