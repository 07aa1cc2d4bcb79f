import { digitsOf, writeCard, type CardLooks } from '../../../engine/card-text.js';
import type { CardId } from '../../../engine/cards.js';
import { OWN_PUZZLE } from '../../../engine/puzzle.js';
import { VARIANTS } from '../../../engine/variants/all.js';
import { CATALOGUE, deckOf, variantsOf, type VariantName } from '../../../engine/catalogue.js';
import { make } from './dom.js';
import { say } from './words.js';

/** All the cards, to pick a puzzle's from. Those that are picked lie in the order of picking. */
export class PuzzleEditor {
  /** As digits, which mean the same in every deck that has the card. */
  #picked = new Set<string>();
  readonly #status = make('p', { role: 'status' });
  readonly #deck = make('div', { className: 'deck' });
  readonly #changed: () => void;
  #looks: Partial<CardLooks> = {};
  #variant: VariantName = 'classic';
  /** The variant's cards, by their digits. */
  #cards = new Map<string, CardId>();

  constructor(section: HTMLElement, changed: () => void) {
    this.#changed = changed;
    const clear = (): void => {
      this.#picked.clear();
      changed();
    };
    section.append(
      make(
        'div',
        { className: 'heading' },
        make('h2', { id: 'editor-title' }, say('editor')),
        this.#status,
        make('button', { type: 'button', className: 'quiet', onclick: clear }, say('clear')),
      ),
      make('p', { className: 'note' }, say('pick')),
      this.#deck,
    );
  }

  /** All that are picked, as digits. That includes those that the variant lacks, which come back with another. */
  get picks(): string {
    return [...this.#picked].join(' ');
  }

  set picks(text: string) {
    this.#picked = new Set(text.match(/\b[1-4][0-3]{3,4}\b/g)?.slice(0, OWN_PUZZLE.most));
  }

  /** The value for `cards`: as labels, or as digits where it has to be short. Empty until there are enough. */
  text(short: boolean): string {
    const cards = this.#puzzle.length < OWN_PUZZLE.least ? [] : this.#puzzle;
    const deck = deckOf(this.#variant);
    return short
      ? cards.map((card) => digitsOf(deck, card)).join(' ')
      : cards.map((card) => writeCard(card, { ...this.#looks, deck })).join(', ');
  }

  /** Follows the attributes that the form asks for. */
  show({ variant: wanted, symbols = 'wave', palette = 'rgb' }: Record<string, string | undefined>): void {
    const variant = variantsOf('puzzle').find((each) => each === wanted) ?? 'classic';
    const picked = this.#picked;
    this.#looks = { symbols, palette } as CardLooks;
    if (variant !== this.#variant || this.#cards.size === 0) this.#layOut(variant);
    [...this.#cards].forEach(([digits, card], at) => {
      const button = this.#deck.children[at]!;
      button.setAttribute('aria-pressed', `${picked.has(digits)}`);
      button.setAttribute('aria-disabled', `${!picked.has(digits) && picked.size === OWN_PUZZLE.most}`);
      const picture = button.firstElementChild!;
      const label = writeCard(card, { ...this.#looks, deck: deckOf(variant) });
      for (const [attribute, value] of Object.entries({ variant, symbols, palette, card: label })) {
        if (picture.getAttribute(attribute) !== value) picture.setAttribute(attribute, value);
      }
    });
    const claims = VARIANTS[variant].findAll(this.#puzzle).length;
    this.#status.textContent = `${say('picked')}: ${this.#puzzle.length} · ${say(`${CATALOGUE.variants[variant].rule}s`)}: ${claims}`;
  }

  get #puzzle(): CardId[] {
    return [...this.#picked].flatMap((digits) => this.#cards.get(digits) ?? []);
  }

  #layOut(variant: VariantName): void {
    const toggle = (digits: string): void => {
      if (!this.#picked.delete(digits) && this.#picked.size < OWN_PUZZLE.most) this.#picked.add(digits);
      this.#changed();
    };
    this.#variant = variant;
    this.#cards = new Map(VARIANTS[variant].deck.map((card) => [digitsOf(deckOf(variant), card), card]));
    this.#deck.replaceChildren(
      ...[...this.#cards.keys()].map((digits) =>
        make('button', { type: 'button', onclick: () => toggle(digits) }, make('set-card', {})),
      ),
    );
  }
}
