import { css, type CSSResult } from 'lit';
import { VARIANT_NAMES, type VariantName } from '../../engine/catalogue.js';
import { readList } from '../common/attributes.js';
import { anyFaceStyles, forAnyDeck } from '../cards/any-face.js';
import { readShapes, ShapesError } from '../cards/own-shapes.js';
import type { Looks } from '../cards/traits.js';
import type { PreferenceName, Preferences } from '../common/preferences.js';
import type { Services } from '../services/context.js';
import type { Limits } from '../services/settings.js';
import { compactStyles } from './compact.js';

/** Palette, own colors, sound and keys are missing on purpose: some players cannot do without them. */
const FIXABLE = {
  variant: 'variant',
  goal: 'goal',
  level: 'level',
  people: 'people',
  computers: 'computers',
  turns: 'turns',
  rows: 'rows',
  columns: 'columns',
  across: 'across',
  'last-card': 'lastCard',
  'round-length': 'roundLength',
  symbols: 'symbols',
  orientation: 'orientation',
  theme: 'theme',
  lang: 'lang',
} as const satisfies Record<string, PreferenceName>;

const HYPHENATED = /[\p{L}\d-]+/gu;

const barlessStyles = css`
  .bar {
    display: none;
  }
`;

/** Fits the game to a page that has a small box, or sets `bar`, `fixed`, `variants` or `shapes`. */
export class Tailor implements Limits {
  fixed: readonly string[] = [];
  styles: readonly CSSResult[] = [];
  readonly #services: Services;
  #variants: readonly VariantName[] = [];
  #own?: Looks['shapes'];
  #looks = new WeakMap<Preferences, Looks>();
  /** The attributes as they were last read, so that each fault is told once. */
  #read?: string;

  constructor(services: Services) {
    this.#services = services;
    services.settings.limits = this;
  }

  follow(isSmall: boolean): void {
    const { preferences, tailoring } = this.#services.page;
    const { bar = 'auto' } = preferences;
    const isCompact = bar === 'compact' || (isSmall && bar !== 'full');
    this.styles = [anyFaceStyles, ...(isCompact ? [compactStyles] : []), ...(bar === 'none' ? [barlessStyles] : [])];
    if (this.#read === (this.#read = JSON.stringify(tailoring))) return;
    const [fixed, variants, shapes] = tailoring;
    const names = readList('fixed', fixed, Object.keys(FIXABLE) as (keyof typeof FIXABLE)[], HYPHENATED);
    this.#variants = readList('variants', variants, VARIANT_NAMES, HYPHENATED);
    this.#own = this.#readShapes(shapes);
    this.#looks = new WeakMap();
    this.fixed = [...names.map((name) => FIXABLE[name]), ...(this.#own ? ['symbols'] : [])];
  }

  variantsAmong(all: readonly VariantName[]): readonly VariantName[] {
    const { variant = this.#variants[0] ?? 'classic' } = this.#services.page.preferences;
    const wanted = this.fixed.includes('variant') ? [variant] : this.#variants;
    if (wanted.length === 0) return all;
    const offered = wanted.filter((each) => all.includes(each));
    return offered.length > 0 ? offered : ['classic'];
  }

  inPlaceOf(variant: VariantName): VariantName {
    const offered = this.variantsAmong(VARIANT_NAMES);
    return offered.includes(variant) ? variant : offered[0]!;
  }

  /** The same object for the same preferences, so that no card is drawn again for nothing. */
  looksOf(preferences: Preferences): Looks {
    if (!this.#own) return preferences;
    if (!this.#looks.has(preferences)) this.#looks.set(preferences, forAnyDeck({ ...preferences, shapes: this.#own }));
    return this.#looks.get(preferences)!;
  }

  /** The game plays on with its usual symbols where the page's cannot be used. */
  #readShapes(given: unknown): Looks['shapes'] {
    const { problems } = this.#services;
    problems.dismiss('shapes');
    try {
      return readShapes(given);
    } catch (error) {
      if (!(error instanceof ShapesError)) throw error;
      console.warn(`<set-game>: ${error.message}`);
      problems.report('shapes', () => error.message);
      return undefined;
    }
  }
}
