import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { watchLanguage } from '../common/language.js';
import { Lifetime } from '../common/lifetime.js';
import { tidy } from '../common/text.js';
import type { Mode } from '../modes/mode.js';
import type { Page } from '../services/page.js';
import { localAdapter, type StorageAdapter } from '../storage/adapter.js';
import { Choices } from '../storage/choices.js';
import { Store, type StorageKey, type StorageProblem } from '../storage/store.js';
import { formFrame, gameFrame, prefersDark, type Form, type Pictures } from './frame.js';
import { Links } from './links.js';
import { ModeRunner } from './mode-runner.js';
import { Position } from './position.js';
import { ScreenStyles } from './screen-styles.js';
import { buildServices, type OpenServices, type Services } from './services.js';
import { Translator } from './translator.js';
import { Welcome } from './welcome.js';

/** What the page asks of the shell itself. */
export interface Placement {
  readonly view: 'game' | 'preferences';
  /** Empty where the page gives the game no name. */
  readonly name: string;
  readonly storage?: StorageAdapter | null;
}

/** The element's time under one placement. */
interface Session {
  readonly view: Placement['view'];
  readonly services: OpenServices;
  readonly lifetime: Lifetime;
  readonly runner: ModeRunner;
  readonly welcome: Welcome;
  /** Whether the player's choices are known. Nothing is drawn before, so that no other theme or deal flashes by. */
  ready: boolean;
  form?: Form;
}

const GESTURES = ['pointerdown', 'click', 'keydown'];
const STORAGE_PROBLEMS: readonly StorageProblem[] = ['cannotSave', 'damaged', 'newer'];

/** Holds one element's parts together: it builds the services, opens storage, runs the chosen mode and draws it. */
export class Shell {
  readonly services: Services;
  readonly #host: LitElement;
  readonly #position: Position;
  readonly #links: Links;
  readonly #translator: Translator;
  readonly #styles = new ScreenStyles();
  #pictures?: Pictures;
  #picturesAsked = false;
  #connected?: Lifetime;
  #session?: Session;
  /** It outlives a move in the page, since it may hold a game that could not be saved. */
  #store?: Store;

  constructor(host: LitElement, page: Page) {
    const { display, words, loader, messages } = (this.services = buildServices(host, page, () => this.mode?.guide));
    this.#host = host;
    this.#position = new Position(host, display.redraw);
    this.#links = new Links(this.services);
    this.#translator = new Translator(words, loader, messages);
  }

  get mode(): Mode | undefined {
    return this.#session?.runner.mode;
  }

  get reloadable(): boolean {
    const { dialogs, problems } = this.services;
    const { mode } = this;
    const lasting = mode ? mode.reloadable && mode.state().status !== 'ended' : !!this.#session?.form;
    return lasting && !dialogs.current && problems.open.length === 0 && this.#store?.allSaved !== false;
  }

  connect(): void {
    const { display, sound } = this.services;
    const lifetime = (this.#connected = new Lifetime());
    const retry = (): unknown => this.#store?.retry();
    this.#position.hold(lifetime);
    watchLanguage(this.#host, lifetime, display.redraw);
    lifetime.listen(window, 'hashchange', display.redraw);
    lifetime.listen(document, 'DOMContentLoaded', display.redraw);
    lifetime.listen(prefersDark(), 'change', display.redraw);
    for (const type of GESTURES) lifetime.listen(this.#host, type, this.#touched, true);
    // The player may have made room in storage meanwhile, or this may be the last chance.
    for (const type of ['focus', 'pagehide', 'storage']) lifetime.listen(window, type, retry);
    lifetime.listen(document, 'visibilitychange', retry);
    lifetime.onEnd(retry);
    lifetime.onEnd(() => sound.stop());
    lifetime.onEnd(() => this.#session?.lifetime.end());
    display.redraw();
  }

  disconnect(): void {
    this.#connected?.end();
  }

  /** Brings everything in line with the page and the player's choices. The render that follows changes nothing. */
  beforeRender(placement: Placement): void {
    const { settings, dialogs, focus, messages } = this.services;
    if (!this.#host.isConnected) return;
    const session = this.#sessionFor(placement);
    settings.refresh();
    if (session.ready && session.view === 'game') {
      this.#links.follow();
      if (!this.#links.reading) session.runner.follow();
    }
    if (session.ready) this.#translator.follow(settings.preferences);
    if (messages.current.explanation ?? messages.lastSet) this.#loadPictures();
    const screens = [
      session.form,
      this.mode,
      this.#pictures,
      this.mode?.guide,
      ...(this.mode?.hooks ?? []),
      dialogs.current,
    ];
    const styles = screens.flatMap((screen) => screen?.styles ?? []);
    this.#styles.apply(this.#host.shadowRoot!, styles);
    focus.beforeRender();
    for (const part of this.mode?.hooks ?? []) part.beforeRender?.();
  }

  render(): TemplateResult {
    const session = this.#session;
    return html`<div class="box"><div class="size">${session?.ready ? this.#frame(session) : nothing}</div></div>`;
  }

  afterRender(): void {
    const { settings, focus, events } = this.services;
    if (!this.#session?.ready) return;
    const root = this.#host.renderRoot;
    const { style } = root.firstElementChild as HTMLElement;
    for (const at of [0, 1, 2]) {
      style.setProperty(`--own${at}`, settings.preferences.colors?.[at]?.value ?? 'initial');
    }
    for (const part of this.mode?.hooks ?? []) part.afterRender?.(root);
    focus.afterRender();
    events.emit('set-game-update', {});
  }

  #frame({ view, services, welcome, form }: Session): TemplateResult {
    return view === 'game' ? gameFrame(services, this.mode, welcome, this.#pictures) : formFrame(services, form);
  }

  readonly #touched = (event: Event): void => {
    this.services.focus.noteGesture(event);
    this.#position.fix();
    this.services.sound.prepare();
    this.#loadPictures();
  };

  /** The words say the same, so a failure here goes unreported. */
  #loadPictures(): void {
    if (this.#picturesAsked) return;
    this.#picturesAsked = true;
    const use = (pictures: Pictures): void => {
      this.#pictures = pictures;
      this.services.display.redraw();
    };
    import('./pictures.js').then(use, () => undefined);
  }

  #sessionFor({ view, name, storage }: Placement): Session {
    const key = name ? { name } : this.#position.key;
    const adapter = tidy(name) === 'none' ? undefined : (storage ?? localAdapter);
    const session = this.#session;
    if (session) {
      const { store, storageKey } = session.services;
      if (session.view === view && storageKey.name === key.name && store.adapter === adapter) return session;
      session.lifetime.end();
      // A script or a router has only now said where the games belong, so nothing should stay where they began.
      if (store.adapter !== adapter || storageKey.positional) void store.withdrawDrafts();
    }
    return (this.#session = this.#open(view, key, this.#storeOn(adapter)));
  }

  #storeOn(adapter: StorageAdapter | undefined): Store {
    const { problems, words } = this.services;
    if (this.#store && this.#store.adapter === adapter) return this.#store;
    STORAGE_PROBLEMS.forEach((problem) => problems.dismiss(problem));
    const store: Store = new Store(adapter, (problem) => {
      if (store === this.#store) problems.report(problem, () => words.t[problem]);
    });
    return (this.#store = store);
  }

  #open(view: Placement['view'], storageKey: StorageKey, store: Store): Session {
    const { settings, dialogs, loader, display } = this.services;
    const [services, lifetime] = [{ ...this.services, store, storageKey }, new Lifetime()];
    const welcome = new Welcome(services);
    const session: Session = { view, services, lifetime, runner: new ModeRunner(services), welcome, ready: false };
    lifetime.onEnd(() => {
      session.runner.stop();
      dialogs.close();
      settings.useChoices(undefined);
      this.#session = undefined;
    });
    const begin = async (): Promise<void> => {
      const [choices] = await Promise.all([
        Choices.open(store, storageKey, lifetime, display.redraw),
        welcome.open(this.#host, lifetime),
      ]);
      if (lifetime.over) return;
      settings.useChoices(choices);
      session.ready = true;
      display.redraw();
      if (view === 'game') return;
      await loader.load(
        () => import('./form.js'),
        ({ standaloneForm }) => (session.form = standaloneForm(services)),
      );
    };
    loader.waitFor(begin());
    return session;
  }
}
