import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { watchLanguage } from '../common/language.js';
import { Lifetime } from '../common/lifetime.js';
import { tidy } from '../common/text.js';
import type { Mode } from '../host/mode.js';
import type { Context, Services } from '../services/context.js';
import type { Page } from '../services/page.js';
import { localAdapter, type StorageAdapter } from '../storage/adapter.js';
import { Choices } from '../storage/choices.js';
import { Store, type StorageKey, type StorageProblem } from '../storage/store.js';
import { formFrame, gameFrame, prefersDark, type Form, type Extras } from './frame.js';
import { Links } from './links.js';
import { ModeRunner } from './mode-runner.js';
import { Position } from './position.js';
import { ScreenStyles } from './screen-styles.js';
import { buildServices } from './services.js';
import type { Tailor } from './tailor.js';
import { Translator } from './translator.js';
import { Welcome } from './welcome.js';

/** What the page asks of the shell itself. */
export interface Placement {
  readonly view: 'game' | 'preferences';
  /** Empty where the page gives the game no name. */
  readonly name: string;
  readonly storage?: StorageAdapter | null;
}

/** What the element keeps for as long as its view, name and storage stay the same. */
interface Visit {
  readonly view: Placement['view'];
  readonly context: Context;
  readonly runner: ModeRunner;
  readonly welcome: Welcome;
  /** Whether the player's choices are known. Nothing is drawn before, so that no other theme or deal flashes by. */
  ready: boolean;
  form?: Form;
  dot?: ReturnType<Extras['accompany']>;
}

/** A box that is lower than this, or has less area, gets the compact bar. */
const SMALL = { height: 280, area: 120_000 };

const GESTURES = ['pointerdown', 'click', 'keydown'];
/** Each of these finds the last press dealt with in full, even if no frame has been painted since. */
const INPUTS = ['pointerdown', 'pointerup', 'keydown', 'keyup'];
const STORAGE_PROBLEMS: readonly StorageProblem[] = ['cannotSave', 'damaged', 'newer'];

/** Holds one element's parts together: it builds the services, opens storage, runs the chosen mode and draws it. */
export class Shell {
  readonly services: Services;
  readonly #host: LitElement;
  readonly #position: Position;
  readonly #links: Links;
  readonly #translator: Translator;
  readonly #styles = new ScreenStyles();
  #extras?: Extras;
  #extrasAsked = false;
  /** `null` while it loads. */
  #tailor?: Tailor | null;
  #isSmall = false;
  /** The page's values, its address or the player's choices may have changed since the last render. */
  #isStale = true;
  #connected?: Lifetime;
  #visit?: Visit;
  /** It outlives a move in the page, since it may hold a game that could not be saved. */
  #store?: Store;

  constructor(host: LitElement, page: Page) {
    this.services = buildServices(host, page, () => this.mode?.variantUI);
    const { display, words, loader } = this.services;
    this.#host = host;
    this.#position = new Position(host, display.redraw);
    this.#links = new Links(this.services);
    this.#translator = new Translator(words, loader);
  }

  get mode(): Mode | undefined {
    return this.#visit?.runner.mode;
  }

  get reloadable(): boolean {
    const { dialogs, problems } = this.services;
    const { mode } = this;
    const lasting = mode ? mode.reloadable && mode.state().status !== 'ended' : !!this.#visit?.form;
    return (
      lasting && !dialogs.current && !dialogs.home && problems.open.length === 0 && this.#store?.allSaved !== false
    );
  }

  connect(): void {
    const { display, sound } = this.services;
    const lifetime = (this.#connected = new Lifetime());
    const save = (): void => {
      display.catchUp();
      void this.#store?.retry();
    };
    const sizes = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.#host;
      const isSmall = height > 0 && (height < SMALL.height || width * height < SMALL.area);
      if (isSmall !== this.#isSmall) this.refresh();
      this.#isSmall = isSmall;
    });
    sizes.observe(this.#host);
    lifetime.onEnd(() => sizes.disconnect());
    this.#position.hold(lifetime);
    watchLanguage(this.#host, lifetime, this.refresh);
    lifetime.listen(window, 'hashchange', () => (this.#links.forget(), this.refresh()));
    lifetime.listen(document, 'DOMContentLoaded', this.refresh);
    lifetime.listen(prefersDark(), 'change', display.redraw);
    for (const type of INPUTS) lifetime.listen(this.#host, type, display.catchUp, true);
    for (const type of GESTURES) lifetime.listen(this.#host, type, this.#touched, true);
    // The player may have made room in storage meanwhile, or this may be the last chance.
    for (const type of ['focus', 'pagehide', 'storage']) lifetime.listen(window, type, save);
    lifetime.listen(document, 'visibilitychange', save);
    lifetime.onEnd(save);
    lifetime.onEnd(() => sound.stop());
    lifetime.onEnd(() => this.#visit?.context.lifetime.end());
    this.refresh();
  }

  disconnect(): void {
    // The last press is saved and reported while its mode still runs.
    this.services.display.catchUp();
    this.#connected?.end();
  }

  /** Has the next render look at the page, its address and the player's choices again. */
  readonly refresh = (): void => {
    this.#isStale = true;
    this.services.display.redraw();
  };

  /** Brings everything in line with the page and the player's choices. The render that follows changes nothing. */
  beforeRender(placement: Placement): void {
    const { settings, dialogs, display, focus, messages } = this.services;
    if (!this.#host.isConnected) return;
    display.catchUp();
    const visit = this.#visitFor(placement);
    if (this.#isStale) this.#fitToPage();
    const isPlaying = visit.ready && visit.view === 'game' && this.#tailor !== null;
    if (this.#isStale) settings.refresh();
    if (this.#isStale && isPlaying) this.#links.follow();
    this.#isStale = !visit.ready;
    if (isPlaying && !this.#links.reading) visit.runner.follow();
    if (visit.ready) this.#translator.follow(settings.preferences);
    if (
      messages.current.explanation ??
      messages.lastSet ??
      settings.preferences.colors ??
      (this.mode && visit.welcome.isReturning)
    )
      this.#loadExtras();
    if (isPlaying) visit.dot ??= this.#extras?.accompany(visit.context, this.#host);
    const screens = [
      visit.form,
      this.mode,
      this.#extras,
      this.mode?.variantUI,
      ...(this.mode?.hooks ?? []),
      dialogs.home,
      dialogs.current,
      this.#tailor,
    ];
    const styles = screens.flatMap((screen) => screen?.styles ?? []);
    this.#styles.apply(this.#host.shadowRoot!, styles);
    focus.beforeRender();
    for (const part of this.mode?.hooks ?? []) part.beforeRender?.();
  }

  render(): TemplateResult {
    const visit = this.#visit;
    return html`<div class="box">
      <div class="size">${visit?.ready && this.#tailor !== null ? this.#frame(visit) : nothing}</div>
    </div>`;
  }

  afterRender(): void {
    const { settings, focus, events } = this.services;
    if (!this.#visit?.ready) return;
    const root = this.#host.renderRoot;
    this.#extras?.useOwnColors(root.firstElementChild as HTMLElement, settings.preferences.colors);
    for (const part of this.mode?.hooks ?? []) part.afterRender?.(root);
    focus.afterRender();
    events.emit('set-game-update', {});
  }

  #frame({ view, context, welcome, form, dot }: Visit): TemplateResult {
    return view === 'game'
      ? gameFrame(context, this.mode, welcome, this.#extras, dot?.render())
      : formFrame(context, form, this.#extras);
  }

  readonly #touched = (event: Event): void => {
    this.services.focus.noteGesture(event);
    this.#position.fix();
    // These take time, so they wait for the click and leave the frame to the press.
    if (event.type === 'pointerdown') return;
    this.services.sound.prepare();
    this.#loadExtras();
  };

  /** A game in a box of ordinary size, on a page that asks for nothing special, does without this code. */
  #fitToPage(): void {
    const { page, loader } = this.services;
    this.#tailor?.follow(this.#isSmall);
    if (this.#tailor !== undefined || !(this.#isSmall || page.preferences.bar || page.tailoring.some(Boolean))) return;
    this.#tailor = null;
    const load = loader.load(
      () => import('./tailor.js').finally(() => (this.#tailor = undefined)),
      ({ Tailor }) => {
        this.#tailor = new Tailor(this.services);
        this.refresh();
      },
    );
    loader.waitFor(load);
  }

  /** The game can be played without them, so a failure here goes unreported. */
  #loadExtras(): void {
    if (this.#extrasAsked) return;
    this.#extrasAsked = true;
    const use = (extras: Extras): void => {
      this.#extras = extras;
      this.services.display.redraw();
    };
    const loading = import('./extras.js').then(use, () => undefined);
    // The player's own colors may need cards of the other shade.
    if (this.services.settings.preferences.colors) this.services.loader.waitFor(loading);
  }

  #visitFor({ view, name, storage }: Placement): Visit {
    const key = name ? { name } : this.#position.key;
    const adapter = tidy(name) === 'none' ? undefined : (storage ?? localAdapter);
    const visit = this.#visit;
    if (visit) {
      const { store, storageKey, lifetime } = visit.context;
      if (visit.view === view && storageKey.name === key.name && store.adapter === adapter) return visit;
      lifetime.end();
      // A script or a router has only now said where the games belong, so nothing should stay where they began.
      if (store.adapter !== adapter || storageKey.positional) void store.withdrawDrafts();
    }
    return (this.#visit = this.#open(view, key, this.#storeOn(adapter)));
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

  #open(view: Placement['view'], storageKey: StorageKey, store: Store): Visit {
    const { settings, dialogs, loader } = this.services;
    const lifetime = new Lifetime();
    const context = { ...this.services, store, storageKey, lifetime };
    const welcome = new Welcome(context);
    const visit: Visit = { view, context, runner: new ModeRunner(context), welcome, ready: false };
    lifetime.onEnd(() => {
      visit.runner.stop();
      dialogs.close();
      dialogs.setHome();
      settings.useChoices(undefined);
      this.#visit = undefined;
    });
    const begin = async (): Promise<void> => {
      const [choices] = await Promise.all([
        Choices.open(store, storageKey, lifetime, this.refresh),
        welcome.open(this.#host),
      ]);
      if (lifetime.over) return;
      settings.useChoices(choices);
      visit.ready = true;
      this.refresh();
      if (view === 'game') return;
      await loader.load(
        () => import('./form.js'),
        ({ standaloneForm }) => (visit.form = standaloneForm(context)),
      );
    };
    loader.waitFor(begin());
    return visit;
  }
}
