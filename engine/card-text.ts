// Cards as people write them: `2 red striped diamonds`, or `2011`.
import { ATTRIBUTES, type Attribute, type Card, type CardId } from './cards.js';
import { cardOf, idOf } from './classic-cards.js';
import { cardLabel, COLORS, FILLS, type Noun, type Palette, SHAPES, type Symbols } from './looks.js';

export interface CardLooks {
  readonly symbols: Symbols;
  readonly palette: Palette;
}

export interface ReadOptions extends Partial<CardLooks> {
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
  empty: 'open|outlined?|hollow|clear|blank|unfilled',
  striped: 'hatched|shaded|lined|stripes?|stripe?y',
  solid: 'filled|full',
  purple: 'violet',
  rectangle: 'rect',
};

const VOCABULARY: Readonly<Record<Attribute, readonly string[]>> = {
  count: ['1', '2', '3'],
  color: [...new Set(Object.values(COLORS).flat())],
  fill: FILLS,
  shape: [...new Set(Object.values(SHAPES).flat())],
};

const MEANINGS = ATTRIBUTES.flatMap((attribute) =>
  VOCABULARY[attribute].map((name) => {
    const others = SYNONYMS[name] ? `|${SYNONYMS[name]}` : '';
    return { attribute, name, pattern: new RegExp(`^(${name}${others})${attribute === 'shape' ? 's?' : ''}$`) };
  }),
);

/** One card as it was written: its digits, or a name for each attribute. */
type Written = { readonly text: string } & ({ readonly id: CardId } | { readonly names: Record<Attribute, string> });

const quote = (text: string): string => `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
const oneOf = (words: readonly string[]): string => `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;

function fail(card: string, why: string): never {
  throw new CardTextError(`Cannot read the card ${quote(card)}: ${why}.`);
}

function readDigits(text: string): Written {
  if (!/^[1-3][0-2]{3}$/.test(text))
    fail(text, 'its digits are a count from 1 to 3, and then color, fill and shape from 0 to 2');
  const [count, color, fill, shape] = [...text].map(Number);
  return { text, id: idOf({ count, color, fill, shape } as Card) };
}

const wordsIn = (text: string): string[] =>
  (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word, at) => at > 0 || !/^and$/i.test(word));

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

function readWords(text: string, all: readonly string[], shapes?: readonly Noun[]): Written {
  const { rest: words, shape } = takeOwnShape(all, shapes ?? []);
  if (shapes && !shape) fail(text, `it lacks a shape: ${oneOf(shapes.map(({ name }) => name))}`);
  const names: Partial<Record<Attribute, string>> = { shape };
  for (const word of words) {
    const meaning = MEANINGS.find(({ pattern }) => pattern.test(word.toLowerCase()));
    if (!meaning) fail(text, `${quote(word)} is no count, color, fill or shape`);
    const { attribute, name } = meaning;
    if (names[attribute]) fail(text, `${quote(word)} is a second ${attribute}. Part cards with commas`);
    names[attribute] = name;
  }
  const missing = ATTRIBUTES.find((attribute) => !names[attribute]);
  if (missing) fail(text, `it lacks a ${missing}: ${oneOf(VOCABULARY[missing])}`);
  return { text, names: names as Record<Attribute, string> };
}

/** What lies between two separators. Digits need no more than spaces between them, and a spreadsheet's row has tabs. */
function readPart(part: string, shapes?: readonly Noun[]): Written[] {
  const words = wordsIn(part);
  if (words.every((word) => /^\d{2,}$/.test(word))) return words.map(readDigits);
  if (words.length > ATTRIBUTES.length && part.includes('\t'))
    return part.split('\t').flatMap((cell) => readPart(cell, shapes));
  return [readWords(part.trim(), words, shapes)];
}

/** A line end parts two cards, unless an editor has wrapped one: then both sides together are no more than a card. */
function linesOf(part: string, shapes: readonly Noun[] = []): string[] {
  const lines: string[] = [];
  for (const line of part.split(/[\r\n\u0085\u2028\u2029]/)) {
    const joined = `${lines.at(-1) ?? ''} ${line.trim()}`;
    const { rest, shape } = takeOwnShape(wordsIn(joined), shapes);
    if (lines.length > 0 && rest.length + Number(!!shape) <= ATTRIBUTES.length && !/\d\d/.test(joined))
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
    const word = card.names[attribute];
    const [first] = fitting;
    fitting = fitting.filter((name) => sets[name].includes(word));
    const why = given ? `is no ${attribute} of "${given}"` : `does not go with the ${attribute}s before it`;
    if (fitting.length === 0) fail(card.text, `${quote(word)} ${why}. Use ${oneOf(sets[first!])}`);
  }
  return fitting[0]!;
}

function idFor(card: Written, { symbols, palette }: CardLooks): CardId {
  if ('id' in card) return card.id;
  const names: Record<Attribute, readonly string[]> = { ...VOCABULARY, color: COLORS[palette], shape: SHAPES[symbols] };
  return ATTRIBUTES.reduce((id, attribute) => id * 3 + names[attribute].indexOf(card.names[attribute]), 0);
}

/**
 * Reads a list of different cards, parted by commas, semicolons or line ends.
 * @throws CardTextError
 */
export function readCards(text: string, options: ReadOptions = {}): ReadCards {
  const { least = 0, most = Infinity, shapes } = options;
  if (text.length > LONGEST_TEXT) throw new CardTextError(`A list of cards has at most ${LONGEST_TEXT} characters.`);
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const written = plain
    .split(/[,;、]/)
    .flatMap((part) => linesOf(part, shapes))
    .flatMap((line) => readPart(line, shapes));
  const symbols = namesFor('shape', SHAPES, shapes ? 'wave' : options.symbols, written);
  const palette = namesFor('color', COLORS, options.palette, written);
  const cards = written.map((card) => idFor(card, { symbols, palette }));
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
export function writeCard(id: CardId, { symbols = 'wave', palette = 'rgb' }: Partial<CardLooks> = {}): string {
  const { count, color, fill, shape } = cardOf(id);
  return cardLabel(count, COLORS[palette][color], FILLS[fill], SHAPES[symbols][shape]);
}
