import type { ModeName, Preferences } from './game.js';
import { boxStyle, HEIGHT, type Attributes } from './snippet.js';

/** Each value of a preference with its label, default first. */
type Labels<Name extends keyof Preferences> = Record<Extract<Preferences[Name], string>, string>;

const MODES: Labels<'mode'> = {
  relaxed: 'Relaxed',
  standard: 'Standard',
  verify: 'Verify',
  daily: 'Daily',
  network: 'Network',
  learn: 'Learn',
  sprint: 'Sprint',
  puzzle: 'Puzzle',
  versus: 'Versus',
};
const SIZES = { 3: '3', 4: '4', 5: '5' };
const LEVELS = { 1: '1', 2: '2', ...SIZES };
const LANGUAGES: Labels<'lang'> = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', ja: '日本語' };

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const field = (label: string, control: HTMLElement): HTMLElement => make('label', {}, make('span', {}, label), control);

/** The default's option has an empty value, so that the snippet leaves it out. */
function choice(
  label: string,
  name: string,
  labels: Record<string, string>,
  usual = Object.keys(labels)[0],
): HTMLElement {
  const options = Object.entries(labels).map(([value, text]) =>
    make('option', { value: value === usual ? '' : value, defaultSelected: value === usual }, text),
  );
  return field(label, make('select', { name }, ...options));
}

function offer([value, label]: [string, string]): HTMLElement {
  return make(
    'label',
    {},
    make('input', { type: 'checkbox', name: 'modes', value, checked: value !== 'network' }),
    label,
  );
}

export function fields(): HTMLElement[] {
  const variants: Labels<'variant'> = { classic: 'Classic', junior: 'Junior', chain: 'Chain', ultra: 'Ultra' };
  const goals: Labels<'goal'> = {
    '1-minute': '1 minute',
    '3-minutes': '3 minutes',
    '5-sets': '5 sets',
    '10-sets': '10 sets',
    deck: 'The deck',
  };
  const lastCards: Labels<'lastCard'> = { 'face-up': 'Face up', 'face-down': 'Face down' };
  const symbols: Labels<'symbols'> = { wave: 'Wave', diamond: 'Diamond', classic: 'Classic' };
  const palettes: Labels<'palette'> = {
    rgb: 'Red, green, blue',
    colorblind: 'Colorblind',
    classic: 'Red, green, purple',
  };
  const orientations: Labels<'orientation'> = { auto: 'To fit', lying: 'Lying', upright: 'Upright' };
  const themes: Labels<'theme'> = { auto: 'Player’s system', light: 'Light', dark: 'Dark' };
  const sounds: Labels<'sound'> = { on: 'On', off: 'Off' };
  const height = {
    type: 'number',
    min: `${HEIGHT.least}`,
    max: `${HEIGHT.most}`,
    step: '10',
    value: `${HEIGHT.usual}`,
  };
  return [
    make('fieldset', {}, make('legend', {}, 'Modes on offer'), ...Object.entries(MODES).map(offer)),
    choice('Opens in', 'mode', MODES),
    choice('Variant', 'variant', variants),
    choice('Goal', 'goal', { '': 'Each mode’s own', ...goals }),
    choice('Computer’s level', 'level', { match: 'Match the player', ...LEVELS }, 'match'),
    choice('Standard’s last card', 'last-card', lastCards),
    choice('Rows in Relaxed', 'rows', SIZES, '4'),
    choice('Columns in Relaxed', 'columns', SIZES, '4'),
    choice('Symbols', 'symbols', symbols),
    choice('Palette', 'palette', palettes),
    choice('Cards', 'orientation', orientations),
    choice('Theme', 'theme', themes),
    choice('Sound', 'sound', sounds),
    choice('Language', 'lang', { '': 'As the page', ...LANGUAGES }),
    field('Height in pixels', make('input', { name: 'height', ...height })),
    field('Seed', make('input', { name: 'seed', placeholder: 'A random deal', maxLength: 200 })),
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

/** The attributes that the form asks for, without those that the element would assume anyway. */
export function attributesOf(form: HTMLFormElement, server: URL): Attributes {
  const { height = '', ...chosen } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  const modes = [...form.querySelectorAll<HTMLInputElement>('[name=modes]:checked')].map(
    ({ value }) => value as ModeName,
  );
  const everySoloMode = Object.keys(MODES).every((mode) => mode === 'network' || modes.includes(mode as ModeName));
  const all = {
    ...chosen,
    modes: everySoloMode ? '' : modes.join(' '),
    server: modes.includes('network') ? server.href : '',
    style: boxStyle(height),
  };
  return Object.entries(all).filter(([, value]) => value.trim());
}
