import { html } from 'lit';
import { cardsFrom, type Triple } from '../../engine/cards.js';
import { junior } from '../../engine/variants/junior.js';
import { juniorText } from '../locales/en/junior.js';
import type { Explanation } from '../services/messages.js';
import type { Words } from '../services/words.js';
import { attributeTiles, comparison } from '../widgets/comparison.js';
import { example, workedExamples } from '../widgets/example.js';
import { classicGuide } from './classic.js';
import type { Guide } from './guide.js';

const SETS = ['0021 1021 2021', '1020 1121 1222', '0022 1120 2221'].map(cardsFrom);
const NEAR_MISSES = ['0022 1022 2122', '0021 1120 2221'].map(cardsFrom);

/** Every card is solid, so the pictures leave the fill out. */
const tilesOf = (words: Words, cards: Triple): ReturnType<typeof attributeTiles> =>
  attributeTiles(words, cards, ['count', 'color', 'shape']);

const drawn = (words: Words, cards: readonly number[]): unknown =>
  example(words, cards as Triple, { tiles: tilesOf(words, cards as Triple) });

export const juniorGuide: Guide = {
  name: 'junior',
  variant: junior,
  explain: (words, cards): Explanation => ({
    ...classicGuide.explain(words, cards),
    picture: {
      small: () => comparison(tilesOf(words, cards as Triple), { captions: false }),
      full: () => [drawn(words, cards), html`<p>${words.of('junior', juniorText).why}</p>`],
    },
  }),
  help: (words) =>
    workedExamples(words, words.of('junior', juniorText).rule, SETS, NEAR_MISSES, (cards) => drawn(words, cards)),
};
