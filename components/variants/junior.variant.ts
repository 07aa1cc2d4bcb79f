import { html } from 'lit';
import type { Triple } from '../../engine/cards.js';
import { cardsFrom } from '../../engine/classic-cards.js';
import { juniorText } from '../locales/en/junior.js';
import { example, workedExamples } from '../widgets/example.js';
import type { VariantUI } from './variant-ui.js';
import { setVariantUI } from './set.js';

const SETS = ['0021 1021 2021', '1020 1121 1222', '0022 1120 2221'].map(cardsFrom);
const NEAR_MISSES = ['0022 1022 2122', '0021 1120 2221'].map(cardsFrom);

const variantUI = setVariantUI('junior');

export default {
  ...variantUI,
  explain: (words, cards) => ({
    ...variantUI.explain(words, cards),
    picture: {
      full: () => [example(words, cards as Triple), html`<p>${words.of('junior', juniorText).why}</p>`],
    },
  }),
  help: (words) => workedExamples(words, words.of('junior', juniorText).rule, SETS, NEAR_MISSES),
} satisfies VariantUI;
