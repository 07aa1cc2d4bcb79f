import { OWN_NAMES } from '../../../components/locales/own-names.js';
import { MODE_NAMES } from '../../../engine/catalogue.js';
import { LEVELS } from '../../../engine/levels.js';
import { GRID_SIZES } from '../../../engine/relaxed.js';
import { make } from './dom.js';
import { HEIGHT, type Attributes } from './snippet.js';
import { say, words, type Message } from './words.js';

/** The text for each value. The first is the default, unless another is named. */
type Options = readonly (readonly [value: string, text: string])[];

const numbered = (values: readonly (number | string)[]): Options =>
  values.map((value) => [`${value}`, value === 'match' ? say(value) : `${value}`]);

const field = (name: string, label: string, control: HTMLElement): HTMLElement =>
  make('label', { id: `field-${name}` }, make('span', {}, label), control);

const input = (name: Message, properties: Partial<HTMLInputElement>): HTMLElement =>
  field(name, say(name), make('input', { name, spellcheck: false, ...properties }));

/** The default's option has an empty value, so that the snippet leaves it out. */
function choice(name: string, label: string, options: Options, usual = options[0]![0]): HTMLElement {
  const elements = options.map(([value, text]) =>
    make('option', { value: value === usual ? '' : value, defaultSelected: value === usual }, text),
  );
  return field(name, label, make('select', { name }, ...elements));
}

function offer([value, text]: Options[number]): HTMLElement {
  return make(
    'label',
    {},
    make('input', { type: 'checkbox', name: 'modes', value, checked: value !== 'network' }),
    text,
  );
}

/** `home` is the address of this copy of the game. */
export function fields(home: URL): HTMLElement[] {
  const { core, options, preferences } = words;
  const modes = MODE_NAMES.map((mode) => [mode, core.modes[mode]] as const);
  return [
    make('fieldset', {}, make('legend', {}, say('modes')), ...modes.map(offer)),
    choice('mode', say('mode'), modes),
    choice('variant', options.variant, Object.entries(core.variants), 'classic'),
    choice('goal', options.goal, [['', say('ownGoal')], ...Object.entries(options.goals)]),
    choice('level', say('level'), numbered(LEVELS)),
    choice('rows', say('rows'), numbered(GRID_SIZES), '4'),
    choice('columns', say('columns'), numbered(GRID_SIZES), '4'),
    choice('across', preferences.across, [['auto', preferences.orientations.auto], ...numbered([3, 4])]),
    choice('last-card', say('last-card'), Object.entries(options.lastCards)),
    choice('symbols', preferences.symbols, Object.entries(preferences.symbolSets)),
    choice('palette', preferences.palette, Object.entries(preferences.palettes)),
    choice('orientation', preferences.orientation, Object.entries(preferences.orientations)),
    choice('theme', preferences.theme, Object.entries(preferences.themes)),
    choice('sound', preferences.sound, Object.entries({ on: say('on'), off: say('off') })),
    choice('lang', preferences.lang, [['', say('inherited')], ...Object.entries(OWN_NAMES)]),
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
  const modes = [...form.querySelectorAll<HTMLInputElement>('[name=modes]:checked')].map(({ value }) => value);
  const offersNetwork = modes.includes('network');
  const attributes = Object.entries({ ...chosen, modes: modes.join(' ') });
  return { attributes: attributes.filter(([, value]) => value.trim()), offersNetwork, height, address, server };
}

export const ALL_MODES = MODE_NAMES.join(' ');
export const SOLO_MODES = ALL_MODES.replace(' network', '');
