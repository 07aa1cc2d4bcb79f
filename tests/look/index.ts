// Lays the pictures out as one page: a row for each screen, and a column for each size and theme.
import { readdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const FOLDER = fileURLToPath(new URL('../../test-results/look/', import.meta.url));

export default function writeIndex() {
  const screens = readdirSync(FOLDER).filter((name) => name !== 'index.html');
  const row = (screen) =>
    `<h2>${screen}</h2><p>${readdirSync(FOLDER + screen)
      .map((file) => `<img src="${encodeURIComponent(screen)}/${file}" title="${file}" loading="lazy">`)
      .join('')}</p>`;
  const style =
    'body { background: gray; font-family: sans-serif } p { white-space: nowrap } img { zoom: 0.5; margin: 8px; vertical-align: top }';
  writeFileSync(
    `${FOLDER}index.html`,
    `<!doctype html><meta charset="utf-8"><title>Every screen</title><style>${style}</style>${screens.map(row).join('')}`,
  );
  console.log(`The contact sheet is ${FOLDER}index.html`);
}
