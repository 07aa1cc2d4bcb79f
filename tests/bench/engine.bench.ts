// Finding a set in 12 cards, beside three loops that try each triple and stop at the first set.
import { cardOf, findSet, seededRandom, shuffledDeck } from '../../engine/index.js';
import { median, report } from './figures.js';

const random = seededRandom('bench');
const deals = Array.from({ length: 20_000 }, () => shuffledDeck(random).slice(0, 12));
const faces = deals.map((deal) => deal.map((id) => ({ ...cardOf(id) })));

const fits = (a, b, c) => (a + b + c) % 3 === 0;

function threeLoops(cards) {
  for (let i = 0; i < cards.length; i++) {
    for (let j = i + 1; j < cards.length; j++) {
      for (let k = j + 1; k < cards.length; k++) {
        const a = cards[i],
          b = cards[j],
          c = cards[k];
        if (
          fits(a.count, b.count, c.count) &&
          fits(a.color, b.color, c.color) &&
          fits(a.fill, b.fill, c.fill) &&
          fits(a.shape, b.shape, c.shape)
        )
          return [a, b, c];
      }
    }
  }
  return undefined;
}

function time(search, inputs) {
  const start = performance.now();
  let found = 0;
  for (const cards of inputs) if (search(cards)) found++;
  return { found, ns: ((performance.now() - start) * 1e6) / inputs.length };
}

const rounds = Array.from({ length: 25 }, () => [time(findSet, deals), time(threeLoops, faces)]);
if (rounds.some(([ours, plain]) => ours.found !== plain.found)) throw new Error('The two searches disagree.');
const [ours, plain] = [0, 1].map((side) => median(rounds.map((round) => round[side].ns)));
report('Finding a set in 12 cards', {
  figure: `${ours.toFixed(0)} ns, ${(plain / ours).toFixed(1)} × as fast`,
  baseline: `${plain.toFixed(0)} ns`,
  target: 'at least 5 ×',
  holds: plain / ours >= 5,
});
