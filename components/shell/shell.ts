import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { tidy } from '../attributes.js';
import { Board } from '../board/board.js';
import { Effects } from '../effects/loader.js';
import type { SetGameEventMap } from '../events.js';
import { coreText, type CoreText } from '../locales/en/core.js';
import { TRANSLATIONS } from '../locales/index.js';
import type { Translation } from '../locales/translation.js';
import type { Mode } from '../modes/mode.js';
import { MODES } from '../modes/registry.js';
import {
  PREFERENCE_NAMES,
  VALUES,
  type Language,
  type ModeName,
  type PreferenceName,
  type Preferences,
} from '../options.js';
import { localAdapter, type StorageAdapter } from '../storage/adapter.js';
import { Choices } from '../storage/choices.js';
import { Store } from '../storage/store.js';
import { inheritedLanguage, watchLanguage } from './language.js';
import { Notices } from './notices.js';
import { holdPosition } from './storage-key.js';

/** The element, as far as its insides know it. */
export interface Host extends LitElement {
  readonly seed?: string | null;
  readonly server?: string | null;
  readonly table?: string | null;
  readonly storageKey?: string | null;
  readonly storage?: StorageAdapter | null;
}

/** What the page's attributes say, already read and checked. */
export interface PageValues {
  readonly options: Partial<Preferences>;
  modes: ModeName[];
}

type Detail<E> = E extends CustomEvent<infer D> ? (D extends unknown ? Omit<D, 'mode'> : never) : never;

/** Of several games on a page, the first takes up a challenge in its address. */
let followedHash = '';

/** Holds one element's parts together: it settles the preferences, runs the chosen mode, and serves that mode. */
export class Shell implements ReactiveController {
  readonly board: Board;
  readonly notices = new Notices(this);
  readonly effects = new Effects(this);
  preferences: Preferences;
  store!: Store;
  storageKey = '';
  /** The running mode, once it has a game to show. */
  mode?: Mode;
  /** Renders the open dialog. */
  dialog?: () => unknown;
  /** A challenge from the page's address, until Standard takes it up. */
  challenge?: string;
  /** Whether the player's choices are known. Nothing is drawn before, so that no other theme or deal flashes by. */
  ready = false;
  /** Settles when the latest change of storage or mode has been carried out, or has failed. */
  settled: Promise<unknown> = Promise.resolve();
  /** The language on show, which lags behind the preference while its messages load. */
  language: Language = 'en';

  readonly #page: PageValues;
  #choices = new Choices(this.store, '');
  #translation?: Translation;
  #wanted: { mode?: ModeName; lang?: Language; table?: string | null } = {};
  #starting?: Mode;
  #position?: number;
  #placeKey = '';
  #whileConnected: (() => void)[] = [];
  #whileOpen: (() => void)[] = [];

  constructor(
    readonly host: Host,
    page: PageValues,
  ) {
    this.#page = page;
    this.preferences = this.#choices.effective(page.options, this.offered);
    host.addController(this);
    this.board = new Board(this);
  }

  get t(): CoreText {
    return this.text('core', coreText);
  }

  get offered(): ModeName[] {
    const { modes, options } = this.#page;
    const online = tidy(this.host.server) || options.mode === 'network';
    return modes.length > 0 ? modes : VALUES.mode.filter((mode) => mode !== 'network' || online);
  }

  /** Whether the player has ever set this preference, rather than taken what the page gave. */
  hasChosen(name: PreferenceName): boolean {
    return !!this.#choices.get(name);
  }

  /** A screen's messages in the player's language. The screen brings the English ones with it. */
  text<Name extends keyof Translation>(screen: Name, english: Translation[Name]): Translation[Name] {
    return this.#translation?.[screen] ?? english;
  }

  update(): void {
    this.host.requestUpdate();
  }

  emit<Type extends keyof SetGameEventMap>(type: Type, detail: Detail<SetGameEventMap[Type]>): void {
    const init = { detail: { mode: this.preferences.mode, ...detail }, bubbles: true, composed: true };
    // Listeners may call back into the element, so they run once the move that caused the event is complete.
    queueMicrotask(() => this.host.dispatchEvent(new CustomEvent(type, init)));
  }

  /** Adds the styles of a screen that was loaded later. */
  adopt(...styles: CSSResult[]): void {
    const root = this.host.shadowRoot!;
    root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...styles.map((css) => css.styleSheet!)])];
  }

  /** Loads code on demand. A failure gets a message and a Retry button, which carries on from the same place. */
  async lazy<Module>(load: () => Promise<Module>, use: (module: Module) => unknown): Promise<void> {
    let module: Module;
    try {
      module = await load();
    } catch {
      return this.notices.report(
        (t) => t.loadFailed,
        () => void this.lazy(load, use),
      );
    }
    if (this.host.isConnected) await use(module);
    this.update();
  }

  /** The player changes preferences, or the mode. */
  choose(changes: Partial<Preferences>): void {
    const differs = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(this.preferences[name as PreferenceName]);
    const entries = Object.entries(changes).filter(differs);
    if (entries.length === 0) return;
    this.#choices.choose(Object.fromEntries(entries), this.#given());
    this.#apply();
    this.emit('set-game-change', { preferences: this.preferences });
  }

  hostConnected(): void {
    const [position, release] = holdPosition(this.host, this.#position);
    this.#position = position;
    this.#placeKey = `${location.pathname}#${position}`;
    const update = (): void => this.update();
    const listen = (type: string, listener: () => void): (() => void) => {
      addEventListener(type, listener, true);
      return () => removeEventListener(type, listener, true);
    };
    this.#whileConnected = [
      release,
      watchLanguage(this.host, update),
      listen('hashchange', update),
      listen('visibilitychange', this.notices.renewUndo),
    ];
    this.update();
  }

  hostDisconnected(): void {
    this.#close();
    this.#whileConnected.forEach((stop) => stop());
    this.effects.stop();
  }

  /** Brings everything in line with the page's attributes, before each render. */
  sync(): void {
    const { host } = this;
    if (!host.isConnected) return;
    const key = `${host.storageKey ?? ''}`.trim() || host.id || this.#placeKey;
    const adapter = tidy(key) === 'none' ? undefined : (host.storage ?? localAdapter);
    if (key !== this.storageKey || adapter !== this.store.adapter) this.settled = this.#open(key, adapter);
    else if (this.ready) this.#apply();
  }

  async #open(key: string, adapter: StorageAdapter | undefined): Promise<void> {
    this.#close();
    this.storageKey = key;
    // The store outlives a move in the DOM, since it may hold a game that could not be saved.
    if (!this.store || this.store.adapter !== adapter) {
      this.store = new Store(adapter, (problem) => this.notices.report((t) => t[problem]));
    }
    const choices = (this.#choices = new Choices(this.store, key));
    await choices.load();
    if (choices !== this.#choices || !this.storageKey) return;
    this.#whileOpen = choices.watch(() => this.update());
    this.ready = true;
    this.#apply();
    this.update();
  }

  #close(): void {
    this.#stopMode();
    this.#whileOpen.splice(0).forEach((stop) => stop());
    this.ready = false;
    this.storageKey = '';
    this.dialog = this.#wanted.mode = undefined;
  }

  #given(): Partial<Preferences> {
    return { ...this.#page.options, lang: inheritedLanguage(this.host) };
  }

  #apply(): void {
    const { host } = this;
    const wanted = this.#wanted;
    const given = this.#given();
    // Someone who follows an invitation or a challenge wants to be there, whatever they played last.
    if (host.table && host.table !== wanted.table) this.#choices.choose({ mode: 'network' }, given);
    wanted.table = host.table;
    const { hash } = location;
    if (hash !== followedHash && this.offered.includes('standard')) {
      followedHash = hash;
      if (/^#SET\d+-/.test(hash)) {
        this.challenge = hash;
        this.#choices.choose({ mode: 'standard' }, given);
      }
    }

    const next = this.#choices.effective(given, this.offered);
    if (PREFERENCE_NAMES.some((name) => next[name] !== this.preferences[name])) {
      this.preferences = next;
      this.update();
    }
    const newMode = next.mode !== wanted.mode;
    if (newMode) this.#startMode((wanted.mode = next.mode));
    else this.mode?.configure();
    // A change of mode withdraws Retry, so it also has another go at a language that failed to load.
    if (newMode || next.lang !== wanted.lang) this.#translate((wanted.lang = next.lang));
  }

  #translate(language: Language): void {
    const show = (module?: { default: Translation }): void => {
      if (language !== this.#wanted.lang) return;
      this.language = language;
      this.#translation = module?.default;
    };
    const load = TRANSLATIONS[language];
    if (load) this.#await(this.lazy(load, show));
    else show();
  }

  #startMode(name: ModeName): void {
    this.#stopMode();
    const started = this.lazy(MODES[name], async ({ default: ModeClass }) => {
      if (name !== this.#wanted.mode || this.#starting) return;
      const mode = (this.#starting = new ModeClass(this));
      await mode.start();
      if (mode === this.#starting) this.mode = mode;
    });
    this.#await(started);
  }

  #await(work: Promise<void>): void {
    this.settled = this.settled.then(() => work);
  }

  #stopMode(): void {
    this.notices.dropRetries();
    this.#starting?.stop();
    this.mode = this.#starting = undefined;
    this.notices.offerUndo();
    this.notices.say('');
    this.board.clear();
  }
}
