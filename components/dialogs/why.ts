import { html } from 'lit';
import type { Triple } from '../../engine/cards.js';
import { findingsText } from '../locales/en/findings.js';
import type { Context } from '../services/context.js';
import type { Explanation } from '../services/messages.js';
import { example, exampleStyles } from '../widgets/example.js';
import { openDialog } from './dialog.js';

/** Why cards are a right claim, or a wrong one. */
export function openWhy(context: Context, { cards, picture }: Explanation): void {
  const { words } = context;
  openDialog(context, {
    title: () => words.of('findings', findingsText).why,
    body: () =>
      picture?.full() ?? [example(words, cards as Triple), html`<p>${words.of('findings', findingsText).rule}</p>`],
    styles: exampleStyles,
    returnsToGame: true,
  });
}
