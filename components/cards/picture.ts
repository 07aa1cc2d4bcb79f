// A card that stands alone, as a tree of SVG elements: text in Node, and nodes in a page whose policy forbids markup.
import type { Deck, Face } from '../../engine/cards.js';
import { CUE, INKS, middlesOf, PAPER_COLORS, STRIPES, STROKES, symbolsPath } from './art.js';
import { FOURTH_INKS, SQUARE_OUTLINES, type FourthColor, type FourthShape } from './fourth.js';
import { ALL_OUTLINES } from './outlines.js';
import type { Paper } from './paper.js';
import { OWN_STROKE } from './own-shapes.js';
import { type Looks, type ShapeName, traitOf } from './traits.js';

export type SvgNode = readonly [
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: SvgNode[],
];

export interface PictureOptions {
  readonly looks: Looks;
  readonly deck: Deck;
  readonly paper: Paper;
  readonly upright: boolean;
  readonly label: string;
}

const NAMESPACE = 'http://www.w3.org/2000/svg';

/** A band along each short edge, which is straight, beaded or zigzag. It is gray, and so like neither a symbol nor a selection. */
const BORDERS: readonly SvgNode[1][] = [
  { d: 'M9 14V86M141 14V86', 'stroke-width': 7 },
  { d: 'M10 14V87M140 14V87', 'stroke-width': 12, 'stroke-dasharray': '0 24' },
  { d: 'M5 12l10 13-10 12 10 13-10 13 10 12-10 13M145 12l-10 13 10 12-10 13 10 13-10 12 10 13', 'stroke-width': 4.4 },
];

/** Symbols make room for a fourth or a border, and a lone one grows. */
const scaleIn = ({ attributes, values, only }: Deck): number =>
  values > 3 || attributes.includes('border') ? 0.79 : only?.count === 0 ? 1.2 : 1;

interface Drawing extends Pick<PictureOptions, 'looks' | 'deck' | 'upright'> {
  /** The id for its stripes. Several pictures may share a page, where ids are common to all. */
  readonly id: string;
}

/** All that is printed on a card, in the current color. */
export function marksOf(
  { count, color, fill, shape: value, border }: Face,
  { looks, deck, upright, id }: Drawing,
): SvgNode[] {
  const shape = traitOf('shape', value, looks);
  const outline = typeof shape === 'object' ? shape.outline : looks.shapes && SQUARE_OUTLINES[shape as FourthShape];
  const own = {
    class: 'own',
    'fill-rule': 'evenodd',
    'stroke-width': OWN_STROKE,
    ...(upright && { transform: 'rotate(-90)' }),
  };
  const symbols = (paint: string): SvgNode[] =>
    outline
      ? middlesOf(count).map((x) => [
          'g',
          { transform: `translate(${x} 50)` },
          ['path', { ...own, d: outline, fill: paint }],
        ])
      : [
          [
            'path',
            { d: symbolsPath(count, ALL_OUTLINES[shape as ShapeName]), fill: paint, 'stroke-width': STROKES.symbol },
          ],
        ];
  const stripes: SvgNode = [
    'pattern',
    { id, width: 150, height: STRIPES.pitch, y: STRIPES.offset, patternUnits: 'userSpaceOnUse' },
    ['path', { d: STRIPES.path, 'stroke-width': STROKES.stripe }],
  ];
  // An inner picture cuts off what lies outside it, which leaves half of each symbol.
  const half: SvgNode = [
    'svg',
    { x: -25, y: 50, width: 200, height: 50, viewBox: '-25 50 200 50' },
    ...symbols('currentColor'),
  ];
  const filled = [
    symbols('none'),
    [stripes, ...symbols(`url(#${id})`)],
    symbols('currentColor'),
    [...symbols('none'), half],
  ][fill]!;
  const scale = scaleIn(deck);
  const marks: SvgNode[] = [['g', { transform: `translate(75 50) scale(${scale}) translate(-75 -50)` }, ...filled]];
  if (border !== undefined)
    marks.push(['path', { ...BORDERS[border], class: 'border', fill: 'none', stroke: '#737b8a' }]);
  // The fourth color is the one without lines.
  const dashes = looks.palette === 'colorblind' && CUE.dashes[color];
  if (dashes)
    marks.push(['path', { d: CUE.path, class: 'cue', 'stroke-width': STROKES.cue, 'stroke-dasharray': dashes }]);
  return marks;
}

export const inkOf = ({ color }: Face, looks: Looks, paper: Paper): string =>
  INKS[looks.palette][paper][color] ?? FOURTH_INKS[looks.fourth!.color as FourthColor][paper];

export function pictureOf(card: Face, { looks, deck, paper, upright, label }: PictureOptions): SvgNode {
  const ink = inkOf(card, looks, paper);
  const sheet = {
    x: 1,
    y: 1,
    width: 148,
    height: 98,
    rx: 10,
    fill: PAPER_COLORS[paper],
    stroke: '#8b93a1',
    'stroke-width': 2,
  };
  const lines = { stroke: 'currentColor', 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };
  return [
    'svg',
    {
      xmlns: NAMESPACE,
      viewBox: upright ? '0 0 100 150' : '0 0 150 100',
      role: 'img',
      'aria-label': label,
      color: ink,
    },
    [
      'g',
      { ...lines, ...(upright && { transform: 'rotate(90 50 50)' }) },
      ['rect', sheet],
      ...marksOf(card, { looks, deck, upright, id: `set-stripes-${ink.slice(1)}` }),
    ],
  ];
}

/** Every value comes from our own tables, so none needs escaping. */
export function toText([tag, attributes, ...children]: SvgNode): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${written.join('')}>${children.map(toText).join('')}</${tag}>`;
}

export function toElement([tag, attributes, ...children]: SvgNode): SVGElement {
  const element = document.createElementNS(NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.map(toElement));
  return element;
}
