// A card that stands alone, as a tree of SVG elements: text in Node, and nodes in a page whose policy forbids markup.
import type { Card } from '../../engine/cards.js';
import { CUE, INKS, middlesOf, PAPER_COLORS, STRIPES, STROKES, symbolsPath } from './art.js';
import type { Paper } from './paper.js';
import { OWN_STROKE } from './own-shapes.js';
import { traitOf, type Looks } from './traits.js';

export type SvgNode = readonly [
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: SvgNode[],
];

export interface PictureOptions {
  readonly looks: Looks;
  readonly paper: Paper;
  readonly upright: boolean;
  readonly label: string;
}

const NAMESPACE = 'http://www.w3.org/2000/svg';

export function pictureOf(card: Card, { looks, paper, upright, label }: PictureOptions): SvgNode {
  const { color, fill } = card;
  const ink = INKS[looks.palette][paper][color]!;
  // Several pictures may share a page, where ids are common to all.
  const id = `set-stripes-${ink.slice(1)}`;
  const stripes: SvgNode = [
    'pattern',
    { id, width: 150, height: STRIPES.pitch, y: STRIPES.offset, patternUnits: 'userSpaceOnUse' },
    ['path', { d: STRIPES.path, 'stroke-width': STROKES.stripe }],
  ];
  const cue: SvgNode = ['path', { d: CUE.path, 'stroke-width': STROKES.cue, 'stroke-dasharray': CUE.dashes[color]! }];
  const shape = traitOf('shape', card.shape, looks);
  const paint = ['none', `url(#${id})`, 'currentColor'][fill]!;
  const symbols: SvgNode[] =
    typeof shape === 'string'
      ? [['path', { d: symbolsPath(card.count, shape), fill: paint, 'stroke-width': STROKES.symbol }]]
      : middlesOf(card.count).map((x) => [
          'path',
          {
            d: shape.outline,
            fill: paint,
            'fill-rule': 'evenodd',
            'stroke-width': OWN_STROKE,
            transform: `translate(${x} 50) rotate(${upright ? -90 : 0})`,
          },
        ]);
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
      ...(fill === 1 ? [stripes] : []),
      ...symbols,
      ...(looks.palette === 'colorblind' ? [cue] : []),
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
