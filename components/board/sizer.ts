import { arrange, fit, type Arrangement } from './fit.js';

/** Fits the cards to the board's box, and follows its size. */
export class Sizer {
  readonly #turned: () => void;
  readonly #observer = new ResizeObserver(() => this.#measure());
  #arrangement = arrange(0, true);
  #grid?: Arrangement;
  #count = 0;
  #box?: HTMLElement;
  #width = 0;
  #height = 0;

  /** `turned` is called when the box goes from wide to tall or back, which changes the cards' keys. */
  constructor(turned: () => void) {
    this.#turned = turned;
  }

  get arrangement(): Arrangement {
    return this.#arrangement;
  }

  /** Settles the rows and columns for `count` cards, unless there is a fixed `grid`. */
  arrange(count: number, grid?: Arrangement): void {
    this.#count = count;
    this.#grid = grid;
    this.#arrangement = this.#best();
  }

  /** Sizes the cards in `box` from now on. */
  follow(box: HTMLElement | undefined): void {
    if (box === this.#box) return this.#apply();
    this.#observer.disconnect();
    this.#box = box;
    if (!box) return;
    this.#observer.observe(box);
    // The observer reports only after a layout, and cards that then grow count as a layout shift of the page.
    this.#measure();
  }

  #measure(): void {
    this.#width = this.#box!.clientWidth;
    this.#height = this.#box!.clientHeight;
    if (this.#best().byColumn === this.#arrangement.byColumn) this.#apply();
    else this.#turned();
  }

  #best(): Arrangement {
    // In a nearly square box, one more line in the bar must not turn the table round.
    const wide = this.#width >= this.#height * (this.#arrangement.byColumn ? 0.87 : 1.1);
    return this.#grid ?? arrange(this.#count, wide);
  }

  #apply(): void {
    const box = this.#box;
    if (!box) return;
    const { rows, columns, byColumn } = this.#arrangement;
    const { long, short, gap, upright } = fit(this.#width, this.#height, this.#arrangement);
    const properties = { rows, columns, long: `${long}px`, short: `${short}px`, gap: `${gap}px` };
    for (const [name, value] of Object.entries(properties)) box.style.setProperty(`--${name}`, `${value}`);
    box.classList.toggle('upright', upright);
    box.classList.toggle('by-column', !!byColumn);
  }
}
