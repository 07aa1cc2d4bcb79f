import type { Lifetime } from '../common/lifetime.js';
import type { StorageKey, Store } from '../storage/store.js';
import type { Dialogs } from './dialogs.js';
import type { Display } from './display.js';
import type { Events } from './events.js';
import type { Focus } from './focus.js';
import type { Loader } from './loader.js';
import type { Messages } from './messages.js';
import type { Page } from './page.js';
import type { Presses } from './presses.js';
import type { Problems } from './problems.js';
import type { Requests } from './requests.js';
import type { Settings } from './settings.js';
import type { Sound } from './sound.js';
import type { Words } from './words.js';

/** One element's services. They last as long as it does. */
export interface Services {
  readonly dialogs: Dialogs;
  readonly display: Display;
  readonly events: Events;
  readonly focus: Focus;
  readonly loader: Loader;
  readonly messages: Messages;
  readonly page: Page;
  readonly presses: Presses;
  readonly problems: Problems;
  readonly requests: Requests;
  readonly settings: Settings;
  readonly sound: Sound;
  readonly words: Words;
}

/** All that a mode or a dialog can use. A function that only draws or computes takes plain arguments instead. */
export interface Context extends Services {
  readonly store: Store;
  readonly storageKey: StorageKey;
  /** Ends when the one who was given this context has to stop. For a mode, that is when another is chosen. */
  readonly lifetime: Lifetime;
}
