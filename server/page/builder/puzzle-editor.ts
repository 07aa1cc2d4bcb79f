import { writeCard, type CardLooks } from '../../../engine/card-text.js';
import type { CardId } from '../../../engine/cards.js';
import { OWN_PUZZLE } from '../../../engine/puzzle.js';
import { VARIANTS } from '../../../engine/variants/all.js';
import { variantsOf } from '../../../engine/catalogue.js';
import { make } from './dom.js';
import { say } from './words.js';

const digitsOf = (card: CardId): string => `${Math.floor(card / 27) + 1}${(card % 27).toString(3).padStart(3, '0')}`;

/** All the cards, to pick a puzzle's from. Those that are picked lie in the order of picking. */
export class PuzzleEditor {
  #picked = new Set<CardId>();
  readonly #status = make('p', { role: 'status' });
  readonly #buttons: readonly HTMLButtonElement[];
  #looks: Partial<CardLooks> = {};
  #deck = VARIANTS.classic.deck;

  constructor(section: HTMLElement, changed: () => void) {
    const toggle = (card: CardId): void => {
      if (!this.#picked.delete(card) && this.#picked.size < OWN_PUZZLE.most) this.#picked.add(card);
      changed();
    };
    const clear = (): void => {
      this.#picked.clear();
      changed();
    };
    this.#buttons = VARIANTS.classic.deck.map((card) =>
      make('button', { type: 'button', onclick: () => toggle(card) }, make('set-card', {})),
    );
    section.append(
      make(
        'div',
        { className: 'heading' },
        make('h2', { id: 'editor-title' }, say('editor')),
        this.#status,
        make('button', { type: 'button', className: 'quiet', onclick: clear }, say('clear')),
      ),
      make('p', { className: 'note' }, say('pick')),
      make('div', { className: 'deck' }, ...this.#buttons),
    );
  }

  /** All that are picked, as digits. That includes those that the variant lacks, which come back with another. */
  get picks(): string {
    return [...this.#picked].map(digitsOf).join(' ');
  }

  set picks(text: string) {
    const cards = text
      .split(' ')
      .flatMap((digits) => VARIANTS.classic.deck.filter((card) => digitsOf(card) === digits));
    this.#picked = new Set(cards.slice(0, OWN_PUZZLE.most));
  }

  /** The value for `cards`: as labels, or as digits where it has to be short. Empty until there are enough. */
  text(short: boolean): string {
    const cards = this.#cards.length < OWN_PUZZLE.least ? [] : this.#cards;
    return short ? cards.map(digitsOf).join(' ') : cards.map((card) => writeCard(card, this.#looks)).join(', ');
  }

  get #cards(): CardId[] {
    return [...this.#picked].filter((card) => this.#deck.includes(card));
  }

  /** Follows the attributes that the form asks for. */
  show({ variant: wanted, symbols = 'wave', palette = 'rgb' }: Record<string, string | undefined>): void {
    const name = variantsOf('puzzle').find((each) => each === wanted) ?? 'classic';
    const variant = VARIANTS[name];
    const picked = this.#picked;
    this.#looks = { symbols, palette } as CardLooks;
    this.#deck = variant.deck;
    this.#buttons.forEach((button, card) => {
      button.hidden = !variant.deck.includes(card);
      button.setAttribute('aria-pressed', `${picked.has(card)}`);
      button.setAttribute('aria-disabled', `${!picked.has(card) && picked.size === OWN_PUZZLE.most}`);
      const picture = button.firstElementChild!;
      const label = writeCard(card, this.#looks);
      for (const [attribute, value] of Object.entries({ symbols, palette, card: label })) {
        if (picture.getAttribute(attribute) !== value) picture.setAttribute(attribute, value);
      }
    });
    const claims = variant.findAll(this.#cards).length;
    this.#status.textContent = `${say('picked')}: ${this.#cards.length} · ${say(name === 'ultra' ? 'ultras' : 'sets')}: ${claims}`;
  }
}
