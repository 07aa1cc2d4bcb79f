import type { ModeName, Preferences } from '../game.js';
import { make } from './dom.js';
import { HEIGHT, type Attributes } from './snippet.js';
import { say, type Message } from './words.js';

/** Each value of a preference with its message, default first. */
type Labels<Name extends keyof Preferences> = Record<Extract<Preferences[Name], string>, Message>;

const MODES: Labels<'mode'> = {
  relaxed: 'relaxed',
  standard: 'standard',
  verify: 'verify',
  daily: 'daily',
  network: 'network',
  learn: 'learn',
  sprint: 'sprint',
  puzzle: 'puzzle',
  versus: 'versus',
};
const VARIANTS: Labels<'variant'> = { classic: 'classic', junior: 'junior', chain: 'chain', ultra: 'ultra' };
const GOALS: Labels<'goal'> = {
  '1-minute': '1-minute',
  '3-minutes': '3-minutes',
  '5-sets': '5-sets',
  '10-sets': '10-sets',
  deck: 'deck',
};
const LAST_CARDS: Labels<'lastCard'> = { 'face-up': 'face-up', 'face-down': 'face-down' };
const SYMBOLS: Labels<'symbols'> = { wave: 'wave', diamond: 'diamond', classic: 'classic' };
const PALETTES: Labels<'palette'> = { rgb: 'rgb', colorblind: 'colorblind', classic: 'purple' };
const ORIENTATIONS: Labels<'orientation'> = { auto: 'toFit', lying: 'lying', upright: 'upright' };
const THEMES: Labels<'theme'> = { auto: 'system', light: 'light', dark: 'dark' };
const SOUNDS: Labels<'sound'> = { on: 'on', off: 'off' };
const LANGUAGES: Record<Preferences['lang'], string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
};

type Option = readonly [value: string, text: string];

const worded = (labels: Record<string, Message>): Option[] =>
  Object.entries(labels).map(([value, message]) => [value, say(message)]);
const numbered = (...numbers: number[]): Option[] => numbers.map((number) => [`${number}`, `${number}`]);

const field = (name: Message, control: HTMLElement): HTMLElement =>
  make('label', { id: `field-${name}` }, make('span', {}, say(name)), control);

const input = (name: Message, properties: Partial<HTMLInputElement>): HTMLElement =>
  field(name, make('input', { name, spellcheck: false, ...properties }));

/** The default's option has an empty value, so that the snippet leaves it out. */
function choice(name: Message, options: readonly Option[], usual = options[0]![0]): HTMLElement {
  const elements = options.map(([value, text]) =>
    make('option', { value: value === usual ? '' : value, defaultSelected: value === usual }, text),
  );
  return field(name, make('select', { name }, ...elements));
}

function offer([value, text]: Option): HTMLElement {
  return make(
    'label',
    {},
    make('input', { type: 'checkbox', name: 'modes', value, checked: value !== 'network' }),
    text,
  );
}

/** `home` is the address of this copy of the game. */
export function fields(home: URL): HTMLElement[] {
  return [
    make('fieldset', {}, make('legend', {}, say('modes')), ...worded(MODES).map(offer)),
    choice('mode', worded(MODES)),
    choice('variant', worded(VARIANTS)),
    choice('goal', worded({ own: 'ownGoal', ...GOALS })),
    choice('level', [['match', say('match')], ...numbered(1, 2, 3, 4, 5)]),
    choice('rows', numbered(3, 4, 5), '4'),
    choice('columns', numbered(3, 4, 5), '4'),
    choice('last-card', worded(LAST_CARDS)),
    choice('symbols', worded(SYMBOLS)),
    choice('palette', worded(PALETTES)),
    choice('orientation', worded(ORIENTATIONS)),
    choice('theme', worded(THEMES)),
    choice('sound', worded(SOUNDS)),
    choice('lang', [['', say('inherited')], ...Object.entries(LANGUAGES)]),
    input('height', {
      type: 'number',
      min: `${HEIGHT.least}`,
      max: `${HEIGHT.most}`,
      step: '10',
      value: `${HEIGHT.usual}`,
    }),
    input('seed', { placeholder: say('random'), maxLength: 200 }),
    // With a name of its own, a game keeps its saves when the page moves or gains another.
    input('storage-key', { value: `set-${Math.random().toString(36).slice(2, 8)}`, maxLength: 60 }),
    input('address', { inputMode: 'url', value: home.href, maxLength: 500 }),
    input('server', { inputMode: 'url', maxLength: 500 }),
  ];
}

/** The mode that the game opens in is always on offer, so its box is checked and cannot be cleared. */
export function offerOpeningMode(form: HTMLFormElement): void {
  const opening = (form.elements.namedItem('mode') as HTMLSelectElement).value || 'relaxed';
  for (const box of form.querySelectorAll<HTMLInputElement>('[name=modes]')) {
    box.disabled = box.value === opening;
    box.checked ||= box.disabled;
  }
}

export interface Chosen {
  /** `modes`, and whichever others differ from their defaults. */
  readonly attributes: Attributes;
  readonly offersNetwork: boolean;
  /** These are as they were typed. */
  readonly height: string;
  readonly address: string;
  readonly server: string;
}

export function chosenIn(form: HTMLFormElement): Chosen {
  const {
    height = '',
    address = '',
    server = '',
    ...chosen
  } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  const modes = [...form.querySelectorAll<HTMLInputElement>('[name=modes]:checked')].map(
    ({ value }) => value as ModeName,
  );
  const offersNetwork = modes.includes('network');
  const attributes = Object.entries({ ...chosen, modes: modes.join(' ') });
  return { attributes: attributes.filter(([, value]) => value.trim()), offersNetwork, height, address, server };
}

export const ALL_MODES = Object.keys(MODES).join(' ');
export const SOLO_MODES = ALL_MODES.replace(' network', '');
