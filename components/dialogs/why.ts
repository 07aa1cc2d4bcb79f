import { html } from 'lit';
import type { Triple } from '../../engine/cards.js';
import { findingsText } from '../locales/en/findings.js';
import { example, exampleStyles } from '../widgets/example.js';
import { openDialog, type DialogNeeds } from './dialog.js';

/** Why three cards are a set, or are none. */
export function openWhy(needs: DialogNeeds, cards: Triple): void {
  const { words } = needs;
  openDialog(needs, {
    title: () => words.of('findings', findingsText).why,
    body: () => [example(words, cards), html`<p>${words.of('findings', findingsText).rule}</p>`],
    styles: exampleStyles,
    returnsToGame: true,
  });
}
