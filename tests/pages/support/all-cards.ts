import { readFile } from 'node:fs/promises';
import { writeCard } from '../../../engine/card-text.js';
import { fullDeck } from '../../../engine/classic-cards.js';
import { ROOT } from './programs.js';

export const SCRIPT = '<script type="module" src="/dist/set-card.js"></script>';
const LABELS = fullDeck().map((id) => writeCard(id));

export async function strictPage(site) {
  const [policy] = /^default-src.*$/m.exec(await readFile(`${ROOT}docs/embedding.md`, 'utf8'));
  const cards = LABELS.map((label) => `<set-card card="${label}"></set-card>`).join('');
  site.serve(
    '/watch.js',
    'window.refused = []; addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective))',
    { 'Content-Type': 'text/javascript' },
  );
  return site.serve(
    '/strict',
    `<!doctype html><link rel="icon" href="data:,"><script src="/watch.js"></script>${SCRIPT}${cards}`,
    { 'Content-Security-Policy': policy },
  );
}

/** What a reader would notice of each card. */
export function survey() {
  const cards = [...document.querySelectorAll('set-card')].flatMap(
    (card) => card.shadowRoot?.querySelector('svg') ?? [],
  );
  const of = (look) => [...new Set(cards.map(look))];
  return {
    labels: of((svg) => svg.getAttribute('aria-label')),
    sizes: of(
      (svg) => Math.round(svg.getBoundingClientRect().width) + ' by ' + Math.round(svg.getBoundingClientRect().height),
    ),
    inks: of((svg) =>
      getComputedStyle(svg.querySelector('g > path')).stroke === 'currentcolor'
        ? getComputedStyle(svg).color
        : getComputedStyle(svg.querySelector('g > path')).stroke,
    ),
    refused: window.refused.filter((directive) => !directive.startsWith('img-src')),
  };
}

export const ALL_DRAWN = {
  labels: LABELS,
  sizes: ['38 by 26'],
  inks: ['rgb(187, 16, 41)', 'rgb(23, 166, 74)', 'rgb(28, 49, 165)'],
  refused: [],
};
