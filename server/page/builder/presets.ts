import { make } from './dom.js';
import { FIXED, type Values } from './form.js';
import { say } from './words.js';

interface Preset {
  readonly values: Values;
  /** A page of 60 × 44, as two paths: its text, and the box of the game. */
  readonly text: string;
  readonly game: string;
}

const only = (mode: string): Values => ({ mode, modes: mode });

const PRESETS = {
  post: {
    values: { ...only('puzzle'), cover: 'off', height: '420' },
    text: 'M14 6h20M14 10h32M14 34h32M14 38h24',
    game: 'M14 14h32v16H14z',
  },
  sidebar: {
    values: { modes: 'relaxed', rows: '3', columns: '3', fixed: FIXED, width: '300', height: '250' },
    text: 'M6 8h18M6 14h28M6 19h28M6 24h28M6 29h28M6 34h20M40 28h14M40 33h10',
    game: 'M39 7h16v15H39z',
  },
  notFound: {
    values: { ...only('puzzle'), goal: '1-set', cover: 'off', fixed: FIXED, width: '480', height: '340' },
    text: 'M18 6v5h6m0-5v9M27 6h6v9h-6zM36 6v5h6m0-5v9',
    game: 'M17 20h26v18H17z',
  },
  daily: { values: only('daily'), text: 'M46 12h8M46 18h8M46 24h8M46 30h8', game: 'M6 8h35v28H6z' },
  page: { values: { size: 'window' }, text: '', game: 'M3 3h54v38H3z' },
} satisfies Record<string, Preset>;

function picture({ text, game }: Preset): SVGElement {
  const draw = (tag: string, attributes: Record<string, string>): SVGElement => {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const svg = draw('svg', { viewBox: '0 0 60 44', 'aria-hidden': 'true' });
  svg.append(draw('path', { d: text }), draw('path', { d: game, class: 'game' }));
  return svg;
}

const sorted = (values: Values): string => Object.entries(values).sort().join();

/** Fills `group` with a button for each preset. Returns a function that marks the one that the form amounts to. */
export function offerPresets(group: HTMLElement, choose: (values: Values) => void): (values: Values) => void {
  const buttons = Object.entries(PRESETS).map(([name, preset]) => {
    const label = say(name as keyof typeof PRESETS);
    const button = make('button', { type: 'button', onclick: () => choose(preset.values) }, picture(preset), label);
    return [group.appendChild(button), sorted(preset.values)] as const;
  });
  return (values) => {
    for (const [button, own] of buttons) button.setAttribute('aria-pressed', `${own === sorted(values)}`);
  };
}
