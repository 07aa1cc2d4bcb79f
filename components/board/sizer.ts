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

function arrangementOf({ count, dealt, apart, grid }: Contents, wide: boolean): Arrangement {
  const { rows, columns, byColumn } = grid ?? arrange(Math.max(count, dealt), wide);
  return { rows, columns, byColumn, apart, aside: apart > 0 && wide };
}

/** All that it takes to work out where a card lies. */
export interface Geometry {
  readonly arrangement: Arrangement;
  /** Of the box that the cards are centered in. */
  readonly width: number;
  readonly height: number;
  /** From one card to the next. */
  readonly stepAcross: number;
  readonly stepDown: number;
  readonly gap: number;
}

/** Fits the cards to the board's box, and follows its size. It reads the DOM only when that size changes. */
export class Sizer {
  /** Set once the cards have been arranged. */
  geometry!: Geometry;
  readonly #box: HTMLElement;
  readonly #resized: () => void;
  readonly #observer = new ResizeObserver(() => this.#measure());
  #arrangement = arrange(0, true);
  /** All that the present fit was worked out from. */
  #fitted = '';
  #isFollowing = false;
  #upright = false;
  #width = 0;
  #height = 0;

  constructor(box: HTMLElement, resized: () => void) {
    this.#box = box;
    this.#resized = resized;
  }

  get arrangement(): Arrangement {
    return this.#arrangement;
  }

  /** Settles the rows, the columns and the size of the cards. */
  arrange(contents: Contents): void {
    // In a nearly square box, one more line in the bar must not turn the table round.
    const wide = this.#width >= this.#height * (isWide(this.#arrangement) ? 0.87 : 1.1);
    this.#arrangement = arrangementOf(contents, wide);
    const fitted = JSON.stringify([this.#arrangement, contents.orientation, this.#width, this.#height]);
    if (fitted !== this.#fitted) this.#fit(contents, wide);
    this.#fitted = fitted;
  }

  /** Call with whether the box is in the page. */
  follow(isShown: boolean): void {
    if (isShown === this.#isFollowing) return;
    this.#isFollowing = isShown;
    if (!isShown) return this.#observer.disconnect();
    this.#observer.observe(this.#box);
    // The observer reports only after a layout, and cards that then grow count as a layout shift of the page.
    this.#measure();
  }

  #measure(): void {
    this.#width = this.#box.clientWidth;
    this.#height = this.#box.clientHeight;
    this.#resized();
  }

  #fit(contents: Contents, wide: boolean): void {
    const width = this.#width;
    const height = this.#height;
    const arrangement = this.#arrangement;
    const { rows, columns, byColumn, aside } = arrangement;
    const { orientation } = contents;
    // The first deal decides which way the cards lie and where they begin, so that more cards do not change that.
    const [firstRows, firstColumns] = extentOf(arrangementOf({ ...contents, count: 0 }, wide));
    const [allRows, allColumns] = extentOf(arrangement);
    const fitsUpright = height / firstRows > (width / firstColumns) * (this.#upright ? 0.9 : 1.05);
    const upright = (this.#upright = orientation === 'auto' ? fitsUpright : orientation === 'upright');
    const { long, short, gap } = fit(width, height, arrangement, upright);
    const stepAcross = (upright ? short : long) + gap;
    const stepDown = (upright ? long : short) + gap;
    const shift = (room: number, step: number, count: number, firstCount: number): number =>
      Math.max(0, Math.min((count - firstCount) * step, room + gap - count * step));
    const down = shift(height, stepDown, allRows, firstRows);
    const across = shift(width, stepAcross, allColumns, firstColumns);
    const sizes = { long: `${long}px`, short: `${short}px`, gap: `${gap}px`, shift: `${down}px 0 0 ${across}px` };
    const { style, classList } = this.#box;
    for (const [name, value] of Object.entries({ rows, columns, ...sizes })) style.setProperty(`--${name}`, `${value}`);
    classList.toggle('upright', upright);
    classList.toggle('by-column', !!byColumn);
    classList.toggle('aside', !!aside);
    this.geometry = { arrangement, width: width + across, height: height + down, stepAcross, stepDown, gap };
  }
}
