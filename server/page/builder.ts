// The embed builder: options in, a live game and its snippet out.
import { make } from './builder/dom.js';
import { ALL_MODES, chosenIn, fields, offerOpeningMode, SOLO_MODES, type Chosen } from './builder/form.js';
import { PuzzleEditor } from './builder/puzzle-editor.js';
import {
  FORMS,
  heightOf,
  isLocal,
  readAddress,
  snippet,
  type Attributes,
  type SnippetKind,
} from './builder/snippet.js';
import { language, say, type Message } from './builder/words.js';

const byId = (id: string): HTMLElement => document.getElementById(id)!;

const home = new URL('.', location.href);
/** The build takes this away from the copy for a static host. */
const hasServer = 'server' in document.documentElement.dataset;
const form = document.querySelector('form')!;
const output = document.querySelector('textarea')!;
const editor = new PuzzleEditor(byId('editor'), update);
let serverIsTyped = false;
let previewed = '';

/** Always a new element that stores nothing, so that it shows what a first visitor sees. */
function preview(attributes: Attributes, height: number): void {
  const shown = attributes.filter(([name]) => name !== 'storage-key');
  if (previewed === (previewed = JSON.stringify([shown, height]))) return;
  const game = make('set-game', {});
  for (const [name, value] of [...shown, ['storage-key', 'none']]) game.setAttribute(name, value);
  game.style.cssText = `display:block;height:${height}px`;
  byId('preview').replaceChildren(game);
}

/** `modes` can go where the game would offer the same by itself, which depends on whether it has a server. */
function attributesFor(kind: SnippetKind, { attributes, offersNetwork, server }: Chosen, cards: string): Attributes {
  const { modes = '', ...rest } = Object.fromEntries(attributes);
  const given = kind === 'script' && offersNetwork ? server.trim() : '';
  const usual = kind !== 'script' || given ? ALL_MODES : SOLO_MODES;
  const all = { ...rest, modes: modes === usual ? '' : modes, cards, server: given };
  return Object.entries(all).filter(([, value]) => value);
}

function adviceOn(kind: SnippetKind, address: URL, { offersNetwork, server }: Chosen): Message[] {
  const reach: Message[] = isLocal(address)
    ? ['local']
    : address.protocol === 'https:'
      ? ['source']
      : ['source', 'plain'];
  if (!offersNetwork) return reach;
  return [...reach, ...(kind !== 'script' ? (['ownServer'] as const) : server.trim() ? [] : (['noServer'] as const))];
}

/** Until the author names one, the server is this one, and only where the snippet's readers can reach it. */
function suggestServer(): void {
  const [address, server] = ['address', 'server'].map((name) => form.elements.namedItem(name) as HTMLInputElement);
  const staysLocal = isLocal(readAddress(address!.value) ?? home);
  if (!serverIsTyped) server!.value = hasServer && (staysLocal || !isLocal(home)) ? home.href : '';
}

function update(): void {
  offerOpeningMode(form);
  suggestServer();
  const chosen = chosenIn(form);
  const kind = document.querySelector<HTMLInputElement>('#forms :checked')!.value as SnippetKind;
  const values = Object.fromEntries(chosen.attributes);
  const address = readAddress(chosen.address);
  const height = heightOf(chosen.height);
  const isPuzzle = values.mode === 'puzzle';
  byId('editor').hidden = !isPuzzle;
  byId('field-server').hidden = !chosen.offersNetwork || kind !== 'script';
  if (isPuzzle) editor.show(values);
  const cards = (short: boolean): string => (isPuzzle ? editor.text(short) : '');
  output.value = address ? snippet(kind, address, attributesFor(kind, chosen, cards(kind !== 'script')), height) : '';
  byId('reach').textContent = address ? adviceOn(kind, address, chosen).map(say).join(' ') : say('badAddress');
  byId('copied').textContent = '';
  // A server that is only half typed must not be dialled.
  preview(attributesFor('script', { ...chosen, server: hasServer ? home.href : '' }, cards(false)), height);
}

async function copy(): Promise<void> {
  output.select();
  // Plain http has no `navigator.clipboard`.
  const done = await navigator.clipboard?.writeText(output.value).then(
    () => true,
    () => false,
  );
  byId('copied').textContent = say(done || document.execCommand('copy') ? 'copied' : 'copyByHand');
}

document.documentElement.lang = language;
for (const element of document.querySelectorAll<HTMLElement>('[data-say]'))
  element.textContent = say(element.dataset.say as Message);
byId('preview').setAttribute('aria-label', say('preview'));
byId('forms').setAttribute('aria-label', say('form'));
byId('forms').append(
  ...FORMS.map((value) =>
    make('label', {}, make('input', { type: 'radio', name: 'form', value, checked: value === 'script' }), say(value)),
  ),
);
form.append(...fields(home));
byId('field-server').addEventListener('input', () => (serverIsTyped = true));
document.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', () => void copy());
update();
