import { html, nothing, type TemplateResult } from 'lit';
import { CATALOGUE, nameFor } from '../../engine/catalogue.js';
import type { SetGameEventMap } from '../common/events.js';
import type { Mode } from '../host/mode.js';
import type { Context } from '../services/context.js';
import type { Format } from '../storage/format.js';
import type { Store } from '../storage/store.js';
import { button, CLOSE_ICON, iconButton } from '../widgets/buttons.js';

/** What the player has been through, on this site: each variant's `goal`, and the `secondOffer` of Learn. */
type Seen = Readonly<Record<string, boolean | undefined>>;

const KEY = 'preferences#welcome';
const FORMAT: Format<Seen> = { version: 1, is: (data): data is Seen => (data as object).constructor === Object };

export const readSeen = async (store: Store): Promise<Seen> => (await store.read(KEY, FORMAT)) ?? {};

/** After this many wrong claims in a row, Learn is offered again. */
const MISSES = 3;

/** Help for a newcomer, under the messages: each variant's goal until its first claim, and the way to Learn. */
export class Welcome {
  readonly #context: Context;
  #seen: Seen = {};
  #misses = 0;
  #offering = false;
  /** It stays for the whole visit, so that the cards do not move when the goal leaves. */
  #seenBefore: Seen = {};

  constructor(context: Context) {
    this.#context = context;
  }

  async open(host: EventTarget): Promise<void> {
    const { store, display, lifetime } = this.#context;
    this.#seenBefore = this.#seen = await readSeen(store);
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
    return !!this.#seenBefore.goal;
  }

  get takesRoom(): boolean {
    return !this.#seenBefore[this.#goal] && !this.#isQuiet;
  }

  render(mode: Mode): TemplateResult | typeof nothing {
    const { words, settings } = this.#context;
    const learn = (): void => {
      this.#dismiss();
      settings.choose({ mode: 'learn' });
    };
    if ((this.#seen[this.#goal] && !this.#offering) || this.#isQuiet) return nothing;
    const { status, cards } = mode.state();
    if (status === 'ended' || (cards.length === 0 && this.#goal === 'goal')) return nothing;
    return html`<div class="welcome">
      <p>${words.t.goal}</p>
      ${this.#canOffer ? button(words.t.modes.learn, learn) : nothing}${iconButton(words.t.gotIt, CLOSE_ICON, this.#dismiss)}
    </div>`;
  }

  get #goal(): string {
    return nameFor('goal', this.#context.settings.variant);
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
    if (this.#offering || !this.#seen[this.#goal]) this.#note({ [this.#goal]: true });
    this.#offering = false;
  };

  #note(seen: Seen): void {
    const { store, display } = this.#context;
    void store.write(KEY, FORMAT, (this.#seen = { ...this.#seen, ...seen }));
    display.redraw();
  }
}
