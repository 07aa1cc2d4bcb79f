import type { Preferences } from '../common/preferences.js';
import { arrange, extentOf, fit, type Arrangement } from './fit.js';

/** What the board has to find room for. */
export interface Contents {
  readonly count: number;
  /** How many cards the game began with. */
  readonly dealt: number;
  /** How many more places lie apart. */
  readonly apart: number;
  /** A fixed grid. Without one the cards are arranged to suit the box. */
  readonly grid?: Arrangement;
  readonly orientation: Preferences['orientation'];
}

const isWide = ({ byColumn, aside }: Arrangement): boolean => !!(byColumn ?? aside);

/** Fits the cards to the board's box, and follows its size. */
export class Sizer {
  readonly #turned: () => void;
  readonly #observer = new ResizeObserver(() => this.#measure());
  #arrangement = arrange(0, true);
  #contents!: Contents;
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

  /** Settles the rows and columns. */
  arrange(contents: Contents): void {
    this.#contents = contents;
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
    if (isWide(this.#best()) === isWide(this.#arrangement)) this.#apply();
    else this.#turned();
  }

  #best(): Arrangement {
    // In a nearly square box, one more line in the bar must not turn the table round.
    const wide = this.#width >= this.#height * (isWide(this.#arrangement) ? 0.87 : 1.1);
    return this.#arranged(this.#contents.count, wide);
  }

  #arranged(count: number, wide: boolean): Arrangement {
    const { dealt, apart, grid } = this.#contents;
    const { rows, columns, byColumn } = grid ?? arrange(Math.max(count, dealt), wide);
    return { rows, columns, byColumn, apart, aside: apart > 0 && wide };
  }

  #apply(): void {
    const box = this.#box;
    if (!box) return;
    const [width, height, { rows, columns, byColumn, aside }] = [this.#width, this.#height, this.#arrangement];
    // The first deal decides which way the cards lie and where they begin, so that more cards do not change that.
    const [firstRows, firstColumns] = extentOf(this.#arranged(0, isWide(this.#arrangement)));
    const [allRows, allColumns] = extentOf(this.#arrangement);
    const { orientation } = this.#contents;
    const fitsUpright = height / firstRows > (width / firstColumns) * (this.#upright ? 0.9 : 1.05);
    const upright = (this.#upright = orientation === 'auto' ? fitsUpright : orientation === 'upright');
    const { long, short, gap } = fit(width, height, this.#arrangement, upright);
    const shift = (room: number, size: number, count: number, firstCount: number): number =>
      Math.max(0, Math.min((count - firstCount) * (size + gap), room + gap - count * (size + gap)));
    const down = shift(height, upright ? long : short, allRows, firstRows);
    const across = shift(width, upright ? short : long, allColumns, firstColumns);
    const sizes = { long: `${long}px`, short: `${short}px`, gap: `${gap}px`, shift: `${down}px 0 0 ${across}px` };
    for (const [name, value] of Object.entries({ rows, columns, ...sizes }))
      box.style.setProperty(`--${name}`, `${value}`);
    box.classList.toggle('upright', upright);
    box.classList.toggle('by-column', !!byColumn);
    box.classList.toggle('aside', !!aside);
  }
}
