import { html, nothing, type TemplateResult } from 'lit';
import { CATALOGUE } from '../../engine/catalogue.js';
import type { SetGameEventMap } from '../common/events.js';
import type { Mode } from '../host/mode.js';
import type { Context } from '../services/context.js';
import type { Format } from '../storage/format.js';
import type { Store } from '../storage/store.js';
import { button, CLOSE_ICON, iconButton } from '../widgets/buttons.js';

/** What the player has been through, on this site. */
interface Seen {
  readonly goal?: boolean;
  readonly secondOffer?: boolean;
}

const KEY = 'preferences#welcome';
const FORMAT: Format<Seen> = { version: 1, is: (data): data is Seen => (data as object).constructor === Object };

export const readSeen = async (store: Store): Promise<Seen> => (await store.read(KEY, FORMAT)) ?? {};

/** After this many wrong claims in a row, Learn is offered again. */
const MISSES = 3;

/** Help for a newcomer, under the messages: the goal until the first set, and the way to Learn. */
export class Welcome {
  readonly #context: Context;
  #seen: Seen = {};
  #misses = 0;
  #offering = false;
  /** It stays set for the whole visit, so that the cards do not move when the goal leaves. */
  #beganAsNew = false;

  constructor(context: Context) {
    this.#context = context;
  }

  async open(host: EventTarget): Promise<void> {
    const { store, display, lifetime } = this.#context;
    this.#seen = await readSeen(store);
    this.#beganAsNew = !this.#seen.goal;
    const follow = (seen: Seen): void => {
      this.#seen = seen;
      display.redraw();
    };
    lifetime.onEnd(store.watch(KEY, FORMAT, follow));
    lifetime.listen(host, 'set-game-claim', (event) =>
      this.#claimed((event as SetGameEventMap['set-game-claim']).detail.valid),
    );
  }

  get isReturning(): boolean {
    return !this.#beganAsNew;
  }

  get takesRoom(): boolean {
    return this.#beganAsNew && !this.#isQuiet;
  }

  render(mode: Mode): TemplateResult | typeof nothing {
    const { words, settings } = this.#context;
    const learn = (): void => {
      this.#dismiss();
      settings.choose({ mode: 'learn' });
    };
    if ((this.#seen.goal && !this.#offering) || this.#isQuiet) return nothing;
    const { status, cards } = mode.state();
    if (status === 'ended' || cards.length === 0) return nothing;
    return html`<div class="welcome">
      <p>${words.t.goal}</p>
      ${this.#canOffer ? button(words.t.modes.learn, learn) : nothing}${iconButton(words.t.gotIt, CLOSE_ICON, this.#dismiss)}
    </div>`;
  }

  get #isQuiet(): boolean {
    return !!CATALOGUE.modes[this.#context.settings.preferences.mode].guidesItself;
  }

  get #canOffer(): boolean {
    return !this.#isQuiet && this.#context.settings.offered.includes('learn');
  }

  #claimed(valid: boolean): void {
    if (valid) return this.#dismiss();
    if (++this.#misses < MISSES || this.#seen.secondOffer || !this.#canOffer) return;
    this.#offering = true;
    this.#note({ secondOffer: true });
  }

  readonly #dismiss = (): void => {
    this.#misses = 0;
    if (this.#offering || !this.#seen.goal) this.#note({ goal: true });
    this.#offering = false;
  };

  #note(seen: Seen): void {
    const { store, display } = this.#context;
    void store.write(KEY, FORMAT, (this.#seen = { ...this.#seen, ...seen }));
    display.redraw();
  }
}
