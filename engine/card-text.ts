// Cards as people write them: `2 red striped diamonds`, or `2011`.
import { checkCardId, CLASSIC_DECK, faceOf, valueOf, type CardId, type Deck, type DeckAttribute } from './cards.js';
import { cardLabel, COLORS, FILLS, type Noun, type Palette, SHAPES, type Symbols } from './looks.js';
import { BORDERS, FOURTH } from './more-looks.js';

export interface CardLooks {
  readonly symbols: Symbols;
  readonly palette: Palette;
}

export interface ReadOptions extends Partial<CardLooks> {
  /** Classic's if left out. An attribute that all its cards share need not be written. */
  readonly deck?: Deck;
  /** How many cards there may be. Any number if left out. */
  readonly least?: number;
  readonly most?: number;
  /** The names of a page's own three shapes, in place of those of `symbols`. */
  readonly shapes?: readonly Noun[];
}

/** With the looks that were given, or else the first that know every word. */
export interface ReadCards extends CardLooks {
  readonly cards: CardId[];
}

/** The message quotes the card and the word at fault. */
export class CardTextError extends RangeError {
  override name = 'CardTextError';
}

const LONGEST_TEXT = 10_000;
const LONGEST_QUOTE = 60;

/** What else people call a value. */
const SYNONYMS: Readonly<Record<string, string>> = {
  1: 'one|a|an|single|1x|x1',
  2: 'two|2x|x2',
  3: 'three|3x|x3',
  4: 'four|4x|x4',
  split: 'half|halved',
  straight: 'plain',
  beaded: 'dotted',
  zigzag: 'jagged',
  empty: 'open|outlined?|hollow|clear|blank|unfilled',
  striped: 'hatched|shaded|lined|stripes?|stripe?y',
  solid: 'filled|full',
  purple: 'violet',
  rectangle: 'rect',
};

/** What each attribute's values are called in a deck, with these looks. */
function namesIn({ values }: Deck, { symbols, palette }: CardLooks): Record<DeckAttribute, readonly string[]> {
  const cut = (three: readonly string[], fourth: string): string[] => [...three, fourth].slice(0, values);
  return {
    count: cut(['1', '2', '3'], '4'),
    color: cut(COLORS[palette], FOURTH.color[palette]),
    fill: cut(FILLS, FOURTH.fill),
    shape: cut(SHAPES[symbols], FOURTH.shape),
    border: BORDERS,
  };
}

const ALL_LOOKS = (Object.keys(SHAPES) as Symbols[]).flatMap((symbols) =>
  (Object.keys(COLORS) as Palette[]).map((palette) => ({ symbols, palette })),
);

/** The names of one attribute's values, in any looks. */
const vocabularyOf = (deck: Deck, attribute: DeckAttribute): string[] => [
  ...new Set(ALL_LOOKS.flatMap((looks) => namesIn(deck, looks)[attribute])),
];

/** What it takes to read the cards of one deck. */
interface Reading {
  readonly deck: Deck;
  readonly shapes?: readonly Noun[];
  readonly meanings: readonly { attribute: DeckAttribute; name: string; pattern: RegExp }[];
}

const meaningsIn = (deck: Deck): Reading['meanings'] =>
  deck.attributes.flatMap((attribute) =>
    vocabularyOf(deck, attribute).map((name) => {
      const others = SYNONYMS[name] ? `|${SYNONYMS[name]}` : '';
      return { attribute, name, pattern: new RegExp(`^(${name}${others})${attribute === 'shape' ? 's?' : ''}$`) };
    }),
  );

type Names = Partial<Record<DeckAttribute, string>>;

/** One card as it was written: its digits, or a name for each attribute. */
type Written = { readonly text: string } & ({ readonly id: CardId } | { readonly names: Names });

const quote = (text: string): string => `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
const oneOf = (words: readonly string[]): string => `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;

function fail(card: string, why: string): never {
  throw new CardTextError(`Cannot read the card ${quote(card)}: ${why}.`);
}

function readDigits(text: string, { attributes, values }: Deck): Written {
  const others = `${attributes.slice(1, -1).join(', ')} and ${attributes.at(-1)}`;
  if (!new RegExp(`^[1-${values}][0-${values - 1}]{${attributes.length - 1}}$`).test(text))
    fail(text, `its digits are a count from 1 to ${values}, and then ${others} from 0 to ${values - 1}`);
  return { text, id: parseInt(Number(text[0]) - 1 + text.slice(1), values) };
}

/** Of `with a beaded border`, only the kind of border says anything. */
const wordsIn = (text: string): string[] =>
  (text.replace(/\bwith\s+an?\b|\bwith\b|\bborder\b/gi, ' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter(
    (word, at) => at > 0 || !/^and$/i.test(word),
  );

/** Takes the name of one of the page's own shapes, which may be several words, out of a card's. */
function takeOwnShape(words: readonly string[], shapes: readonly Noun[]): { rest: readonly string[]; shape?: string } {
  const spaced = (all: readonly string[]): string => ` ${all.join(' ').toLowerCase()} `;
  const [found] = shapes
    .flatMap(({ name, plural }, value) =>
      [name, plural].map((noun) => ({ noun: spaced(wordsIn(noun.normalize('NFKC'))), value })),
    )
    .filter(({ noun }) => spaced(words).includes(noun))
    .sort((a, b) => b.noun.length - a.noun.length);
  return found
    ? { rest: wordsIn(spaced(words).replace(found.noun, ' ')), shape: SHAPES.wave[found.value] }
    : { rest: words };
}

function readWords(text: string, all: readonly string[], { deck, shapes, meanings }: Reading): Written {
  const { rest: words, shape } = takeOwnShape(all, shapes ?? []);
  if (shapes && !shape && deck.values < 4) fail(text, `it lacks a shape: ${oneOf(shapes.map(({ name }) => name))}`);
  const names: Names = { shape };
  for (const word of words) {
    const meaning = meanings.find(({ pattern }) => pattern.test(word.toLowerCase()));
    if (!meaning) fail(text, `${quote(word)} is no ${oneOf(deck.attributes)}`);
    const { attribute, name } = meaning;
    if (names[attribute]) fail(text, `${quote(word)} is a second ${attribute}. Part cards with commas`);
    names[attribute] = name;
  }
  const missing = deck.attributes.find((attribute) => !names[attribute] && deck.only?.[attribute] === undefined);
  if (missing) fail(text, `it lacks a ${missing}: ${oneOf(vocabularyOf(deck, missing))}`);
  return { text, names };
}

/** What lies between two separators. Digits need no more than spaces between them, and a spreadsheet's row has tabs. */
function readPart(part: string, reading: Reading): Written[] {
  const words = wordsIn(part);
  if (words.every((word) => /^\d{2,}$/.test(word))) return words.map((word) => readDigits(word, reading.deck));
  if (words.length > reading.deck.attributes.length && part.includes('\t'))
    return part.split('\t').flatMap((cell) => readPart(cell, reading));
  return [readWords(part.trim(), words, reading)];
}

/** A line end parts two cards, unless an editor has wrapped one: then both sides together are no more than a card. */
function linesOf(part: string, { deck, shapes = [] }: Reading): string[] {
  const lines: string[] = [];
  for (const line of part.split(/[\r\n\u0085\u2028\u2029]/)) {
    const joined = `${lines.at(-1) ?? ''} ${line.trim()}`;
    const { rest, shape } = takeOwnShape(wordsIn(joined), shapes);
    if (lines.length > 0 && rest.length + Number(!!shape) <= deck.attributes.length && !/\d\d/.test(joined))
      lines[lines.length - 1] = joined;
    else lines.push(line);
  }
  return lines;
}

/** The set of names that was given, or the first that has every word. */
function namesFor<Name extends string>(
  attribute: 'color' | 'shape',
  sets: Readonly<Record<Name, readonly string[]>>,
  given: Name | undefined,
  cards: readonly Written[],
): Name {
  if (given !== undefined && !Object.hasOwn(sets, given)) {
    throw new CardTextError(`${quote(given)} is not ${oneOf(Object.keys(sets))}.`);
  }
  let fitting = given ? [given] : (Object.keys(sets) as Name[]);
  for (const card of cards) {
    if (!('names' in card)) continue;
    const word = card.names[attribute]!;
    const [first] = fitting;
    fitting = fitting.filter((name) => sets[name].includes(word));
    const why = given ? `is no ${attribute} of "${given}"` : `does not go with the ${attribute}s before it`;
    if (fitting.length === 0) fail(card.text, `${quote(word)} ${why}. Use ${oneOf(sets[first!])}`);
  }
  return fitting[0]!;
}

function idFor(card: Written, deck: Deck, looks: CardLooks): CardId {
  if ('id' in card) return card.id;
  const names = namesIn(deck, looks);
  const valueIn = (attribute: DeckAttribute, name = card.names[attribute]): number =>
    name ? names[attribute].indexOf(name) : deck.only![attribute]!;
  return deck.attributes.reduce((id, attribute) => id * deck.values + valueIn(attribute), 0);
}

/** Each palette's or symbol set's names for the values of its attribute. */
const setsOf = <Name extends string>(
  three: Record<Name, unknown>,
  namesOf: (name: Name) => readonly string[],
): Record<Name, readonly string[]> =>
  Object.fromEntries((Object.keys(three) as Name[]).map((name) => [name, namesOf(name)])) as Record<
    Name,
    readonly string[]
  >;

/**
 * Reads a list of different cards, parted by commas, semicolons or line ends.
 * @throws CardTextError
 */
export function readCards(text: string, options: ReadOptions = {}): ReadCards {
  const { least = 0, most = Infinity, shapes, deck = CLASSIC_DECK } = options;
  const reading = { deck, shapes, meanings: meaningsIn(deck) };
  if (text.length > LONGEST_TEXT) throw new CardTextError(`A list of cards has at most ${LONGEST_TEXT} characters.`);
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const written = plain
    .split(/[,;、]/)
    .flatMap((part) => linesOf(part, reading))
    .flatMap((line) => readPart(line, reading));
  const symbols = namesFor(
    'shape',
    setsOf(SHAPES, (symbols) => namesIn(deck, { symbols, palette: 'rgb' }).shape),
    shapes ? 'wave' : options.symbols,
    written,
  );
  const palette = namesFor(
    'color',
    setsOf(COLORS, (palette) => namesIn(deck, { symbols, palette }).color),
    options.palette,
    written,
  );
  const cards = written.map((card) => idFor(card, deck, { symbols, palette }));
  const again = cards.findIndex((card, at) => cards.indexOf(card) < at);
  if (again >= 0) throw new CardTextError(`The card ${quote(written[again]!.text)} is there twice.`);
  const count = `There ${cards.length === 1 ? 'is 1 card' : `are ${cards.length} cards`}`;
  if (cards.length < least) throw new CardTextError(`${count}, and it takes at least ${least}.`);
  if (cards.length > most) {
    throw new CardTextError(`${count}, and the most is ${most}. The first too many is ${quote(written[most]!.text)}.`);
  }
  return { cards, symbols, palette };
}

/** A card's English label. */
export function writeCard(
  id: CardId,
  { symbols = 'wave', palette = 'rgb', deck = CLASSIC_DECK }: Partial<CardLooks> & { readonly deck?: Deck } = {},
): string {
  checkCardId(deck, id);
  const names = namesIn(deck, { symbols, palette });
  const { count, color, fill, shape, border } = faceOf(deck, id);
  return cardLabel(count, names.color[color]!, names.fill[fill]!, names.shape[shape]!, names.border[border!]);
}

/** A card in its short form, such as `2011`. */
export const digitsOf = (deck: Deck, id: CardId): string =>
  deck.attributes.map((attribute) => valueOf(deck, id, attribute) + Number(attribute === 'count')).join('');
