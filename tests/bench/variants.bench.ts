// The slowest deal and the slowest search of each variant, beside Classic's.
import { puzzleRules, raceRules, relaxedRules, seededRandom, shuffle, VARIANTS } from '../../engine/index.js';
import { median, report } from './figures.js';

const SEEDS = 200;
const LIMIT_MS = 5;

/** The median of five runs, so that a pause to collect garbage is not taken for a slow table. */
function timeOf(work) {
  return median(
    Array.from({ length: 5 }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

function slowestIn(variant) {
  const relaxed = relaxedRules(variant);
  const times = Array.from({ length: SEEDS }, (_, at) => {
    const random = () => seededRandom(`bench ${at}`);
    const deck = shuffle(variant.deck, random());
    const previous = variant.links && variant.find(deck.toReversed());
    const table = deck.filter((card) => !previous?.includes(card)).slice(0, 25);
    const dealt = relaxed.deal(random(), { rows: 5, columns: 5 });
    const cards = variant.find(relaxed.view(dealt).cards);
    const deals = [
      () => relaxed.deal(random(), { rows: 5, columns: 5 }),
      () => relaxed.reduce(dealt, { type: 'claim', cards }),
      () => raceRules(variant).deal(random()),
      () => variant.puzzle && puzzleRules(variant).deal(random()),
    ];
    return { deal: Math.max(...deals.map(timeOf)), search: timeOf(() => variant.findAll(table, previous)) };
  });
  return { deal: Math.max(...times.map(({ deal }) => deal)), search: Math.max(...times.map(({ search }) => search)) };
}

const inWords = ({ deal, search }) => `${deal.toFixed(2)} ms to deal, ${search.toFixed(2)} ms to find all in 25 cards`;

Object.values(VARIANTS).forEach(slowestIn);
const classic = slowestIn(VARIANTS.classic);
for (const variant of Object.values(VARIANTS)) {
  const slowest = slowestIn(variant);
  report(variant.name, {
    figure: inWords(slowest),
    baseline: inWords(classic),
    target: `under ${LIMIT_MS} ms`,
    holds: Math.max(slowest.deal, slowest.search) < LIMIT_MS,
  });
}
