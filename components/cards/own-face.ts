import { css, svg, type TemplateResult } from 'lit';
import { middlesOf } from './art.js';
import { OWN_STROKE } from './own-shapes.js';
import type { OwnShape } from './traits.js';

export const shapeStyles = css`
  .face .own {
    fill-rule: evenodd;
    stroke-width: ${OWN_STROKE};
  }
  /* A heart or a house has an up, whichever way its card lies. */
  .upright .face .own {
    rotate: -90deg;
  }
`;

export const ownSymbols = (count: number, { outline }: OwnShape, fill: string): TemplateResult[] =>
  middlesOf(count).map(
    (x) => svg`<g transform="translate(${x} 50)"><path class="own" d=${outline} fill=${fill} /></g>`,
  );
