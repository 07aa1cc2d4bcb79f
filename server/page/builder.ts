// The embed builder: options in, a live game and its snippet out.
import { attributesOf, fields, offerOpeningMode } from './builder-form.js';
import { reachOf, snippet, type Attributes } from './snippet.js';

const home = new URL('.', location.href);
const form = document.querySelector('form')!;
const output = document.querySelector('textarea')!;
const copied = document.getElementById('copied')!;

/** Always a new element that stores nothing, so that it shows what a first visitor sees. */
function preview(attributes: Attributes): void {
  const game = document.createElement('set-game');
  for (const [name, value] of attributes) {
    if (name === 'style') game.style.cssText = value;
    else game.setAttribute(name, value);
  }
  game.setAttribute('storage-key', 'none');
  document.getElementById('preview')!.replaceChildren(game);
}

function update(): void {
  offerOpeningMode(form);
  const attributes = attributesOf(form, home);
  output.value = snippet(home, attributes);
  copied.textContent = '';
  preview(attributes);
}

async function copy(): Promise<void> {
  output.select();
  // Plain http has no `navigator.clipboard`.
  const done = await navigator.clipboard?.writeText(output.value).then(
    () => true,
    () => false,
  );
  copied.textContent =
    done || document.execCommand('copy') ? 'Copied.' : 'The snippet is selected. Copy it from there.';
}

form.append(...fields());
form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
document.getElementById('copy')!.addEventListener('click', () => void copy());
document.getElementById('reach')!.textContent = reachOf(home);
update();
