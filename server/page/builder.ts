// The embed builder: options in, a live game and its snippet out.
import { make } from './builder/dom.js';
import {
  addressFields,
  ALL_MODES,
  chosenIn,
  fillIn,
  offerOpeningMode,
  optionFields,
  SOLO_MODES,
  valuesIn,
  type Chosen,
} from './builder/form.js';
import { recall, remember } from './builder/memory.js';
import { offerPresets } from './builder/presets.js';
import { PuzzleEditor } from './builder/puzzle-editor.js';
import {
  FORMS,
  isLocal,
  readAddress,
  snippet,
  styleOf,
  type Address,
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
const markPreset = offerPresets(byId('presets'), (values) => {
  fillIn(form, values);
  update();
});
const inputNamed = (name: string): HTMLInputElement => document.querySelector(`input[name=${name}]`)!;
/** Two games on a page are told apart by their places, but two frames are not. So each one that is copied gets a name. */
let frameKey = '';
let isFrameKeyTaken = true;
let serverIsTyped = false;
let previewed = '';

/** Always a new element that stores nothing, so that it shows what a first visitor sees. */
function preview(attributes: Attributes, style: string): void {
  const shown = attributes.filter(([name]) => name !== 'storage-key');
  if (previewed === (previewed = JSON.stringify([shown, style]))) return;
  const game = make('set-game', {});
  for (const [name, value] of [...shown, ['storage-key', 'none']]) game.setAttribute(name, value);
  game.style.cssText = style;
  byId('preview').replaceChildren(game);
}

/** `modes` can go where the game would offer the same by itself, which depends on whether it has a server. */
function attributesFor(
  kind: SnippetKind,
  { attributes, offersNetwork }: Chosen,
  cards: string,
  server: string,
): Attributes {
  const { modes = '', ...rest } = Object.fromEntries(attributes);
  const given = kind === 'script' && offersNetwork ? server.trim() : '';
  const usual = kind !== 'script' || given ? ALL_MODES : SOLO_MODES;
  const all = {
    ...(kind === 'iframe' && { 'storage-key': frameKey }),
    ...rest,
    modes: modes === usual ? '' : modes,
    cards,
    server: given,
  };
  return Object.entries(all).filter(([, value]) => value);
}

function adviceOn(kind: SnippetKind, { url }: Address, { offersNetwork }: Chosen, server: string): Message[] {
  const reach: Message[] =
    url && isLocal(url) ? ['local'] : url?.protocol === 'http:' ? ['source', 'plain'] : ['source'];
  if (!offersNetwork) return reach;
  return [...reach, ...(kind !== 'script' ? (['ownServer'] as const) : server.trim() ? [] : (['noServer'] as const))];
}

/** Until the author names one, the server is this one, and only where the snippet's readers can reach it. */
function suggestServer({ url }: Address = { href: home.href, url: home }): void {
  const isReachable = (url && isLocal(url)) || !isLocal(home);
  if (!serverIsTyped) inputNamed('server').value = hasServer && isReachable ? home.href : '';
}

function restore(): void {
  const [values, { address = inputNamed('address').value, server }] = recall();
  fillIn(form, values);
  editor.picks = values.cards ?? '';
  for (const radio of document.querySelectorAll<HTMLInputElement>('#forms input'))
    radio.checked = radio.value === (FORMS.find((kind) => kind === values.form) ?? 'script');
  inputNamed('address').value = address;
  serverIsTyped = server !== undefined;
  inputNamed('server').value = server ?? '';
  update();
}

function update(): void {
  const address = readAddress(inputNamed('address').value);
  offerOpeningMode(form);
  suggestServer(address);
  if (isFrameKeyTaken) frameKey = `set-${Math.random().toString(36).slice(2, 8)}`;
  isFrameKeyTaken = false;
  const chosen = chosenIn(form);
  const kind = document.querySelector<HTMLInputElement>('#forms :checked')!.value as SnippetKind;
  const values = Object.fromEntries(chosen.attributes);
  const server = inputNamed('server').value;
  const style = styleOf(chosen.box);
  const isPuzzle = values.mode === 'puzzle';
  byId('editor').hidden = !isPuzzle;
  byId('field-server').hidden = !chosen.offersNetwork || kind !== 'script';
  byId('field-width').hidden = byId('field-height').hidden = !!chosen.box.size;
  // A frame cannot see the page round it.
  byId('field-lang').querySelector('option')!.text = say(kind === 'script' ? 'inherited' : 'browsers');
  if (isPuzzle) editor.show(values);
  const cards = (short: boolean): string => (isPuzzle ? editor.text(short) : '');
  const attributes = attributesFor(kind, chosen, cards(kind !== 'script'), server);
  output.value = address ? snippet(kind, address, attributes, style) : '';
  byId('reach').textContent = address ? adviceOn(kind, address, chosen, server).map(say).join(' ') : say('badAddress');
  byId('copied').textContent = '';
  // A server that is only half typed must not be dialled.
  preview(attributesFor('script', chosen, cards(false), hasServer ? home.href : ''), style);
  const filledIn = valuesIn(form);
  markPreset(filledIn);
  remember(
    { ...filledIn, cards: editor.picks, form: kind === 'script' ? '' : kind },
    { address: inputNamed('address').value, ...(serverIsTyped && { server }) },
  );
}

async function copy(): Promise<void> {
  update();
  isFrameKeyTaken = true;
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
  ...FORMS.map((value) => make('label', {}, make('input', { type: 'radio', name: 'form', value }), say(value))),
);
form.append(...optionFields());
byId('reach').before(...addressFields(home));
output.addEventListener('copy', () => (isFrameKeyTaken = true));
addEventListener('hashchange', restore);
byId('field-server').addEventListener('input', () => (serverIsTyped = true));
document.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', () => void copy());
restore();
