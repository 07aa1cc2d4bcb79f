import type { Preferences } from '../common/preferences.js';
import { arrange, fit, type Arrangement } from './fit.js';

/** Fits the cards to the board's box, and follows its size. */
export class Sizer {
  readonly #turned: () => void;
  readonly #observer = new ResizeObserver(() => this.#measure());
  #arrangement = arrange(0, true);
  #grid?: Arrangement;
  #count = 0;
  #orientation: Preferences['orientation'] = 'auto';
  #upright = false;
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
  arrange(count: number, orientation: Preferences['orientation'], grid?: Arrangement): void {
    this.#orientation = orientation;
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
    const [width, height, { rows, columns, byColumn }] = [this.#width, this.#height, this.#arrangement];
    // The first deal decides which way the cards lie and where they begin, so that more cards do not change that.
    const first = this.#grid ?? arrange(0, !!byColumn);
    const fitsUpright = height / first.rows > (width / first.columns) * (this.#upright ? 0.9 : 1.05);
    const upright = (this.#upright = this.#orientation === 'auto' ? fitsUpright : this.#orientation === 'upright');
    const { long, short, gap } = fit(width, height, this.#arrangement, upright);
    const shift = (room: number, size: number, count: number, firstCount: number): number =>
      Math.max(0, Math.min((count - firstCount) * (size + gap), room + gap - count * (size + gap)));
    const down = shift(height, upright ? long : short, rows, first.rows);
    const across = shift(width, upright ? short : long, columns, first.columns);
    const sizes = { long: `${long}px`, short: `${short}px`, gap: `${gap}px`, shift: `${down}px 0 0 ${across}px` };
    for (const [name, value] of Object.entries({ rows, columns, ...sizes }))
      box.style.setProperty(`--${name}`, `${value}`);
    box.classList.toggle('upright', upright);
    box.classList.toggle('by-column', !!byColumn);
  }
}
