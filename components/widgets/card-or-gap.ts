import { html, type TemplateResult } from 'lit';
import type { CardId } from '../../engine/cards.js';
import { learnText } from '../locales/en/learn.js';
import type { Words } from '../services/words.js';
import { smallCard } from './small-cards.js';

/** In a lesson, a question mark stands for a card that is still to be found. */
export const cardOrGap = (words: Words, card?: CardId, className?: string): TemplateResult =>
  card === undefined
    ? html`<span class="card missing" role="img" aria-label=${words.of('learn', learnText).unknown}>?</span>`
    : smallCard(words, card, className);
