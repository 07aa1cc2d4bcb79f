import type { Preferences } from '../common/preferences.js';
import { extentOf, fit, type Arrangement } from './fit.js';

/**
 * Gives the rows and columns for the cards as they are now, and for the first deal. `sizeIn` tells how long the cards
 * would be in an arrangement.
 */
export type Arranger = (
  table: { readonly count: number; readonly dealt: number; readonly wide: boolean },
  sizeIn: (arrangement: Arrangement) => number,
) => readonly [now: Arrangement, first?: Arrangement];

/** What the board has to find room for. */
export interface Contents {
  readonly count: number;
  /** How many cards the game began with. */
  readonly dealt: number;
  /** How many more places lie apart. */
  readonly apart: number;
  readonly grid: Arranger;
  readonly orientation: Preferences['orientation'];
  /** The game has ended, so the cards stay as they lie when its result takes some of their room. */
  readonly isOver?: boolean;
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
  #arrangement: Arrangement = { rows: 0, columns: 0 };
  /** All that the present fit was worked out from. */
  #fitted = '';
  #isFollowing = false;
  #wide = true;
  #upright = false;
  /** The window's width when it was measured, and when the cards last chose which way to lie. */
  #window = 0;
  #chosenIn = 0;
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
    const { count, dealt, apart, grid, orientation, isOver } = contents;
    const isSettled = isOver && this.#window === this.#chosenIn;
    this.#chosenIn = this.#window;
    // In a nearly square box, a banner must not turn the table round.
    if (!isSettled) this.#wide = this.#width >= this.#height * (this.#wide ? 0.95 : 1.1);
    const wide = this.#wide;
    const withTray = (lines: Arrangement): Arrangement => ({ ...lines, apart, aside: apart > 0 && wide });
    const [now, first = now] = grid(
      { count, dealt, wide },
      (lines) => fit(this.#width, this.#height, withTray(lines), this.#upright).long,
    );
    this.#arrangement = { ...withTray(now), firstRows: first.rows };
    const fitted = JSON.stringify([this.#arrangement, orientation, this.#width, this.#height]);
    if (fitted !== this.#fitted) this.#fit(withTray(first), orientation, isSettled);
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
    this.#window = innerWidth;
    this.#resized();
  }

  #fit(first: Arrangement, orientation: Contents['orientation'], isSettled?: boolean): void {
    const width = this.#width;
    const height = this.#height;
    const arrangement = this.#arrangement;
    const { rows, columns, byColumn, aside } = arrangement;
    // The first deal decides which way the cards lie and where they begin, so that more cards do not change that.
    const [firstRows, firstColumns] = extentOf(first);
    const [allRows, allColumns] = extentOf(arrangement);
    const fitsUpright = isSettled
      ? this.#upright
      : height / firstRows > (width / firstColumns) * (this.#upright ? 0.9 : 1.05);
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
